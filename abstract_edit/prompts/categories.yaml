# The kinds of abstract request that `bench curate` writes. `--categories FILE` adds to these, or replaces one by name.
# The four domains, and the categories marked `paper`, are named in the AbstractEdit paper. All the words here are ours.

consequence:
  domain: logical
  origin: ours
  about: Something happened or is about to, and the picture must show its signs.
  suits: A place or object whose state could tell of an event.
  examples:
    - abstract: The heating has been broken all week.
      explicit: Put a thick coat on the woman. Frost the window's corners. Cool the light. Add a space heater by the sofa.
    - abstract: They clearly left in a hurry.
      explicit: Pull one chair back askew. Tip over the glass. Leave the light as it is. Add a dropped napkin on the floor.
passage of time:
  domain: logical
  origin: ours
  about: The same scene earlier or later, by hours or by generations.
  suits: Things that grow, age, wear out, get used up or go out of date.
  examples:
    - abstract: What if nobody came here for thirty years?
      explicit: Peel the wall's paint. Rust the bicycle. Dull the colours. Add ivy over the door and weeds along the kerb.
    - abstract: Show me this when my grandmother was young.
      explicit: Make the car a 1950s saloon. Give the shop a wooden front. Use faded print colours. Remove the satellite dish.
purpose:
  domain: logical
  origin: ours
  about: The scene or the picture must become fit for a use.
  suits: A room, product, dish or place that could serve, or be shown to, someone in particular.
  examples:
    - abstract: A toddler is coming to stay.
      explicit: Round the table's corners. Close the low cabinet. Keep the light. Remove the candles. Add a soft mat by the sofa.
    - abstract: This has to sell by Friday.
      explicit: Make the worktop spotless. Whiten the cabinets. Fill the room with daylight. Remove the bottles by the sink.
culture:
  domain: social
  origin: paper
  about: The scene takes on the customs, craft or celebrations of a place or a community, without caricature.
  suits: Food, interiors, streets, clothing or gatherings.
  examples:
    - abstract: Make it feel like Sunday at my family's in Lisbon.
      explicit: Tile the wall in blue and white. Lay a linen cloth. Use warm noon light. Add custard tarts at the table's centre.
    - abstract: Get this street ready for Diwali.
      explicit: Light every window. Hang marigolds over the doors. Set it at dusk. Add a row of oil lamps along the steps.
socio-economic:
  domain: social
  origin: paper
  about: The scene suggests more or less money, status or care.
  suits: Homes, shops, vehicles, meals or neighbourhoods.
  examples:
    - abstract: The owner just came into money.
      explicit: Make the floor oak parquet. Cover the sofa in velvet. Use soft gallery light. Add a large painting above it.
    - abstract: More like a first student flat.
      explicit: Make the chairs mismatched. Scuff the table. Use one bare bulb's light. Add a stack of textbooks on the floor.
role:
  domain: social
  origin: paper
  about: A person, animal or place takes on a job or a part, and stays who it is.
  suits: A prominent person or animal, or a place that could serve another function.
  examples:
    - abstract: He should look like he runs the place.
      explicit: Put him in a tailored jacket. Straighten his posture. Light him above the others. Add keys at his belt.
    - abstract: My dog is on duty now.
      explicit: Prick up the dog's ears. Keep its face and coat. Keep the light. Add a rescue vest on its back.
point of view and composition:
  domain: physical
  origin: paper
  about: Whose eyes we see through, or where the picture leads the eye.
  suits: A scene with depth, or a subject that competes with its surroundings.
  examples:
    - abstract: How does the cat see this room?
      explicit: Make the table tower overhead. Enlarge the chair legs. Shoot from the floor with a wide lens. Add nothing.
    - abstract: I want people to notice her first.
      explicit: Brighten her face. Blur the crowd. Darken the corners. Remove the red sign behind her head.
season:
  domain: physical
  origin: paper
  about: Another time of year.
  suits: Outdoor scenes, or rooms with a view or with seasonal things in them.
  examples:
    - abstract: Take me to the last days before winter.
      explicit: Strip the trees nearly bare. Brown the grass. Use low grey light. Add wet leaves along the path.
    - abstract: It should feel like school just let out for summer.
      explicit: Make the foliage deep green. Clear the sky. Use high warm sun. Add two bicycles lying on the lawn.
weather and hour:
  domain: physical
  origin: ours
  about: Other air, weather or time of day, named by how it feels or what it does.
  suits: Scenes with sky, windows or daylight.
  examples:
    - abstract: We'd better get inside soon.
      explicit: Fill the sky with low dark cloud. Bend the grass in the wind. Dim and cool the light. Add rain on the horizon.
    - abstract: Before anyone else is awake.
      explicit: Pale the sky to pink. Darken the windows. Use blue dawn light. Remove the walkers. Add mist over the road.
mood:
  domain: emotional
  origin: paper
  about: The feeling of the whole scene.
  suits: Almost any scene whose light and surroundings can be seen.
  examples:
    - abstract: Somewhere I could finally switch off.
      explicit: Turn the lamp on low. Soften the sofa's creases. Use dim amber light. Add a wool blanket over its arm.
    - abstract: Something is not right here.
      explicit: Leave the far door ajar. Blacken the windows. Use one cold green light. Add a long shadow across the floor.
feeling:
  domain: emotional
  origin: ours
  about: What a person or animal in the picture feels, or how they stand to one another.
  suits: A visible face or body language.
  examples:
    - abstract: She just got the news she was waiting for.
      explicit: Give her a wide, surprised smile. Raise her free hand to her mouth. Brighten the light. Add nothing.
    - abstract: He knows exactly what he did.
      explicit: Flatten the dog's ears. Turn its eyes aside. Keep the light. Add a chewed slipper by its paws.
memory and story:
  domain: emotional
  origin: ours
  about: The picture as a keepsake, a dream or a scene from a tale.
  suits: A place or moment that someone could be attached to.
  examples:
    - abstract: The way I remember it, not the way it was.
      explicit: Gild the water. Soften the far shore. Use hazy, faded light. Remove the bins by the jetty.
    - abstract: This is where the adventure starts.
      explicit: Light the path ahead. Deepen the peaks' blue. Use dramatic dawn light. Add a packed rucksack by the gate.
