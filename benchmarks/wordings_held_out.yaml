# Model-written once the vocabulary was fixed, and never used for tuning. Each stands under the way the photo must move.
plain:
  brighter:
    - lighten things up a fair bit
    - I'd love more daylight in this shot
    - exposure up, about two thirds of a stop
    - make the kitchen feel bright and spacious
    - make it look like the sun just came through the clouds
    - we need it lighter for the sales brochure
    - make it briighter
    - give it a joyful, weekend sort of mood
    - as if it were taken in a photo studio with lots of lights
  darker:
    - could the whole image go a shade darker
    - make it seem like it's way past midnight
    - I want a moody, low-key version
    - give it the look of thunder on the way
    - make it properly spooky
    - reduce how much light there is
    - make it feel like a place you shouldn't be after dark
    - take it into the shadows
  warmer:
    - a little extra warmth would be lovely
    - make it feel like reading under a blanket
    - I'm going for a sundown glow
    - make the whites creamier and warmer
    - make it feel like a welcoming little inn
    - give it the tones of an autumn forest
    - make it feel like the hottest day of the year
    - like a snapshot from the mid seventies
    - amber it up 🧡
    - hi, I run a small cafe and this goes on our homepage, please make it feel warm and friendly
  cooler:
    - take it in a cooler direction
    - I want it to feel like the middle of January
    - wash it in cold blue light
    - set a lower colour temperature
    - make it feel like a walk-in freezer
    - give it a twilight tint
    - make it frosty and pale blue
  more_colour:
    - I want the colours turned right up
    - a healthy boost of vibrance
    - make it as vivid as a tropical bird
    - make the colours look richer and fuller
    - COLOURFUL PLEASE
    - make the salad look really appetising
    - give the colours some energy
  less_colour:
    - cut the saturation in half
    - I'd like a black-and-white version of this
    - go for soft, greyed-out colours
    - make it feel like it's been drizzling for a week
    - make it feel sorrowful
    - give it a hard-boiled noir treatment
    - take nearly all the colour away
    - I want it bleak as a moor in winter
  more_contrast:
    - dial up the contrast for me
    - make the lighting more dramatic and forceful
    - crush those blacks
    - remove the fogginess
  less_contrast:
    - add a layer of morning haze
    - go gentler on the contrast
    - I want the matte look that bloggers use
  sharper:
    - sharpen it so the details show
    - increase the clarity a lot
  softer:
    - give it a dreamy blur
    - I'd like it smoother and softer
negated:
  brighter:
    - it's just too dark in there
    - the picture looks dim and murky
    - there isn't enough brightness
    - I don't want such a gloomy photo
    - stop it being so dark
  darker:
    - the light is far too strong
    - it's badly overexposed
  warmer:
    - the room looks a bit cold to me
    - I can't stand the blue cast
    - it's not exactly cosy
    - make it feel less sterile and cold
  cooler:
    - the photo has come out very orange
    - take away that yellowish tint
    - a little less warm
  more_colour:
    - the colours seem really drab
    - there's not much colour here
  less_colour:
    - the saturation is way too high
    - the colours shouldn't be so bright
  less_contrast:
    - it's overly contrasty
  less_magenta:
    - everything looks slightly purple
other_languages:
  brighter:
    - ¿podrías iluminarla un poco más?
    - 照片拍得太暗了，帮忙修一下
    - das Zimmer wirkt viel zu finster
    - 사진을 훨씬 밝게 만들어 주세요
  darker:
    - je voudrais une ambiance de pleine nuit
    - تبدو الصورة مضيئة أكثر من اللازم
    - maak de foto een stuk donkerder
  warmer:
    - deixa o ambiente mais quentinho
    - もっと温もりのある写真にしたい
    - la stanza sembra troppo fredda
    - इसमें सूर्यास्त जैसी रोशनी दो
  cooler:
    - снимок слишком сильно желтит
    - nadaj zdjęciu zimowy klimat
    - renkleri biraz daha soğuk yap
  more_colour:
    - los colores se ven muy pálidos
    - rends les couleurs plus éclatantes
    - legyenek élénkebbek a színek
  less_colour:
    - 色彩不要那么浓
    - переведи в чёрно-белое
  more_contrast:
    - precisa de mais contraste
content:
  - add a fox by the hedge
  - take the traffic cones out of the road
  - make it look like we've only just moved in
  - put a party hat on the dog
  - exchange the blinds for curtains
  - make the kitchen cabinets navy
  - I'd like a campervan parked there
  - make her look towards the window
  - give me a six-pack
  - have it pouring with rain
  - convert it to an ink illustration
  - the tower looks wonky, straighten it
  - crop out the left third
  - transport us to Venice
  - add today's date at the bottom
  - remove the laundry from the bed
  - make it look like a scientist's workshop
  - lay the table for a romantic dinner for two
  - make the boy look like he's sulking
  - blank out the house number
  - show this field as a building site
  - add a fluffy white cat
  - give him dark sunglasses
  - make the bread look mouldy
  - pull the blinds down
  - there's room for an armchair there, add one
  - turn her into a mermaid
  - fill the room with antique furniture
  - make the pool safe for children
  - put a warm coat on him
  - mirror it horizontally
  - make the bike look like it was stolen and dumped
  - get the kids dressed for Halloween
  - lose the lettering on the van
  - add flames to the candles
  - make the hedge neatly trimmed
  - put an egg on the noodles
  - can we have a kite in the sky
  - make the stadium look sold out
  - shift the vase to the right
  - agrega unas montañas al fondo
  - mets une cravate au chien
  - entferne den Mülleimer
  - 让她闭上眼睛
  - 机の上の物を片付けて
  - замени яблоко на грушу
  - 벽에 그림을 걸어줘
  - coloque um barco no rio
  - ضع طائرا على الشجرة
  - togli le scritte dal muro
