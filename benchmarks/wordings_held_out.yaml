# Model-written once the vocabulary was fixed, and never used for tuning. Each stands under the way the photo must move.
plain:
  brighter:
    - please lighten this one for me
    - I'd like the space to feel sunnier and more open
    - take the brightness up a couple of notches
    - make it look as if we'd shot it at lunchtime
    - get some light into it
    - we're selling the flat, so it should look its brightest
    - make it brigter
    - give it a breezy, sun-filled mood
    - it should radiate optimism
  darker:
    - bring the overall brightness down for me
    - make it look like the middle of a moonless night
    - I'm going for dark and brooding
    - make it feel like a gale is blowing in
    - I want it to give people the creeps
    - dim everything by half
    - like a back room where deals are done in whispers
    - make it look like the lamps are about to die
  warmer:
    - add a gentle golden warmth
    - make it feel like a winter evening by the stove
    - I want that last-hour-of-sunlight look
    - push it a few hundred kelvin warmer
    - make the place feel snug enough to nap in
    - give it the colours of late October
    - it should feel like a baking afternoon in Seville
    - tint it like an antique print
    - make it feel like dinner by candlelight 🍷
    - hello, this is our new lounge, could you make it look a bit more homely for my mum
  cooler:
    - give it an icy blue atmosphere
    - make it feel ten degrees colder
    - I want it to look like the depths of a Siberian winter
    - cool off the whole image
    - as cold and clean as a pharmacy
    - make it look like dusk has just settled
    - add a slight bluish tone
  more_colour:
    - make those colours really come through
    - turn the vibrance way up
    - I want it to look like a summer festival poster
    - give it deeper, more saturated tones
    - more COLOUR
    - make the dish look irresistible
    - juice up the colours
  less_colour:
    - bring the saturation right down
    - convert to mono
    - I'd like a sober, nearly grey palette
    - make it feel like a drab November afternoon
    - give it the sadness of an empty station
    - like a photo in a 1950s newspaper
    - make the colours more subdued
    - make it look grim and joyless
  more_contrast:
    - give it a strong, punchy tone curve
    - I want more drama in the light
    - add contrast, lots of it
    - get rid of that misty veil
  less_contrast:
    - make it look like a foggy harbour morning
    - bring the contrast down a touch
    - give it faded, lifted shadows like old film
  sharper:
    - sharpen up the edges
    - I'd like more clarity and texture
  softer:
    - make it soft and hazy like a daydream
    - add a slight blur
negated:
  brighter:
    - this is far too dark to use
    - the photo came out a bit dingy
    - it doesn't look bright at all
    - I hate how gloomy the room looks
    - could it be less dim
  darker:
    - there's way too much light in this
    - it's blown out everywhere
  warmer:
    - the whole thing feels frigid
    - it looks too much like a clinic
    - not quite so blue, thanks
    - the room isn't cosy enough
  cooler:
    - the lighting made it all look yellow
    - lose the orange cast
    - it's warmer than I'd like
  more_colour:
    - the colours came out really dull
    - it isn't colourful at all
  less_colour:
    - the colours are way overcooked
    - a bit less saturation
  less_contrast:
    - there's too much difference between the lights and darks
  less_magenta:
    - it has an odd pink tinge
other_languages:
  brighter:
    - esta foto está demasiado apagada y oscura
    - 帮我把照片弄亮一些
    - können Sie das Foto etwas heller machen
    - الصورة معتمة، أريدها أفتح
  darker:
    - rendi l'atmosfera più notturna
    - 全体をもう少し暗いトーンにしてほしい
    - zdjęcie wyszło zbyt jasne
  warmer:
    - j'aimerais une lumière de fin de journée
    - хочется больше тепла и уюта
    - 사진이 너무 차가워 보여요
    - maak de sfeer wat knusser
  cooler:
    - fotoğraf fazla sarı çıkmış
    - dá um ar de inverno
    - तस्वीर को ठंडा लुक दो
  more_colour:
    - haz que los colores resalten más
    - 色がくすんでいる
    - tee väreistä voimakkaammat
  less_colour:
    - bitte in Schwarzweiß umwandeln
    - les couleurs sont trop flashy
  more_contrast:
    - сделай снимок контрастнее
content:
  - add a squirrel on the fence
  - take the parked cars away
  - make it look like someone left in a hurry
  - put a baseball cap on the boy
  - replace the carpet with oak boards
  - make her jacket purple
  - I'd love some ducks on the pond
  - get them to hold hands
  - make me look ten kilos lighter
  - put a layer of snow on the roofs
  - turn this into a stained-glass window
  - rotate it a little clockwise
  - crop in tighter on the face
  - set it on a tropical island instead
  - put our company name in the corner
  - clear the toys off the floor
  - make it look like a chef works here
  - decorate the table for Easter
  - make the horse look like it's winning a race
  - remove the reflection in the window
  - show this town after a flood
  - add a golden picture frame to the wall
  - give the man grey hair
  - make the sandwich look freshly bitten
  - close the laptop
  - this room could do with a bookcase
  - turn my dog into a dragon
  - stage the flat with stylish furniture
  - make the playground safer
  - add a dark cloud of smoke
  - widen the shot to include the roof
  - make the car look like it has been in an accident
  - dress the baby as a pumpkin
  - erase my ex
  - make the tree twice as tall
  - have the cat wear a bow tie
  - put ice cubes in the drink
  - there ought to be a moon over the tower
  - make the beach look like peak tourist season
  - swap the two chairs round
  - cambia el perro por un gato
  - efface le graffiti sur le mur
  - mach aus dem Haus ein Schloss
  - 给她加一副耳环
  - テーブルの上にケーキを置いて
  - дорисуй корабль на горизонте
  - 뒤에 있는 차를 없애줘
  - tira o poste da foto
  - मेज़ पर एक किताब रख दो
  - fagli indossare una cravatta
