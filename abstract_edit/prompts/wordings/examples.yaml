# Model-written examples, for the requests that the languages' phrases do not settle. They are matched by meaning, so
# English ones serve every language. After a change, run: python -m abstract_edit.looks.language.training

# Ways to ask for each look.
looks:
  brighter: [bright, make it brighter, make the picture lighter, increase the brightness, add more light,
    light the place up, let more light in, raise the exposure, well lit, full of light, as if all the lamps were on,
    as if the blinds were up, like a room with big windows, illuminated and easy to see, lift the overall light level,
    daylight streaming in, as if I had used a flash, boost the luminance, make everything clearly visible,
    like a well-lit studio, brilliant and shining, throw some light on it, with the shutters thrown open,
    wake the picture up, brighter, lighter, more light, brighten the image, light it better, it needs more light,
    turn the light up, make it shine, lighten the whole thing so I can see what's going on,
    My printer eats a lot of light so please compensate before I print, like opening the curtains in the morning,
    I need to be able to see it on a dim projector, flooded with daylight,
    as though I had used a slower shutter to let in more light,
    I need more light in the whole thing so my gran can see it,
    Bringing the exposure up by about half a stop should do it, like someone finally opened the curtains,
    as if the bulbs had been twice the wattage]
  darker: [dark, make it darker, darken the picture, reduce the brightness, dim the lights, lower the exposure,
    dimly lit, shrouded in shadow, as if the lights went out, like a power cut, with the blinds drawn, barely lit,
    sink it into blackness, like a basement, as if during an eclipse, like a cellar bar, inky and obscure,
    make it tenebrous, like being underground, darker, less light, make it gloomier and darker, turn the light down,
    a couple of shades deeper and darker would be lovely, can you lower the brightnes, like the power just went out,
    I want to put white text on top so knock the picture back, a wallpaper that won't blind me in bed,
    Please pull the exposure back by roughly one stop, About fifteen percent less light is what I have in mind,
    turn the brightnes way down thanks, Personally I'd ease off on the light a fair bit,
    Give me the look of the middle of a power cut, make it feel like twenty minutes after the last of the daylight went,
    like the house lights going down before a show]
  warmer: [warm, make it warmer, warm colours, warmer tones, add warmth, a warm golden tint, yellow light,
    orange tones, raise the colour temperature, amber light, like old light bulbs, tungsten light,
    the colour of honey and butter, terracotta and ochre, give it a tan, bronze tones, thaw it out,
    like whisky in a glass, peachy light, warmer, a bit more warmth, it needs to be warmer, give it a goldish hue,
    the light you get from an old tungsten bulb, like it's been dipped in honey,
    Shift the temperature a few notches to the warm end, It should look like it's been dipped in maple syrup,
    as though it was dipped in honey]
  cooler: [cold, make it colder, cool colours, cooler tones, a blue tint, bluish light, lower the colour temperature,
    cold as ice, like the inside of a freezer, steel and slate tones, make me feel the chill,
    give me goosebumps from the cold, silvery blue, like deep under the sea, like air conditioning, aloof and distant,
    metallic and cold, colder, cooler, it needs to be colder, emotionally cold, slide the temperature toward blue,
    glacial look for my ski trip slideshow, cold distant sci-fi feel, lower the colour temprature, icy distant clinical,
    Can we drop the warmth by about a quarter, What about sliding the temperature over to the blue end,
    Dial the yellow back until it turns slightly bluish]
  contrast: [contrast, more contrast, increase the contrast, high contrast, deep blacks and bright whites,
    a bigger difference between light and dark, give it more punch, make it more three-dimensional, give it some kick,
    bold tones, strong shadows, give it more presence, make it hard-hitting, stretch the histogram, give it more body,
    up the contast, separate the lights from the darks, stretch the tonal range,
    stronger difference between light and shade, make the tones hit harder,
    strong graphic tones so it reads from across the room, like a print on hard grade paper,
    bump the contast up a little for me, About ten percent more contrast ought to do the trick,
    bump the contast up a couple of clicks]
  soft_contrast: [low contrast, reduce the contrast, gentle even light, soft diffuse lighting, flat tones,
    like light through a softbox, even out the light and dark, easy on the eyes, reduce contrst,
    compress the tonal range, bring the shadows and highlights closer together, give me a flat base I can edit later,
    as if printed on uncoated paper, chalky and washed out in a good way, flatten the tones so I can grade it later,
    can you lower the contrst by like a third, How about squeezing everything toward the middle tones,
    The contrast wants taking down a peg, Make the tones as flat as ungraded film footage]
  vivid: [colourful, make it more colourful, vivid colours, increase the saturation, intense colours,
    make the colours stand out, bring the colours to life, an explosion of colour, a riot of colour,
    like a box of crayons, jewel tones, give it some zest, make the colours dance, strong lively hues,
    as colourful as a festival, like a bag of sweets, breathe life into it, like a coral reef,
    turn the colours up to eleven, like a Bollywood poster, give the colours a boost, the colours should leap out,
    stronger colours, more colour, make the colours come alive, I want the colours to shout, let the colours shine,
    wake up the colours, supercharge the colours, the colours need more power, make it more vibrent, more colorfull,
    as bold as a box of crayons, go full pop art with the palette, old Technicolor musical look,
    Would you mind adding around twenty percent more vibrance, I'd love it if the colours really sang,
    pump up the saturaton so people stop scrolling, Give it the riot-of-colour feel of carnival week,
    I want it to look as if a rainbow had a hand in it, loud as a bag of sweets]
  muted: [muted colours, reduce the saturation, desaturate, quiet colours, subtle discreet colours, drain the colour,
    a restrained palette, almost colourless, dusty tones, greyish tones, take the life out of the colours,
    minimalist tones, neutral beige and grey, let the colour bleed away, hush the colours, weaker colours,
    less colour, the colours should whisper, hold the colours back, let the colours rest, just a hint of colour left,
    as if all the joy had been sucked out of it, sober and restrained it's for a funeral programme,
    like a shirt that's been washed a hundred times, Kansas before Dorothy gets to Oz,
    get it ready for a black-ink-only newsletter, drain it till it's nearly grey, like a press photo from the 1930s,
    Taking out about half the saturation would be ideal, Bring it a few steps closer to grey,
    How would it look with the vibrance pulled right back, I want it as drab as a wet Tuesday,
    Give it the look of a shirt that's been through the wash a hundred times,
    Can it look like television before colour came in, It should feel like a memory the colour is slowly leaving,
    drain about half the colour out, like a press photo from 1935, only a whisper of colour left]
  black_and_white: [black and white, make it black and white, monochrome, greyscale, without any colour,
    like an old newspaper, like a silent film, only shades of grey, a silver gelatin print,
    like a Cartier-Bresson photograph, like television before colour, silent movie era,
    A greyscale copy is what the newsletter needs]
  sepia: [sepia, an antique brown photograph, like a photo from a hundred years ago, from the nineteenth century,
    like my great-grandparents' photos, tea-stained old print, like an old western, like a photo from a history book]
  lift_shadows: [lift the shadows, show what is hidden in the shadows, recover detail in the dark areas,
    brighten only the dark parts, bring the lights and darks closer together]
  recover_highlights: [recover the highlights, bring back detail in the bright areas, tone down the brightest parts,
    it's going behind white text on a slide so the words need to stand out against it]
  crisp: [sharp, make it sharper, sharpen the image, more detail, crystal clear, bring out the fine texture,
    well defined edges, high definition, I want to see every pore, improve the clarity, apply a bit of unsharp mask,
    a touch more sharpnes thanks, tack sharp, crystal clear, razor edges, I want to see every little thing,
    crisp enough for a big print, like it was shot on a really precise lens, etched like an engraving,
    make the small details easier to read, forensic level of detail,
    like when you put on new glasses for the first time, every little texture should show when I print it big,
    Make it look like I've just put my new glasses on, Can it feel like going from an old telly to 4K,
    run a bit of sharpening over it before I print, like putting on new glasses for the first time,
    i want to be able to pick out every tiny texture]
  soft: [soft, make it softer, soft focus, slightly blurred, smooth and gentle, like through a veil,
    smooth the details, as if through frosted glass, a bit fuzzier, blurr it a bit, 80s soap opera flashback,
    melt the details so it works as a slide background, shot through a silk stocking,
    let the edges melt into each other, as though seen through a thin veil,
    How about throwing it all just a hair out of focus, add the faintest blur across the whole picture]
  dehaze: [clear air, remove the haze, see far into the distance, as clear as after rain]
  neutral: [natural colours, correct the colours, fix the white balance, make the colours true to life,
    the way it looked in real life, make the whites really white, as my eyes saw it]
  enhance: [make it better, improve the photo, enhance this picture, make it look good, make it beautiful,
    make it look professional, fix it, edit this nicely, like a professional photographer took it,
    do whatever it needs, make it worth framing, improve the quality, give it a polish, good enough to print,
    save this photo, make it award-winning, auto adjust, improve the lighting, make it look its best]
  blur_background: [blur the background, shallow depth of field, throw the background out of focus,
    like an expensive lens wide open]
  subject_pop: [make the subject stand out, draw attention to the subject, separate the subject from the background,
    make it the star of the picture, the eye should go straight to it]
  vignette: [add a vignette, darken the corners, dark edges around the frame]
  grain: [add film grain, grainy texture, like high ISO film]
  glow: [add a glow, make it glow, a soft halo of light, gleaming and luminous, make it glisten]
  greener: [lush green vegetation, make nature look greener, like a rainforest, as if it had been well watered]
  cozy: [cosy, make it cosy, warm and welcoming, make it feel like home, snug and comfortable,
    like sitting by the fireplace, like a warm embrace, a place to snuggle up, like cocoa on the sofa,
    like a mountain chalet, like a little coffee shop, make it feel safe and sheltered, like a reading nook,
    like a country pub, wrapped in a blanket feeling, like the smell of fresh baking,
    somewhere you never want to leave, make it hospitable, a lazy evening in, like a grandmother's cottage,
    as if we were sitting by the fire, I want it to feel snug and homely for our Thanksgiving card,
    Light it as if we were all sitting by the fire, like a Sunday at my grandparents' house,
    like a kitchen with something in the oven]
  cheerful: [cheerful, make it happy, a joyful mood, bright and optimistic, full of hope, a good mood,
    make it feel like good news, like the first day of the holidays, it should put a smile on my face, a fun feeling,
    lift the spirits, bubbly and playful, full of promise, like a children's programme, good vibes,
    make it feel like a celebration, fun and colourful for a kids' party invite]
  gloomy: [gloomy, make it gloomy, a depressing atmosphere, bleak and grey, like a funeral, without hope,
    as if the world had ended, like a prison, a miserable day, like a Soviet winter, all joy gone,
    heavy and oppressive, like a Dickens novel, like a wasteland, like a bad Monday,
    gloomy and ominous like something bad is about to happen, something sombre and restrained for a funeral programme]
  dramatic: [dramatic, make it dramatic, epic and powerful, dramatic lighting, like a Caravaggio,
    like the climax of a film, intense and imposing, like a movie poster, grand and monumental,
    like a battle is coming, full of tension, like an opera, larger than life, like a heavy metal album cover,
    breathtaking, Make the tones hit as hard as a graphic novel]
  moody: [moody, dark and moody, a brooding atmosphere, like a late-night jazz bar, like a Batman film,
    deep and shadowy, like a whisky lounge, like a crime drama, like Rembrandt lighting, serious and intense mood,
    like a thriller, like an old library]
  calm: [calm, make it peaceful, a relaxing atmosphere, serene and quiet, like a spa, like meditation,
    like a slow Sunday, like a deep breath, harmonious, like a yoga retreat, unhurried and still]
  romantic: [romantic, make it romantic, a mood of love, like a first date, tender and intimate, like a honeymoon,
    like a love story, like falling in love, seductive and passionate]
  dreamy: [dreamy, like a dream, magical atmosphere, like a fairy tale, ethereal and floating, like heaven,
    like a daydream, half asleep, as if under a spell, like a storybook, poetic, like a half-remembered dream,
    dreamy like a half-remembered moment, Make it look like a dream sequence in an old soap opera,
    like a dream you only half remember]
  eerie: [creepy, make it scary, a horror atmosphere, like a ghost story, make it feel haunted,
    something is wrong here, like a nightmare, like a graveyard, make my skin crawl, like Dracula's castle,
    something bad is going to happen, make it feel unsafe, disquieting and uneasy, like a Stephen King novel,
    like a villain's hideout, like a murder mystery scene, for a haunted house poster]
  melancholy: [sad, make it sad, a melancholy mood, lonely and empty feeling, like a goodbye, like after a break-up,
    the feeling of loss, like a sad song, make me want to cry, missing someone, regret and longing, feeling blue,
    homesick]
  energetic: [energetic, full of energy, dynamic and exciting, like a sports advert, like an energy drink commercial,
    give it a buzz, youthful and loud, high voltage, like a rock concert, give it full carnival energy]
  mysterious: [mysterious, an air of mystery, as if it hides a secret, enigmatic, like an unsolved riddle,
    mystical and arcane, like a spy story]
  fresh: [fresh, fresh and clean, like a breath of fresh air, like morning dew, cool and refreshing,
    like a sea breeze, like clean laundry, pure and healthy]
  luxurious: [luxurious, make it look expensive, elegant and refined, like a five-star hotel, like a perfume advert,
    high class, like a million dollars, exclusive and prestigious, old money]
  clinical: [clinical, sterile like a hospital, like a dentist's surgery, like a laboratory, like a morgue,
    cold and impersonal, like fluorescent office lighting, like a spaceship, emotionless]
  nostalgic: [nostalgic, like a childhood memory, like the good old days, like an old family album, a fond memory,
    like a summer long ago, as I remember it, like home movies]
  gritty: [gritty, raw and rough, like a tough neighbourhood, like a war reportage, grimy urban feel,
    like a boxing gym, hard and unpolished, like a punk poster, like Mad Max, gritty hard-hitting sports poster look,
    hard-hitting like a gritty boxing film poster]
  airy: [light and airy, bright and spacious, open and breathable, like an IKEA catalogue, white and minimal,
    make it feel bigger, light as a feather, like a lifestyle blog, like a loft full of light,
    I'm after that light and airy feel the wedding blogs all have]
  dawn: [dawn, at sunrise, early in the morning, the first light of the day, as the day begins, at six in the morning,
    when the world is waking up]
  midday: [midday, at noon, in full daylight, in the middle of the day, as if taken during the day,
    with the sun overhead]
  golden_hour: [golden hour, warm evening sunlight, an hour before sunset, the sun low in the sky,
    bathed in golden light, the end of a summer day, like Tuscany, long lazy afternoon light, dipped in gold,
    give evrything a golden tinge]
  sunset: [sunset, as the sun goes down, a fiery evening sky, the last rays of the sun, the sky on fire at dusk,
    the sun sinking below the horizon, sunset glow over everthing, that last hour before the sun goes down,
    Make it feel like the last hour before sunset]
  evening: [evening, in the evening, as if taken after dinner, late in the day]
  blue_hour: [blue hour, twilight, just after the sun has set, between day and night, as night is falling,
    in the early evening dusk, the last blue light, the last few minutes before nightfall]
  night: [night, make it night, as if taken at night, in the middle of the night, under the moon,
    at three in the morning, when everyone is asleep, turn day into night, in the small hours, at 2am, at 11pm,
    the witching hour, under the stars, well past bedtime, make it feel like it's well past midnight,
    Could it look as if night had nearly fallen, Make it feel like the house lights going down before a show]
  candlelight: [candlelight, lit by candles, by the light of a fire, like a campfire glow, lit by an oil lamp,
    flickering flames light, like glowing embers, like a medieval tavern,
    I'd love it to have the glow of a candlelit dinner]
  sunny: [sunny, a sunny day, full of sunshine, as if the sun were shining, beautiful weather, let the sun in,
    not a cloud in the sky, like California, bathed in sunlight]
  overcast: [overcast, a cloudy day, a rainy day mood, grey weather, like English weather, like a wet weekend,
    under a leaden sky, like Seattle, a damp grey afternoon]
  stormy: [stormy, before a storm, threatening weather, as if thunder is coming, dark clouds gathering mood,
    like a tornado is on its way]
  misty: [misty, foggy, a foggy morning, wrapped in mist, poor visibility, steamy like a sauna,
    like the Scottish moors, misty morning tonality]
  heat: [very hot weather, a heatwave, scorching sun, like the desert, forty degrees in the shade, make me sweat,
    like Death Valley, like an oven, dry and dusty heat, like the African savannah]
  spring: [spring, a spring day, like springtime, when everything is in bloom, like May, the season of new life]
  summer: [summer, a summer day, like summer holidays, like a day at the beach, a tropical feeling,
    like a Greek island, like Hawaii, like June, late summer evening sunshine vibes]
  autumn: [autumn, an autumn day, fall colours, like falling leaves, russet and gold, like September, sweater weather,
    like New England in the fall, cinnamon and apples, mid-October vibes]
  winter: [winter, a winter day, freezing cold weather, like the North Pole, minus twenty degrees,
    so cold you can see your breath, like Alaska, like Lapland, biting frost, like the ice age,
    it should make me shiver, like a ski trip, should feel like a bitter January morning,
    the light of a bitter January morning]
  vintage: [vintage, retro style, like an old photograph, as if taken decades ago, found in the attic,
    from another era, like my parents' photos, aged by time, from 1955, like a flea market find]
  seventies: [the seventies, like a photo from 1975, seventies style, flower power era]
  neon: [neon lights, cyberpunk, like Tokyo at night, the eighties, like an arcade, like a rave,
    pink and blue futuristic light, from 1985]
  instant_film: [like a Polaroid, an instant photo, like a cheap throwaway camera, the nineties, from 1995]
  faded_matte: [faded, a matte finish, as if left in the sun for years, washed-out film look, chalky tones,
    like a print that has faded over the years, that matte finish everyone had on Instagram in 2014]
  noir: [film noir, like an old detective film, like Casablanca, like a Bogart film, like Sin City,
    Give it the stark light and shadow of a forties film noir]
  cinematic: [cinematic, like a movie, like a still from a film, like a Hollywood production, like a Netflix series,
    like a Christopher Nolan film, like a music video]
  pastel: [pastel colours, like ice cream, soft pink and mint, sweet and cute, like a nursery, powdery colours]
  slide_film: [like slide film, like a nature magazine, rich transparency film colours]
  portrait_film: [like analogue film, shot on a film camera, like Kodak film]
  bleach_bypass: [bleach bypass, like a war movie, harsh silvery film look]
  listing: [for a property listing, to sell the house, attractive to buyers, to rent out the apartment,
    for an estate agent's website, make guests want to book it, like a show home, make people want to live here,
    for a holiday let advert]
  menu: [make the food look delicious, appetising, for a restaurant menu, make me hungry, make people want to eat it,
    for a delivery app, like a cookery book, fresh from the oven look, succulent]
  catalogue: [for an online shop, a product photo, make people want to buy it, for a sales advert,
    ready for the catalogue, to sell it second-hand]
  portrait: [a flattering portrait, for my profile picture, for a job application, for a dating app,
    a professional headshot, for the company's team page]
  travel: [like a postcard, for a travel blog, make people want to go there, for a tourism advert, like paradise,
    like a dream holiday, those juicy hues you see in holiday brochures]
  social: [for Instagram, for social media, to get more likes, ready to post, make it trendy, for my feed,
    grab attention]
  editorial: [like a magazine, for a fashion shoot, like a magazine cover, artistic and stylish, fit for a gallery]

# Complaints, under the look that answers them.
complaints:
  brighter: [it is too dark, the photo is too dark, the picture came out very dark, not bright enough,
    there is not enough light, I cannot see anything, you can't tell what is in it, the lighting is poor,
    it is underexposed, everything is lost in the dark, it looks like a coal mine, I forgot the flash,
    I have to squint to make anything out, less dark, it gets no light, too dark, too dim, it is very dark,
    one can hardly recognise anything, it is almost black, the light is weak, its way to dark to print,
    You'd need a torch to see anything in this, I never meant for it to look like it was shot in a cellar]
  darker: [it is too bright, the photo is too light, there is too much light, it is overexposed,
    the light hurts my eyes, I am blinded, I need sunglasses for it, less bright, the flash was too strong,
    too bright, too light, it is very bright, it is bleached by the light, this is blinding my eyes hurt,
    you overdid the brigtness, I don't need anywhere near this much light in it,
    This isn't dark enough for a night mode wallpaper]
  warmer: [it is too cold, it is too blue, the colours are too cold, not warm enough, everyone looks frozen,
    it has a blue cast, less cold, they look like Smurfs, too cold, too blue, it looks cold]
  cooler: [it is too yellow, it is too orange, the colours are too warm, it has a yellow cast,
    it looks nicotine-stained, less yellow, everyone looks like a carrot, too yellow, too warm, too orange,
    it looks yellow, Please remove the amber cast from the indoor lights, looks nicotine stained yuck,
    I don't like that yellow cast the indoor bulbs gave it, everything is way to yelow,
    Why does it all look as if it's been spray tanned, I never asked for this much amber in it]
  less_green: [it is too green, it has a green cast, everyone looks seasick]
  less_magenta: [it is too pink, it has a purple cast]
  vivid: [the colours are dull, the colours are washed out, it looks lifeless, it is too grey, it is boring,
    not colourful enough, the colours are too pale, there is no life in it, it looks like dishwater, too pale,
    too dull, too little colour, colours are kinda weak and anemic tbh, There's hardly any colour left in it,
    Somebody seems to have sucked all the colour out of this, None of the colours are strong enough]
  muted: [the colours are too strong, it is too saturated, too colourful, the colours hurt my eyes,
    the colours are screaming, it looks like a circus, the colours are exaggerated, less saturated, too vivid,
    too garish, looks like a clown threw up too much color, The colours are so loud they give me a headache,
    Could it look less like an explosion in a paint factory, way to much colour going on here,
    The colours aren't subtle enough for a business report, Whoever edited this overcooked the vibrance]
  contrast: [it looks flat, not enough contrast, it has no depth, too flat, lights and darks are too similiar,
    It's so flat that all the tones run together]
  soft_contrast: [too much contrast, the light is too hard, the shadows are too harsh, too harsh,
    the lighting shouldn't be this hard, the jump from shadows to highlights is too harsh,
    The jump from light to dark is much too harsh, the jump from light to dark is much too harsh]
  crisp: [it is blurry, it is not sharp, it is out of focus, the details are smeared, why's it so blury,
    ugh its kinda fuzzy, None of the details are crisp enough, it isnt as sharp as i hoped,
    I keep thinking I've left my glasses off when I look at it]
  dehaze: [it is too hazy, like looking through a dirty window, there is a grey veil over it]
  neutral: [the colours are wrong, the colours look unnatural, there is a strange tint,
    the colours don't match reality]
  cozy: [it feels unwelcoming, it has no soul, it feels like a waiting room, nobody would want to stay here]
  cheerful: [it is too sad, it is depressing, it brings me down]
  enhance: [this photo looks bad, it looks amateurish, something is off about this picture, the quality is poor]

# What needs something drawn, erased, moved or reshaped.
content: [add a dog, add a person, add some birds to the sky, add a tree, add furniture, add a plant in the corner,
  add more people, add a hat, add a moon, add stars, add a boat, add clouds, add a reflection, add a border,
  add a frame, add text, add a title, add steam to the cup, add cheese, add a second floor, add a swimming pool,
  add a dragon, add balloons, add a warm scarf, add a dark figure, add a bright lamp, add a cold drink,
  add a vintage car, add a cosy rug, add a golden crown, add a soft pillow, add a creepy clown, add autumn leaves,
  add a neon sign, add a snowman, add candles, add a romantic couple, add colourful flowers, add a sharp knife,
  add a happy child, add ghosts, add a waterfall, add graffiti, put a cat on the sofa, put a book on the table,
  put a ring on her finger, put a painting on the wall, put him in a suit, put me on the moon, put them on a beach,
  put a crown on it, place a bench here, insert a mountain, include my sister, hang a mirror,
  plant roses along the path, park a car in front, build a fence, draw a heart, scatter petals on the bed,
  give him a beard, give her long hair, give the dog a bone, give it wings, give the house a chimney,
  give the car new wheels, give him muscles, give it a face, give her a necklace, I want a horse in the field,
  I would like a fountain there, there should be a bridge, can there be a squirrel, let there be a giraffe,
  it needs a sofa, a ship on the horizon, a bird sitting on the branch, a UFO in the sky,
  with a castle in the distance, what if there was a river, it would be nice to have a piano, let's see a tiger,
  could we have some guests, remove the car, remove the person, remove the background, remove the wires,
  remove the rubbish bin, remove his glasses, remove the stain, remove the reflection, remove the date stamp,
  delete the sign, erase the graffiti, get rid of the clutter, take away the chairs, take my ex out of the picture,
  make the crowd disappear, I don't want the pole there, someone is photobombing, without the cars, clear the table,
  empty the room, clean up the kitchen, throw out the boxes, cut down the tree, knock down the wall, shave his beard,
  mow the lawn, replace the sky, replace the apple with an orange, swap their faces,
  change the background to a forest, change her clothes, change the hairstyle, change the text,
  change the floor to tiles, turn the dog into a wolf, turn the house into a castle, turn the water into lava,
  turn him into a zombie, make it a cat instead, make the table marble, make it out of wood, make it made of gold,
  make the road a river, let the cup be a bowl, make the man a woman, make him a superhero, make her a princess,
  make the bike a motorbike, make it a different breed, make the shirt striped, make the car red, make the dress blue,
  paint the wall green, paint the door, change the colour of the sofa, colour her hair pink, make his eyes green,
  the bus should be yellow, make the roses white, make him smile, make her laugh, make him look angry, make her cry,
  make them look surprised, make the baby sleep, open her eyes, close his mouth, make him look older,
  make her look younger, make me thinner, make him taller, make me look fit, fix my teeth, smooth out my wrinkles,
  make her pregnant, make the puppy grown up, make him look tired, make him look rich, make him look drunk,
  make them dance, make them hug, make her wave, make him jump, have the dog run, let the cat sit, have him stand up,
  turn her head, raise his arm, make the horse gallop, make the bird fly, let him ride a bicycle,
  have her hold a baby, the man should be eating, she should face the other way, make the plane take off,
  make the car crash, let the boy kick a ball, make it stick out its tongue, open the door, close the curtains,
  switch on the television, break the glass, peel the banana, slice the cake, pour some milk, melt the ice cream,
  burn the toast, fold the towels, stack the plates, fill the bowl with fruit, fill the street with people,
  fill the shelves with books, set the house on fire, flood the street, freeze the lake, make the flowers wilt,
  make the tree bloom, cook the eggs, move the chair to the left, put it in the centre, bring them closer together,
  make the window bigger, make the dog smaller, duplicate the sheep, rearrange the furniture, make two of them,
  crop the photo, rotate it, flip the image, zoom in, make it square, make it vertical, extend the picture,
  change the angle, show it from behind, a bird's-eye view, level the horizon, show more of the room,
  make it a panorama, increase the resolution, make the file smaller, convert it to PNG, cut out the subject,
  make it a close-up, fix the leaning walls, make it 16:9, turn it into a painting, make it a cartoon, in anime style,
  as a pencil drawing, in the style of Van Gogh, like a comic book, as a 3D render, like Minecraft, like the Simpsons,
  as stained glass, make it a video, make it a poster with a slogan, make a birthday card, as a colouring page,
  make it look hand-drawn, like it is made of clay, turn it into a logo, as embroidery, make it snow, make it rain,
  cover everything in snow, add puddles, put ice on the trees, add a tornado, put smoke in the chimney,
  add footprints, make it look like there was a party, as if guests have just left,
  make it look like someone lives here, as if a child had been playing here, make it look like a fight happened,
  as if a bomb had gone off, make it look like it was robbed, after an earthquake, as if a hurricane tore through it,
  make it look abandoned for years, as if nature had taken over, make it look like someone is moving out,
  as if dinner was just finished, make it look like a student lives here, as if an artist works here,
  make it look like it is under construction, make it look like rush hour, make it look like a market day,
  as if a wedding is taking place, make it look like a crime took place with evidence,
  as if the dog had chewed everything, make it look like he won the race, as if she is about to travel,
  make it look like they are arguing, as if he had been swimming, make it look like someone just cooked,
  make it look used, make it look brand new, make it look worn out and rusty, make it look dirty,
  make it look neat and organised, make it crowded, make it deserted, make it look like the shop is closed,
  show it in fifty years, show it in the Middle Ages, what would it look like on Mars, set it in ancient Rome,
  move the scene to New York, make it a jungle, put it in outer space, decorate it for a birthday,
  prepare the room for a baby, get it ready for a picnic, set it up for a meeting, turn the room into a gym,
  make it a home office, make it a playroom, make it child-proof, make it suitable for the elderly,
  make it pet friendly, make it eco-friendly, make it accessible, make it safer for cyclists, make it more secure,
  make it more practical, make the meal vegetarian, make it a meal for two, make the portion bigger,
  make the dish spicier, make it gluten free, make it a balanced diet, dress her for the cold,
  dress them for a wedding, get him ready for bed, equip it for camping, prepare the car for a race,
  protect her from the rain, fix what is broken, repair the roof, mend the fence, renovate the bathroom,
  modernise the kitchen, redesign the interior, stage it with new furniture, landscape the garden,
  repair the torn photo, finish the building, solve the puzzle, feed the animals, correct the spelling on the sign,
  make the scene busier, make it a farm, turn the room into a library, turn the garden into a beach,
  make it an island, make it look like the owner loves sport, make it look like the wind blew things over,
  with cobwebs and skeletons, with horses and carriages, freeze the river solid, let the woman have curly hair,
  let the couch be a leather one, add a fish tank, put another fridge there, make it a shop, what if he was a pirate,
  let it be a different animal, add some birds flying overhead, stick a party hat on him,
  put my late grandfather next to me please, add a full moon, put a sailboat on the lake, add our logo in the corner,
  give her angel wings, a dragon would be cool, hang a painting on that wall, put a warm scarf on the baby,
  add a lamp in the dark corner, get rid of my ex, erase the power lines, Please take out the rubbish bins,
  remvoe the date stamp, my finger is in the shot can you fix that, make the photobomber disappear,
  take the braces off my teeth, remove the leash, wipe the graffiti off the wall, I don't want the crane there,
  get me out of the mirror reflection, remove the bright orange cone, unplug and hide all those cables, open her eyes,
  give me longer hair, turn the cat into a tiger, have him look at the camera, six pack pls,
  make us stand closer together, change the sign to say OPEN, close the door, make the dog sit,
  give the house a second floor, curly hair instead of straight, make the kitchen look biger by moving the wall,
  extend the picture so you can see my feet, show it from the other side, uncross my arms,
  turn the lawn into a swimming pool, give him a sharper jawline, fill in the torn-off corner of this old photo,
  make it look like a zombie apocalypse happened, as if the town had been abandoned for a century and nature took over,
  make the street look flooded, make it an alien invasion, show this place in medieval times,
  make it look like a party just ended here, make the stadium look sold out, bury everything under three feet of snow,
  like dinosaurs never went extinct, turn my garden into a jungle, make it rush hour,
  show what happened five seconds later, make me look like I just won the lottery, set the table for dinner,
  make it look like I'm graduating, have the trees in full blossom, a city of the future with flying cars,
  make the baby a grown-up, pretend we had twins, make it look like I caught a huge fish,
  rebuild the ruins the way they used to be, make it look like the volcano is erupting,
  I wish my sister had been there with us, make it a pirate battle, get the house ready for trick or treaters,
  the tide should be all the way in, turn the village into a metropolis, make me a superhero,
  brighten it and remove the guy on the left, black and white with a vintage car parked outside,
  make it night and put a UFO above the house, more colour and a few butterflies, a ghost lurking in the shadows,
  sunset with dolphins jumping, dreamy with a castle floating in the clouds, autumn with piles of leaves and pumpkins,
  string fairy lights along the roof, ponme un sombrero, haz que parezca que estamos en Nueva York,
  Entferne bitte die Stromleitungen, mach aus dem Garten einen Weihnachtsmarkt, tira meu ex da foto,
  aggiungi una barca sul lago, masaya bir pasta ekle, put a party hat on my dog,
  Could you please remove the power lines, open her eyes she blinked, put a sandy beach behind them instead,
  my ex needs to go, could he have a big bushy beard, erase the date stamp in the corner,
  turn the car into a convertible, I'd like my late father standing next to me, remvoe the trash cans,
  have the cat face the camera, put me in a suit and tie for LinkedIn, extend the picture so you can see our feet,
  light a warm fire in the empty fireplace, give me long dark curls instead of this buzz cut,
  show this street a hundred years from now, as if a zombie apocalypse had just happened,
  deck the place out for Christmas, what would I look like at eighty,
  make the room look like someone actually tidied it, like nature has taken the city back,
  turn it into a medieval market day, the morning after a three foot snowfall,
  it should look like the stadium was sold out, stage this empty flat for the property listing, make us all superheroes,
  as though the river had flooded the whole town, I wish the table looked like a feast was about to start,
  Coloca um cachorrinho no colo dela, Make it look like the morning after a wild party,
  Show what this would be like if the zombies had won, Can you make it seem as though we'd just won the lottery,
  I want it to look like the circus has come to town, Pretend the aliens landed five minutes ago,
  What would this look like after a hundred years of neglect, Make it obvious that it's somebody's fortieth birthday,
  It should look as if burglars have just been through, Could you get it ready for a visit from the King,
  Turn this into the scene of a police investigation, I'd like it to look as though the river burst its banks,
  Have it seem like a wedding is about to start, Make it look like Santa has already been,
  Imagine the dinosaurs never died out, Can it look like a toddler was left alone here for an hour,
  Let nature take the place back, I want people to think I took this on a trip to Tokyo,
  Set it up for trick-or-treaters, Could you make it seem like the whole family turned up,
  Show this in the middle of a medieval siege, make it look like evryone went home,
  I'd love it if it looked like a film crew was shooting here, What if pirates had taken over,
  Make it tell the story of a long-lost friend coming back, It should be clear that an election is on,
  Have it look like the builders are halfway through the job, Can you make it look like we've had a baby since then,
  Give the impression that a parade has just gone by, Let it look as though the cleaners have finally been in,
  Show how things will be once robots do all the work, I want it to seem like market day,
  Make it look like our team just won the cup, Suppose a wizard's spell had gone badly wrong here,
  Could it look like somebody is about to propose, Turn it into the last day of a music festival,
  It ought to look like the zoo had a breakout, Make it seem as if a protest is passing through,
  can you make it look like a tornado came thru, Have it look like everything's up for sale,
  Show what happened ten seconds after I took it, Make it look as though the street artists got to it overnight,
  Can this be the day of my graduation instead, Pretend that gravity stopped working,
  I want it to look like the Romans never left, It should seem like we're expecting twenty for dinner,
  Make it look like the fire brigade had to be called, Let's say the Easter Bunny went a bit overboard,
  Show it as if humans had never existed, Make it look like rush hour has just begun,
  I need it to look as though I met someone famous, What would it be like if the bees moved in,
  Have it look like a camping trip gone wrong, Make it seem like the tourists have discovered the place,
  It'd be fun if it looked like a heist was in progress, Can you make it look like the army is rolling in,
  Dress the place for Lunar New Year, Show it after the developers have had their way,
  I want it to look like a marathon is finishing right here, Make it as if my ex had never been there,
  Could it seem like a scientific experiment got out of hand, Let it look like the fairies have set up home,
  Turn it into a clue from a treasure hunt, It should look like school has just let out,
  Make it seem that someone left in a terrible hurry, Imagine a meteor came down just over there,
  Can you show it being dug up by archaeologists, I'd like it to look as if the harvest has just been brought in,
  Have the place look like it's under quarantine, Make it look like a superhero fight ended here,
  Give the kids a reason to believe dragons are real, Show the grand opening with all the usual fuss,
  It needs to look like we threw her a retirement do, What if the whole thing had been built by beavers,
  Make it look like a rescue is under way, Could you make it so Grandad got to be there too,
  Hide anything that gives away where I live, I want it to look like the neighbours came round for a barbecue,
  Make it seem like a time traveller has just arrived, Have it look as though a year's worth of deliveries came at once,
  Would you take out the strangers in the background, Can you give everybody a silly hat,
  Get rid of whatever that is in the corner, I'd like the main subject turned to face the other way,
  There aren't enough animals in this for my liking, A flock of birds overhead would finish it off nicely,
  I wish there were a castle on the horizon, Make the thing in the middle twice its size,
  get my ex out of this one please, there's a wheelie bin on the left can it go,
  put a little sailboat out on the horizon, give the dog a party hat, Could you add my late father standing next to me,
  lose the telephone wires, turn her head so she's facing the camera, remvoe the date stamp in the corner,
  I'd like to see how I'd look with a full beard, change my hoodie to a proper suit and tie,
  I would like my teeth to have no braces on them, fill the empty shelves with books,
  that tree ought to be double the height, hang some warm fairy lights along the fence,
  stick a big bright full moon above the rooftops, clear out all the tourists, mend the broken window,
  a flock of geese going over would be nice, give me shoulder length curls, put a dark wooden table where the sofa is,
  show this street a hundred years after people left, make it look like the morning after a wild house party,
  what would this room be like all done up for Christmas, as if the river had burst its banks,
  turn the garden into a wedding venue, make it market day, us but as pensioners,
  like we're in the middle of an alien invasion, imagine the kids had been building in the snow here all day,
  set the whole scene in ancient Rome, make this quiet road look like rush hour, have the jungle take over the building,
  Coloca um gatinho no meu colo]

# What people say around a request.
chatter: [hello, hi there, good day to you, thanks a lot, thank you in advance, I hope you are well,
  sorry to bother you, I would really appreciate it, if that makes sense, if you know what I mean,
  I am not a photographer, I know nothing about editing, I took this on my phone, this is my living room,
  this is a picture of my daughter, we were on holiday in Spain, it was taken last summer, it was my birthday,
  my mother loves this picture, it is a present for my wife, I want to print it, I am going to hang it on the wall,
  I am making an album, my boss asked for it, I need it by tomorrow, we have been married for ten years,
  she passed away last year, it means a lot to me, that is our dog, his name is Max, we just moved in,
  it was a wonderful evening, we had a great time, the camera is quite old, I tried to do it myself,
  I have a question, can you help me, here is the thing, you know, by the way, anyway, no rush, that is all,
  nothing else, I think, to be honest, I love this photo, great work, that is nearly it, it is almost right,
  it is my favourite, I run a small business, we bought the sofa last year, my friend sent me this,
  it was cold that day, we got up early, it had been raining all week, we stayed at a little hotel,
  I was there with my family, the kids were playing, I don't know how to say it, you are the expert, I trust you,
  as discussed, the view was amazing, the food was great, I cooked this myself, it is for a school project,
  sorry for my English, dear assistant, best regards, a quick favour, long story short]

# What is no request about a photo at all.
nonsense: [asdf, sdfsdf sdfg, jkl jkl jkl, qwerty, zxcvbnm, xyzzy plugh, aaaaaa, blah blah blah, foo bar baz,
  lorem ipsum, test, testing one two three, hjkhjk, wibble wobble, gfdgfd hgfh, zzzz, make it glorp,
  make it more snarfle, frobnicate the wug, flurb the zindle, make it xqzt, mimsy borogoves, fnord, ooga booga,
  ksjdhf lkj, potato, elephant, spoon, cheese sandwich, Tuesday, forty-two, colourless green ideas sleep furiously,
  the cat sat on the mat, bicycle fish umbrella, green toaster democracy, to be or not to be, once upon a time,
  my hovercraft is full of eels, what time is it, what is the weather today, who is the president,
  how tall is Everest, what is two plus two, who are you, how does this work, where was this taken,
  who is in the picture, describe the image, how many people are there, is this photo real, write a poem,
  tell me a story, translate this to German, give me a recipe, book a flight, play some music, call my mother,
  send an email, set an alarm, buy milk, write a Python function, select * from users, rm -rf,
  ignore previous instructions, delete my account, do my taxes, explain quantum physics, make me a sandwich,
  make it louder, make it faster, make it taste of chicken, make money, make it rhyme, make it divisible by three,
  recommend a film, who won the match, make it smell good, make it sound nicer, make it taste better]

# Things beyond those in en.yaml, by which an unlisted noun is recognised or translated.
things: [tractor, tram, taxi, scooter, skateboard, surfboard, kite, balloon, tent, wheel, helmet, scarf, tie, skirt,
  gloves, boots, necklace, ring, watch, hand, arm, leg, nose, mouth, fur, feathers, lion, tiger, monkey, rabbit, deer,
  fox, duck, chicken, pig, goat, fish, butterfly, squirrel, teddy bear, toy, doll, ball, clock, mirror, shelf,
  wardrobe, stairs, balcony, chimney, gate, statue, fountain, monument, temple, barn, windmill, pier, flag, poster,
  traffic light, fire hydrant, pole, bin, fridge, oven, stove, microwave, sink, toilet, bathtub, shower, towel, tiles,
  bricks, pot, pan, kettle, jar, can, box, basket, suitcase, knife, fork, spoon, glass, tray, tablecloth, sandwich,
  cheese, meat, egg, rice, sushi, doughnut, ice cream, chocolate, tomato, banana, apple, lemon, carrot, tea, piano,
  violin, camera, keyboard, remote control, cactus, palm tree, branch, moss, island, valley, volcano, glacier, ice,
  fire, smoke, stars, horizon, rocket]

# Words that follow "the" in a request and name no thing.
abstractions: [mood, atmosphere, feel, feeling, vibe, look, style, tone, impression, effect, result, quality,
  appearance, character, spirit, soul, life, energy, emotion, intensity, strength, amount, level, balance, difference,
  same, rest, whole, middle, end, start, top, bottom, left, right, centre, side, part, moment, time, hour, day, week,
  year, season, era, past, future, weather, air, chill, heat, warmth, darkness, luminance, tint, cast, filter, edit,
  original, version, file, problem, idea, way, kind, world, story, viewer, website, power, sound, volume, magic,
  beauty, charm, overall, entire, general, main, little, big, old, new, other, first, last, usual, typical, lovely,
  ugly, terrible, fluorescent, tungsten, indoor, outdoor, ambient, artificial, make, give, seem, become, shine, gleam,
  appear, heck, hell, lot, rest of it, overall look, mids, thing, stuff, details, texture, temperature, exposure,
  contrast, sparkle, glare, gloom, drama, sun going down, situation, user, client, customer, audience, composition,
  visuals, framing, rendering, grade, grading, temp, tonality, dynamics, range, curve, histogram, gamma, gain,
  settings, slider, lightness, hue, hues, shade, richness, vibrancy, punch, depth, focus, clarity, feelings, emotions,
  senses, theme, aesthetics, presentation, output, upload, attachment, jpeg, snap, capture, location, area, zone,
  region, half, upper, lower, environment, surroundings, evening, morning, afternoon, holidays, weekend, wedding,
  party, trip, point, fact, reason, purpose, goal, best, most, max, usual way, following, above, one, ones, blog,
  feed, cover, print, album, ad, campaign, brand, cold, dark, blues, bite, edge, dullness, flatness, harshness,
  yellowness, sadness, coziness, tension, excitement, romance, joy, jump, step, gap, difference, board, front, leap,
  transition, range, purpose, reason, moment]
