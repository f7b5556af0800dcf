# Model-written wordings that the vocabulary and its thresholds are tuned on.
plain:
  brighter: [make it brighter, lighten the picture a little, "more light, please", open it up so it feels sunlit, turn the brightness up,
    let the sun in, I need to be able to see what's in the corners, make it light and airy, raise the exposure half a stop, brigther please,
    make it look like the middle of the day, get it ready for a property website, make the room feel bigger and lighter, make it cheerful,
    make it feel like a good day, "☀️", can you illuminate the scene a little better, make this dark photo brighter, give it a high-key look,
    make it feel hopeful and full of promise, like a showroom with huge skylights, it needs more light, wake this photo up with some daylight,
    "Hi! I took this last winter at my grandma's place and I love it, but could you make it a little brighter? Thanks so much", exposure +1,
    make it look like every lamp is switched on, pump up the luminance]
  darker: [darker, lower the brightness, turn the lights down low, make it look like midnight, make it moody, make it feel ominous, darkr,
    bring the exposure down, make it spooky, like a scene from a Batman film, make it feel like the power went out, give it a low-key feel,
    make it look like the dead of night, as if a storm is rolling in, make it feel like a vampire's lair, shroud it in shadow, "🌙", day to night,
    make it feel like something bad is about to happen, a speakeasy at closing time, plunge it into darkness, make it look like 3am,
    I want it dark, make it feel dark and mysterious, knock a stop off, give it a Stephen King vibe]
  warmer: [warm it up, add warmth, make it cozier, golden hour please, make it feel like autumn, give it a sunset glow, make it more inviting,
    like a log cabin on a cold night with the stove lit, make it feel like a hug, wamrer, give it a Tuscan afternoon feel, more amber,
    make it feel like hot chocolate and blankets, I want a candlelit dinner mood, shift the white balance warmer, make it look like 1975,
    make it feel like the end of a long summer day, "🔥 cozy 🔥", give it a sun-kissed look, turn this cold room into a snug one, sepia,
    like grandma's kitchen on a Sunday, raise the colour temperature, make it look like Arizona in July, add a golden tint, make it more orange,
    "so I'm putting together an album for my parents, they have been married forty years, and I'd love this one to feel warm and nostalgic",
    make it feel like falling leaves and cider, lit by old tungsten bulbs, make it somewhere I'd want to curl up with a book]
  cooler: [cool it down, make it colder, make it feel like winter, add a blue tint, make it feel like Antarctica, give it a moonlit look,
    make it look like the blue hour, lower the temperature, icy tones, make it feel like you can see your breath, "❄️", make it bluer,
    like an operating theatre, make it feel freezing, give it a Nordic crime drama chill, COLDER, cool the whole thing down a bit,
    make it feel like the inside of a fridge, I want it to feel cold, steel blue grade, like a morning in Iceland, make it feel below zero]
  more_colour: [make it pop, more vivid, boost the colours, make the colors pop, saturate it, make it more colourful, give the colours a kick,
    make it look like a carnival of colour, bring the colours to life, turn up the vibrance, more saturaton, make the food look delicious,
    make it look like a postcard, I want eye-popping colour, like Velvia, make it Instagram-worthy, intensify the hues, brighter colours,
    add some colour, make it as colourful as a parrot, make the colours deeper, give it more zest]
  less_colour: [desaturate it, black and white, mute the colours, make it grayscale, tone down the colours, like a rainy Sunday, make it sad,
    make it gloomy, take the colour out, film noir, make it feel like a funeral, turn the saturation down, like an old newspaper photo, B&W pls,
    softer colours, make it feel like the world has ended, wash the colour away, make it look overcast, like London in November drizzle,
    make it dull and grey, suck the life out of it, like a Charlie Chaplin film, make it feel like missing someone, quiet colours]
  more_contrast: [more contrast, make it punchier, make it dramatic, add some drama, deeper blacks, make the darks darker and the lights lighter,
    make it gritty, remove the haze, increase the contrats, give it more depth, make it bold and intense, like a boxing poster, stronger shadows]
  less_contrast: [lower the contrast, make it foggy, give it a matte finish, add some mist, make it look faded, soften the light, low contrast please,
    like a pea-souper, make the tones gentler, turn the contrast down]
  sharper: [sharpen it, make it crisper, more detail, add clarity, make it tack sharp, I want to see every hair, enhance the texture]
  softer: [make it dreamy, soften it, make it softer, smooth it out, like a fairy tale, like vaseline on the lens, add a soft glow, make it a bit blurry]
negated:
  brighter: [too dark, it's too dark, it's underexposed, less dark, not so dark, I can't see a thing, the photo is dark, it's a bit dark, not bright enough,
    it isn't very bright, it feels gloomy, less depressing, there's not enough light, the lighting is poor, it looks like a dungeon, way to dark,
    I don't want it so dark, the shadows are too deep, her face is lost in shadow, it's darker than it should be, fix the darkness, so dim,
    the exposure is too low, it shouldn't be this dark, make it less sad, get rid of the gloom, it's like I shot it in a coal mine, this room gets no light,
    I wish it weren't so dark, it lacks light]
  darker: [too bright, it's overexposed, less bright, not so bright, the highlights are blown, it's blinding, there's too much light, the exposure is too high,
    it's not dark enough, I need sunglasses to look at this, don't want it this bright, it's a bit bright, the whites are burnt out]
  warmer: [it feels cold, too blue, less cold, not so cold, it's too cool, not warm enough, it lacks warmth, remove the blue cast, it looks like a hospital,
    it feels sterile, it isn't cozy, take the chill off, it's not very inviting, everyone looks frozen, the whites look bluish, less clinical,
    stop it looking so icy, it has no warmth, I hate how cold it looks, it doesn't feel like home]
  cooler: [too yellow, too warm, less orange, remove the yellow cast, it's very yellow, not so orange, the tungsten light made everything yellow, less warmth,
    get rid of the orange tint, it looks like it was dipped in tea, the white balance is too warm, tone down the warmth, it's not cool enough,
    dial back the golden tones, no yellow tint please, take some of the warmth out]
  more_colour: [it looks dull, the colours are washed out, too grey, not colourful enough, it's so bland, the colors are too muted, less drab, it lacks colour,
    the saturation is too low, the colours are weak, it's too pale, the colours don't pop, there's no life in it, it looks faded]
  less_colour: [too saturated, less colourful, the colours are too strong, it's oversaturated, not so vivid, the colours hurt my eyes, too much colour, it's garish,
    it looks like a clown threw up on it, the colours are over the top, less vibrant, don't make it so colourful]
  more_contrast: [it looks flat, too hazy, not enough contrast, it lacks punch, it's foggy, the contrast is too low, less flat, it has no depth]
  less_contrast: [too much contrast, too harsh, less contrasty, the light is too hard, not so punchy]
  sharper: [it's blurry, too soft, not sharp enough, it's a little fuzzy]
  softer: [too sharp, less crisp, it's oversharpened]
  less_green: [too green, remove the green cast, the fluorescent lights made it greenish]
  less_magenta: [too pink, there's a magenta cast, it looks purple]
other_languages:
  brighter: [hazla más clara, está demasiado oscura, dale más luz, rends-la plus lumineuse, c'est trop sombre, éclaircis un peu la photo, mach es heller,
    das Bild ist zu dunkel, nicht so dunkel bitte, deixe a foto mais clara, está muito escura, rendila più luminosa, è troppo buia, сделай светлее,
    слишком темно, фото тёмное, 调亮一点, 太暗了, 照片有点暗, 不够亮, 明るくして, 暗すぎる, 写真が暗いです, 더 밝게 해주세요, 너무 어두워요,
    اجعلها أكثر إشراقا, الصورة مظلمة جدا, इसे और चमकदार बनाओ, फोटो बहुत डार्क है, maak het lichter, het is te donker, daha aydınlık yap, çok karanlık,
    rozjaśnij zdjęcie, gör bilden ljusare, bilden är för mörk, buat lebih terang, зроби світліше, làm cho ảnh sáng hơn, il manque de lumière, no se ve nada]
  darker: [más oscuro, que parezca de noche, assombris l'image, c'est trop lumineux, etwas dunkler, es ist viel zu hell, escureça um pouco, rendila più cupa,
    сделай темнее, слишком светло, 暗一点, 太亮了, 夜のようにして, 明るすぎます, 어둡게 해줘, اجعلها أغمق, रात जैसा बना दो, maak het donkerder, biraz karart,
    przyciemnij, gör den mörkare, dale un aire de película de terror, 不要这么亮]
  warmer: [hazlo más acogedor, se ve muy fría, tonos más cálidos, plus chaud, c'est trop froid, ambiance coucher de soleil, mach es gemütlicher, es wirkt kalt,
    wärmere Farben bitte, mais aconchegante, più calda, atmosfera autunnale, сделай теплее, слишком холодно, 温馨一点, 色调暖一些, 暖かい雰囲気にして,
    夕焼けっぽくして, 아늑하게 만들어줘, اجعلها أكثر دفئا, इसे थोड़ा गर्म टोन दो, maak het gezelliger, daha sıcak yap, ocieplij kolory, zrób bardziej przytulnie,
    gör det mysigare, menos azul, 太冷了, pas assez chaleureux, buat lebih hangat]
  cooler: [más frío, demasiado amarilla, trop jaune, ambiance hivernale, kühler bitte, zu gelb, entferne den Gelbstich, menos laranja, più fredda, сделай холоднее,
    слишком жёлтое, 太黄了, 冷色调, 冬っぽくして, 黄色すぎる, 차가운 느낌으로, 너무 노래요, اجعلها باردة, सर्दियों जैसा बनाओ, te geel, daha soğuk tonlar, za żółte,
    moins chaud, weniger warm, 黄ばみを取って]
  more_colour: [más color, los colores están apagados, des couleurs plus vives, c'est fade, kräftigere Farben, cores mais vibrantes, colori più vivaci, сделай цвета ярче,
    提高饱和度, もっと鮮やかに, 색감을 더 선명하게, ألوان أكثر حيوية, रंगों को और जीवंत बनाओ, meer kleur, renkleri canlandır, bardziej nasycone kolory]
  less_colour: [en blanco y negro, menos saturación, trop saturé, schwarz-weiß, weniger bunt, preto e branco, bianco e nero, сделай чёрно-белым, 变成黑白, 降低饱和度,
    モノクロにして, 彩度を下げて, 흑백으로 바꿔줘, أبيض وأسود, ब्लैक एंड व्हाइट कर दो, zwart-wit, siyah beyaz yap, czarno-białe, que se vea triste, comme un dimanche pluvieux]
  more_contrast: [más contraste, plus dramatique, mehr Kontrast, добавь контраста, 增加对比度, コントラストを上げて, 대비를 높여줘]
  less_contrast: [moins de contraste, zu viel Kontrast, 对比度太高, убавь контраст]
  sharper: [más nítida, schärfer, está borrosa, сделай чётче, 更清晰]
content: [add a dog, remove the car, make it look like a party just ended, make him smile, make it snow, turn it into a watercolour, crop it, make the car red,
  put a vase on the table, add a dark horse, remove the yellow car, paint the walls blue, give the cat a hat, replace the sky with a galaxy, make the tractor green,
  add a cozy armchair, make her happier, make the dog look sad, make it look like a child lives here, make the room look lived in, turn the cat into a tiger,
  make it look like an earthquake hit, add a sunset behind a new mountain range, close his eyes, let the man hold a sword, have the woman sit down,
  change the shirt to green, make the grass into sand, put some people on the beach, I want a pool in the garden, can we have a bigger window,
  make it look like a Van Gogh, stage the room with modern furniture, prepare the table for a dinner party, make the house look haunted by adding ghosts,
  make this suitable for a dog, what if it was built of glass, show it from above, make the bed, wash the dishes, cut the pizza into slices, take a bite out of it,
  give him a moustache, make the street busy, empty the shelves, make the tree lose its leaves, add bright stars, put a cold beer on the table,
  turn the horse around, make the child older, get the trash can out of the picture, there's a stranger behind me that I don't want, lose the fence,
  add my logo, make it square, make the sofa velvet, make the floor wooden, let there be a boat on the lake, a cat sleeping on the couch, more flowers,
  fewer cars, no people, make the man angry, make it look like he just ran a marathon, make the meal vegan, make the kitchen look like someone has been baking,
  make it a birthday party, set the table for four, put us in Paris, make her hair curly, turn the lamp into a plant, he should be waving, make the wall black,
  add a glowing sword, give the dog blue eyes, make the bus a vintage tram, add a winter coat, put a summer dress on her, make it look like nobody has cleaned for a year,
  make the zebra pink, change the season by adding piles of leaves, park a Ferrari outside, get the elephant to raise its trunk, make this office more ergonomic,
  pon un perro, quita a la gente, haz que sonría, pinta la pared de azul, ajoute un chapeau, supprime le panneau, rends la voiture rouge, füge einen Baum hinzu,
  entferne das Auto, mach das Sofa grün, adicione um cachorro, aggiungi una barca, togli la sedia, добавь собаку, сделай машину синей, 加一只猫, 去掉路人, 让他笑,
  犬を追加して, 電線を消して, 고양이를 추가해줘, 사람을 지워줘, احذف السيارة, एक कुत्ता जोड़ो, voeg een hond toe, arabayı kaldır, dodaj psa, lägg till en hund,
  asdfghjkl, qwe rty uiop, what is the capital of France, banana, "12345", lorem ipsum dolor sit amet, tell me a joke, "???", hello, the quick brown fox jumps over the lazy dog,
  how do I reset my password, blorp the fnargle, purple monkey dishwasher, what's in this photo, order me a pizza, make it flibbertigibbet, xkcd zzz, seven times eight]
