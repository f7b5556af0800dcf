# Model-written before the vocabulary, and never used for tuning. Each wording stands under the way the photo must move.
plain:
  brighter:
    - could you let a bit more daylight into this
    - I want the flat to look flooded with light
    - bump the exposure by about a stop
    - give it that light Scandinavian blog feel
    - as though someone had opened the curtains
    - BRIGHTEN THIS UP PLZ
    - make it ligther
    - this is going on Rightmove, make buyers want to visit
    - make it feel like a happy, carefree morning
  darker:
    - take the exposure down a notch
    - make it feel like two in the morning
    - I'm after a brooding, low-lit atmosphere
    - as if a thunderstorm were about to break
    - something out of a horror film
    - dim it right down
    - make it look like it was taken long after sundown
    - give it a sinister edge
  warmer:
    - make it feel like curling up by the fire
    - bathe it in late afternoon sun
    - I'd love a honeyed, toasty feel
    - nudge the white balance towards amber
    - make this place feel like home
    - like a crisp October walk through the woods
    - hygge vibes please 🕯️
    - as if lit only by a few tea lights
    - make it feel like a scorching day in the desert
    - give it the feel of a 1974 family album
  cooler:
    - make it feel like a frosty January morning
    - push the tones toward icy blue
    - I want to shiver when I look at it
    - give it a sterile laboratory feel
    - that moment of twilight just before the stars come out
    - drop the colour temperature a little
    - Nordic and chilly, please
  more_colour:
    - make the colours sing
    - crank the saturation
    - I want it bursting with colour
    - make it look like a tropical holiday brochure
    - richer, juicier hues
    - make the meal look mouth-watering
    - more vibrnat pls
  less_colour:
    - drain most of the colour out
    - turn this into a classic monochrome print
    - understated, earthy and restrained tones
    - like a 1940s detective picture
    - make it feel like a drizzly Monday
    - it should feel lonely and heartbroken
    - b/w
    - a bleak, hopeless mood
  more_contrast:
    - deepen the blacks and give it some bite
    - make it hit harder, really epic
    - give the tones more separation
    - cut through the haze
  less_contrast:
    - as if seen through early morning fog
    - give it milky, lifted blacks
    - flatten the tones a touch
  sharper:
    - bring out every little texture
    - make the details razor sharp
  softer:
    - a gentle soft-focus finish
    - like a half-remembered dream
negated:
  brighter:
    - I can hardly see anything in this
    - it came out way too dim
    - not so gloomy, please
    - the room isn't bright enough
    - why does it look like a cave
  darker:
    - it's so bright it hurts my eyes
    - I overexposed this one
  warmer:
    - the place feels cold and unwelcoming
    - everything has a nasty blue tinge
    - it doesn't feel cosy at all
    - less chilly
  cooler:
    - the bulbs turned everything orange
    - I don't like how yellow it is
    - not as warm
  more_colour:
    - the colours look lifeless
    - it's a bit drab, isn't it
  less_colour:
    - the colours are far too loud
    - ease off the saturation
  less_contrast:
    - the contrast is way too harsh
  less_green:
    - there's a sickly green tint over everything
other_languages:
  brighter:
    - la foto salió muy oscura
    - 写真をもう少し明るくしてください
    - सब कुछ थोड़ा और उजला कर दो
    - zdjęcie jest za ciemne
  darker:
    - mach es düsterer und bedrohlicher
    - 让它看起来像深夜
    - الصورة ساطعة أكثر من اللازم
  warmer:
    - rends l'ambiance plus chaleureuse
    - сделай поуютнее
    - 좀 더 따뜻한 느낌으로 해줘
    - deixa com cara de fim de tarde dourado
  cooler:
    - è troppo gialla
    - maak het wat koeler van kleur
    - kış sabahı gibi görünsün
  more_colour:
    - quiero colores más vivos
    - 颜色再鲜艳一些
    - die Farben sind zu blass
  less_colour:
    - passe-la en noir et blanc
    - цвета слишком кричащие
  more_contrast:
    - aumenta un po' il contrasto
content:
  - put a golden retriever on the rug
  - get rid of the people in the background
  - make it look like burglars have been through here
  - give her a pair of sunglasses
  - turn the sofa into a leather one
  - make the front door yellow
  - I want a hot air balloon in the sky
  - have him look at the camera
  - make her look ten years younger
  - cover the ground in snow
  - redo this as a pencil sketch
  - straighten the horizon
  - zoom out so I can see the whole building
  - swap the background for a beach
  - write Happy Birthday across the top
  - tidy up the mess on the table
  - make it look like a family of five lives here
  - get the room ready for Christmas
  - make the dog look like it's flying
  - erase the power lines
  - show what this street will look like in 100 years
  - add a warm blanket to the chair
  - dye his hair dark brown
  - make the plate look half eaten
  - open the window
  - there should be more trees
  - turn me into a Pixar character
  - furnish the empty bedroom
  - make it wheelchair accessible
  - place a bright red umbrella next to her
  - flip it left to right
  - the building should look abandoned and overgrown
  - dress him for a job interview
  - can you lose the watermark
  - light a fire in the fireplace
  - make the cat fatter
  - fill the glass with wine
  - a rainbow over the hills would be nice
  - make this kitchen safe for a toddler
  - move the lamp to the other corner
  - añade un gato en el sofá
  - enlève la voiture
  - setz ihm einen Hut auf
  - 把背景换成海边
  - 空に鳥を追加して
  - убери людей с фотографии
  - 자동차를 빨간색으로 바꿔줘
  - coloca flores na mesa
  - أضف قمرا إلى السماء
  - falla sorridere
