# Model-written once the vocabulary was fixed, and never used for tuning. Each stands under the way the photo must move.
plain:
  brighter:
    - would you mind brightening this a little
    - I want the room to look like it gets sun all day
    - nudge the exposure upwards
    - give it a clean, luminous, gallery-like feel
    - throw a lot more light on everything
    - it's for a holiday rental ad, so make it appealing and light
    - make it brightre
    - make it feel like the first sunny day of the year
    - I'd like a happier feel to it
  darker:
    - darken everything by a stop or so
    - make it look as though night has fallen
    - go for a shadowy, after-hours mood
    - make it look like a storm is brewing
    - make it feel like a haunted house at midnight
    - drop the brightness a good bit
    - I want it murkier and more menacing
    - like the opening scene of a crime thriller
  warmer:
    - warm the picture up a smidge
    - make it feel like Sunday evening at my nan's
    - drench it in sunset light
    - I'd like the white balance a bit more yellow
    - make this feel like somewhere to hibernate
    - give it a harvest-time glow
    - like a heat haze over a dusty road in August
    - give it an aged sepia tone
    - soft lamplight mood please 🙂
    - hey! our bedroom photo is for a blog post about slow living, can you make it cozy and snug
  cooler:
    - cool the colours off slightly
    - I want it to feel like a frozen lake at dawn
    - give it a wintery cast
    - move the temperature slider to the left, colder
    - make it look sleek, chilly and high-tech
    - give it the blue of early nightfall
    - make the light feel Arctic
  more_colour:
    - really bring out the colours
    - add a load more saturation
    - I want it loud and colourful like a street parade
    - give me rich jewel colours
    - WAY MORE VIVID PLEASE!!
    - make this burger look tastier
    - perk up the colours a bit
  less_colour:
    - knock the saturation back by half
    - do it in black & white
    - I'd prefer a muted, dusty palette
    - make it feel like a grey day at the seaside in February
    - make it feel mournful
    - make it look like an old detective movie
    - let the colours fade almost to nothing
    - I want a depressing, hopeless look
  more_contrast:
    - push the contrast harder
    - give it a bold, dramatic edge
    - I want really deep blacks
    - clear away the haziness
  less_contrast:
    - shroud everything in fog
    - a flatter, lower-contrast look
    - give it a faded matte vibe
  sharper:
    - get the textures looking crisp
    - a touch more sharpness
  softer:
    - make it look soft and ethereal
    - blur the whole picture a bit
negated:
  brighter:
    - everything is so dark I can't make anything out
    - the shot's underexposed by a mile
    - it's not as bright as I hoped
    - the room looks awfully gloomy
    - a lot less dark, please
  darker:
    - this is much too light
    - the brightness is overpowering
  warmer:
    - it comes across as cold
    - there's too much blue in it
    - it isn't warm enough for a living room
    - less like a hospital ward
  cooler:
    - the walls and everything else came out yellowish
    - get that orange glow out of it
    - I don't want it this warm
  more_colour:
    - the colours are so tired and faded
    - it's not vivid enough
  less_colour:
    - the colours are too in-your-face
    - not so saturated
  less_contrast:
    - the contrast is overdone
  less_green:
    - it has a green tinge I don't like
other_languages:
  brighter:
    - aclara un poco la imagen, por favor
    - 这张图太黑了，看不清
    - la pièce paraît vraiment sombre
    - फोटो में थोड़ी और रोशनी चाहिए
  darker:
    - lass es wie mitten in der Nacht aussehen
    - 조금만 더 어둡게 부탁해요
    - de foto is veel te fel belicht
  warmer:
    - vorrei un'atmosfera più calda e intima
    - 夕暮れ時のような色にしてください
    - фотография выглядит слишком холодной
    - odayı daha sıcak ve samimi göster
  cooler:
    - kolory są zbyt ciepłe
    - quero um clima mais frio e invernal
    - اجعل الألوان أبرد قليلا
  more_colour:
    - die Farben könnten kräftiger sein
    - 让色彩更饱满
    - gjør fargene sterkere
  less_colour:
    - pásala a escala de grises
    - 彩度が高すぎます
  more_contrast:
    - ajoute un peu de contraste
content:
  - put a swan on the lake
  - can you take the lamppost out
  - make it look like we've just had a barbecue
  - give the statue a top hat
  - change the tiles to marble
  - turn his shirt orange
  - it would be great with a lighthouse in the distance
  - make the two of them face each other
  - take twenty years off me
  - make it snow heavily
  - make it look like a charcoal drawing
  - the picture is tilted, fix that
  - cut it down to just the top half
  - place the family in a forest
  - write SALE in big letters
  - get rid of all the cables behind the desk
  - make it look like a painter's studio with easels
  - get the garden ready for a children's party
  - make the baby look like she's laughing
  - paint over the number plate
  - what would this look like if it were abandoned
  - add a soft grey rug
  - give her bright green eyes
  - make the apple look rotten
  - draw the curtains
  - I need a second chair at the desk
  - make him a medieval knight
  - put some furniture in this empty room
  - make the stairs safe for a wheelchair
  - add a sunny yellow door
  - flip the photo upside down
  - make the boat look like it's sinking
  - dress the dog for winter
  - delete the timestamp
  - add steam above the soup
  - make the lawn freshly mown
  - sprinkle some parsley on top
  - could there be a plane overhead
  - make the square look like market day
  - push the bed against the other wall
  - pon una luna llena en el cielo
  - retire les passants
  - gib der Katze eine Brille
  - 把沙发换成蓝色的
  - この人を笑顔にして
  - поставь на стол вазу
  - 강아지 한 마리 넣어줘
  - tira a placa da parede
  - أزل الأسلاك من الصورة
  - aggiungi la neve sulle montagne
