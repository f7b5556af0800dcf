# Model-written once the vocabulary was fixed, and never used for tuning. Each stands under the way the photo must move.
plain:
  brighter:
    - can we get some more light in here
    - brighten the whole shot by a fair amount
    - I'd like it to look like a sunny Saturday morning
    - make it feel open, clean and full of daylight
    - increase exposure pls
    - this needs to look good on a letting agent's site
    - make it brihgter
    - give it an upbeat, sunshiny personality
    - light it as a furniture shop would
  darker:
    - turn the exposure down by a third
    - make it look like everyone has gone to bed
    - I want something shadowy and secretive
    - give it the menace of an approaching squall
    - make it fit for a ghost tour flyer
    - DARKER. MUCH DARKER.
    - pretend the only light is the moon
    - let the whole thing sink into gloom
  warmer:
    - I'd like the light to feel like melted butter
    - give me that 7pm-in-August light
    - can it feel snugger and more lived in
    - warm the colours ever so slightly
    - like an evening in a wood-panelled pub
    - turn it into an autumn memory
    - give it the baked look of southern Spain
    - we're going for a campfire mood 🔥
    - a yellowed, old-paper kind of tone
    - my sister thinks it should be cosier, and honestly I agree with her
  cooler:
    - give it the bite of a February wind
    - shift everything to the cool end
    - make it feel like a research station on the ice
    - I want a cold, corporate look
    - a blue evening mood, after the light has gone
    - make it look frostier
    - bring the white balance down to about 4000K, colder
  more_colour:
    - give the colours more oomph
    - I want it as bright and bold as a fruit market
    - saturation up please
    - make every hue glow with intensity
    - make it look like an advert for a Caribbean cruise
    - can the colours be livelier
    - inject some colour into it
  less_colour:
    - pull most of the saturation
    - I'd like a timeless greyscale version
    - keep only a whisper of colour
    - make it feel like a wet Tuesday in Glasgow
    - the mood should be grief
    - make it look like a still from a 1930s newsreel
    - go for a quiet, washed, Scandinavian-crime palette
    - desaturaet it
  more_contrast:
    - I want inky shadows and sparkling whites
    - give it a tougher, harder-hitting look
    - boost contrast a good deal
    - make it theatrical
  less_contrast:
    - wrap it in sea mist
    - take some contrast out
    - I'm after that flat matte film finish
  sharper:
    - can you make the fine detail crisper
    - add a good dose of sharpening
  softer:
    - give it a gauzy, out-of-focus romance
    - soften everything a little
negated:
  brighter:
    - it's turned out really gloomy and dim
    - you can't even tell what's in the picture, it's that dark
    - I don't like it being so dark
    - not nearly enough light
    - less like a dungeon
  darker:
    - it's all a bit too bright for my taste
    - the exposure's been pushed too far
  warmer:
    - the light in here looks so cold
    - it's got a horrible bluish look
    - this doesn't feel welcoming
    - not so icy
  cooler:
    - everything's gone yellow under those lamps
    - the warmth is overdone
    - I'd rather it wasn't so orange
  more_colour:
    - it all looks a bit washed out
    - there's hardly any colour in it
  less_colour:
    - the colours are giving me a headache
    - nowhere near as saturated, please
  less_contrast:
    - too punchy for me
  less_green:
    - why is everything greenish
other_languages:
  brighter:
    - ¿puedes darle un poco más de luminosidad?
    - 室内が暗いので明るくしたいです
    - यह तस्वीर थोड़ी अंधेरी लग रही है
    - de kamer oogt veel te donker
  darker:
    - donne-lui une atmosphère de film d'horreur
    - 한밤중에 찍은 것처럼 해주세요
    - fotoğrafı biraz daha koyu yapar mısın
  warmer:
    - es soll sich wie ein Herbstabend anfühlen
    - 这张照片感觉冷冰冰的
    - أريد أجواء دافئة ومريحة
    - dodaj trochę ciepła
  cooler:
    - a foto ficou alaranjada demais
    - пусть будет похоже на морозное утро
    - vorrei dei toni più freddi
  more_colour:
    - les couleurs manquent d'éclat
    - 色をもっとカラフルに
    - udělej barvy sytější
  less_colour:
    - 把它做成黑白照片
    - los colores son demasiado fuertes
  more_contrast:
    - das Foto braucht mehr Kontrast
content:
  - stick a parrot on his shoulder
  - can the bins be taken out of the shot
  - make it look like the kids had a pillow fight
  - she should be wearing a red scarf
  - swap the coffee for orange juice
  - I'd like the walls in sage green
  - a few sailing boats on the water would be lovely
  - get him to put his hands in his pockets
  - make grandpa look thirty again
  - bury the car under a snowdrift
  - redraw it as a woodcut
  - it's leaning to the left, level it
  - trim the edges so it fits a phone screen
  - put us in front of the Eiffel Tower
  - add the words Just Married
  - clear away the dirty dishes
  - make it look like a musician rents this flat
  - set the room up for a baby shower
  - make the cat look like it's plotting something
  - paint out the crane on the skyline
  - show the same view during the Roman Empire
  - add a cosy wood-burning stove
  - give her platinum blonde hair
  - make the cake look like someone has had a slice
  - shut the gate
  - the garden needs a pond
  - make me into a Viking
  - fill the empty shelves with plants
  - make this bathroom suitable for my elderly mother
  - add a bright yellow taxi
  - turn it ninety degrees
  - make the house look like it survived a fire
  - get her dressed for the Arctic
  - take the date off the corner
  - have smoke coming from the chimney
  - make the dog a puppy again
  - top the pizza with mushrooms
  - I want dolphins jumping out of the sea
  - make the street look like a festival is going on
  - put the sofa under the window
  - quítale las gafas
  - ajoute des oiseaux dans le ciel
  - stell eine Pflanze neben das Sofa
  - 在桌子上放一束花
  - 後ろの人を消してください
  - надень на кота шляпу
  - 하늘에 무지개를 그려줘
  - muda a cor do carro para preto
  - اجعل الرجل يجلس على الكرسي
  - rendi la casa un castello
