# Phrases are separated by commas. A star stands for any ending. Case, accents and hyphens do not count.
# docs/requests.md explains each section.
grammar:
  want: make, makes it more, making, turn, give, giving, want, wants, wanted, wanna, need, needs, needed, i'd like, would like,
    i'd love, would love, i'd prefer, prefer, should, must, ought, could be, could look, could feel, could use, could do with,
    can be, can it be, could it be, can this be, can we have, can i have, can i get, to be, to look, to feel, let's, let it,
    go for, going for, i'm after, looking for, aim for, aiming for, convert, change, transform, render, apply, set, create,
    pretend, imagine, simulate, mimic, emulate, evoke, recreate, shift, push, nudge, try, wish, hoping, would be, it'd be,
    so it, so that, so it's, how about, what about, edit, grade, have it, get it, use, lean, go, bring, be, i'm thinking, think
  state: is, it's, are, was, were, isn't, aren't, wasn't, doesn't, looks, feels, seems, appears, looked, felt, seemed, came out,
    come out, comes out, turned out, ended up, there's, there is, there are, has, has got, it's got, they're, that's, why, makes it,
    makes the, makes me, makes everything, made it, made the, made everything, made my, gives it, gave it, turned, went, got, reads,
    everything's, does it look, does it feel
  seems: look, feel, seem, appear, have
  hedge: a bit, a little, a tad, kinda, kind of, sort of, rather, so, somewhat, still, how, such
  told: i took, we took, took this, took it, i shot, shot this, snapped, i love, love the, i like, we like, we went, we were, i was,
    we had, i went, we visited, we stayed, this is my, this is our, this is from, this is a photo, this is a picture, here's,
    here is, it's from, photo from, picture from, last, yesterday, ago, already, is fine, is good, is great, is perfect, is ok,
    is okay, are fine, is nice, is lovely, good morning, good evening, good afternoon, good night
  too: too, overly, excessive*, overdone, overdid, overcooked, overkill, over the top, ott, don't like, do not like, dislike, hate,
    not a fan of, not keen on, can't stand, bother*, annoy*, unbearabl*, uncomfortably, painfully, horribly, terribly, awfully,
    horrible, awful, nasty, weird, weirdly, strange, strangely, odd, unnatural*, unwanted, ugly, than i want*, than i'd like,
    than it should, than it was, than in real life, than reality, sick of, tired of, problem, issue, too high, too strong,
    too intense, too much, too heavy, overwhelming, overpowering, distracting, distracts, hurts, to much, way to, is off, are off
  less: less, fewer, not so, not as, not quite so, not quite as, not that, no longer, reduc*, decreas*, lower, lowered, lessen, minimi*,
    tone down, toned down, dial back, dial it back, dial down, pull back, scale back, cut back, back off, ease, ease off, ease up on,
    go easy on, easy on, rein in, tame, weaken, weaker, drop, cut, kill, fix, correct, counter*, cancel, offset, compensate, cure,
    stop, gone, go away, away, undo, do something about, deal with, help with, sort out, anti, de, un, suppress, drain, strip,
    curb, take the edge off, clear up the, rescue, knock back, pull out, suck, subtract, diminish, halve, minus, neutralise the,
    neutralize the, cut through, banish, out of it, out of the, out of this, sap, get rid
  down: down, back
  more: more, increas*, boost*, raise, up, bump, crank, pump, amp, amplify, intensif*, extra, higher, stronger, strengthen, heighten,
    maximi*, emphasi*, accentuat*, bring out, bring back, restore, further, again, plus, inject, lift, double, even more, keep going,
    lots of, plenty of, full of, bring in, let in, flood, fill with, play up, harder
  not: not, no, don't, do not, never, isn't, aren't, wasn't, doesn't, shouldn't, mustn't, won't, without, avoid*, nothing, nor,
    neither, anything but, rather than, instead of, non, zero, cannot, can't, opposite of
  lacks: enough, lack*, missing, too little, too few, too low, too weak, too subtle, is low, are low, is weak, insufficient*,
    there's no, there is no, has no, have no, hardly any, barely any, not much, short on, starved of, devoid of, lost its,
    lost their, lost all, barely notic*, no difference, can't tell, hardly chang*, barely chang*, nothing changed, looks the same
  slightly: slight*, a bit, bit, a little, little, a tad, tad, a touch, touch of, a hint, hint of, a notch, a shade, a smidge*, smidge*,
    subtly, subtle, gently, somewhat, mildly, mild, marginally, faint, faintly, barely, a hair, tiny, a dash, a splash, a whisper,
    a fraction, lightly, kinda, kind of, sort of, teeny, wee, ever so slightly, a pinch, a trace
  very: very, much, way, a lot, lots, lot, really, extremely, super, far, incredibly, massively, hugely, heavily, heavy, strongly,
    seriously, dramatically, drastically, significantly, considerably, ultra, insanely, max, maximum, as possible, totally,
    completely, deeply, intensely, loads, tons, crank, all the way, substantially, mega, extreme, strong
  add: add, adding, put, insert, place, include, introduce, throw in, stick, attach, draw, generate
  remove: remov*, get rid of, eras*, delet*, eliminat*, take out, take away, take off, lose, losing, ditch, hide, edit out, cut out,
    wipe, photoshop out, disappear*, vanish*
  content: replac*, swap*, substitut*, crop*, rotat*, straighten*, flip*, mirror it, mirror the, mirror this, zoom*, resiz*, upscal*,
    enlarg*, shrink*, extend*, expand*, outpaint*, inpaint*, uncrop, widen, wider, reframe, tilt*, crooked, wonky, sideways,
    upside down, perspective, aspect ratio, resolution, 4k, 8k, transparent, bigger, larger, smaller, taller, shorter, longer,
    fatter, thinner, slimmer, skinnier, fat, skinny, muscular, younger, bald, smile, smiles, smiling, laugh*, frown*, wink*, blink*,
    wear, wears, wearing, holding, move, relocate, watercolo*, oil painting, painting of, into a painting, like a painting, sketch*,
    drawing, cartoon*, anime, manga, comic, pixel art, illustrat*, caricature, 3d, lego, claymation, origami, mosaic, ghibli,
    pixar, disney, van gogh, picasso, monet, impressionis*, cubis*, pop art, line art, charcoal, sticker, emoji, meme, collage,
    watermark*, caption*, write, declutter*, tidy*, tidier, messy, messier, clutter*, furnish*, renovat*, redecorat*, decorat*, remodel*,
    repaint*, recolo*, dye, colorize, colourise, colourize, colorise, make it snow, let it snow, make it rain, let it rain, snowing,
    raining, add snow, add rain, add some snow, add some rain, in snow, with snow, falling snow, snowflakes, raindrops, rainbow,
    lightning, fireworks, aurora, northern lights, wrinkles, pimple*, acne, blemish*, red eye, red eyes, whiten*, makeup, make up,
    tattoo*, animate, gif, scratches, on fire, explod*, flooded street, abandoned, ruined, destroyed, broken, lens flare, pixelat*,
    censor*, anonymi*, change the background, change background, different background, new background, white background
  partly: snowy, snow covered, snowfall, blizzard, snowstorm, starry, christmas*, halloween, festive, wet, underwater, turn on the lights,
    turn the lights on, switch on the lights, lights on
  keep: keep, keeping, leave, leaving, preserv*, protect*, retain*, maintain*, spare, untouched, unchanged, unaffected, intact, alone,
    as is, as it is, as they are, the way it is, stay, stays, remain*, don't touch, do not touch, don't change, do not change,
    don't alter, do not alter, don't edit, do not edit, don't modify, do not modify, don't affect, don't mess with, not touch*,
    not chang*, not affect*, without touching, without changing, without affecting, without altering, hands off, ignore, skip,
    shouldn't change, no changes to, no change to
  except: except, except for, everything but, all but, anything except, apart from, other than, aside from, excluding, besides, save for
  only: only, just the, just on, just her, just his, just my, especially, mainly, particularly
  like: like, as if, as though, reminiscent of, style of, feel of, feeling of, look of, vibe of, mood of, inspired by, out of a, out of an,
    straight out of, resembl*, à la, as in, for a, for an, for my, for our, remind*, worthy of, the way, similar to
  from: from
  instead: instead, start over, start again, forget that, forget it, scrap that, scratch that, never mind, changed my mind
  natural: natural, naturally, realistic, believable, tasteful, overdo*, overboard, go crazy, go mad, fake, artificial, real, true to life,
    lifelike, authentic, edited, processed, filtered
  the: the, this, that, these, those, my, our, your, their, his
  a: a, an, some, any, another, two, three, several, few
  it: it, things, everything, them, all
  at: to, on, in, of, at, for, with, into, onto, over, across, around, behind, under, near, by, through, towards, toward, against,
    beside, next to, above, below, inside, within, throughout, between
  and: and, too and, &, also, then, as well as, or, while, whilst, because, since, cos
  stop: too .
  comma: too |, too please
  but: but, though, although, however, yet, whereas
  opens: without, rather than, instead of, so that, so it, so i can, so you can, so we can, can you, could you
  tone: tone, tones, toned, toning, tint, tints, tinted, tinge, tinged, cast, hue, wash, vibe, vibes, mood, atmosphere, ambience, ambiance,
    feeling, aesthetic, style, effect, filter, preset, treatment, finish, grading, touch, quality, character, sheen, undertone*, edge, air,
    weather, day, time, theme, appearance, level, levels, version, amount, sense, colour cast, color cast, colour grade, color grade
  filler: nice and, good and, please, pls, plz, thanks, thank you, thx, ty, cheers, hi, hello, hey, there, ok, okay, yes, yeah, um, uh, hmm, well, just, maybe,
    perhaps, possibly, kindly, can, could, would, will, you, u, i, we, me, us, do, does, did, s, t, d, m, ll, re, ve, as, if, possible,
    overall, whole, entire, general, generally, now, here, quite, pretty, actually, basically, honestly, simply, even, out, off, about,
    one, looking, ish, something, anything, thing, than, mind, sorry, help, lol, get, take, taken, let, dial, pull, adjust, tweak, being, been,
    stop or two, a stop, one stop, stops, percent, what, which, where, when, am, most, right, else, rest, other, exactly, same, almost, sure,
    appreciate*, great job, perfect, either, both, very much, part, parts, area, areas, for me, isn't it, don't you think, much appreciated

asks:
  brighter: brighter, brighten*, lighter, lighten, lightened, light up, light it up, illuminate, shed some light, better lit, better light*,
    turn on the lights, turn the lights on, switch on the lights, lights on, overexpose, more visible, easier to see
  darker: darker, darken*, dimmer, dim down, underexpose, lights off, turn off the lights, turn the lights off, lights out, blacker
  warmer: warmer, warm up, warming, toastier
  cooler: cooler, colder, cool down, cool off, chillier, icier, frostier
  contrast: punchier, punch up, punch it up, crush the blacks, crush blacks, more shadow, more shadows, add shadows, add shadow, s curve
  soft_contrast: flatter, flatten*, even out, gentler, mellower
  vivid: richer, bolder, saturate, liven*, livelier, enliven, enrich, juicier, revive, bring it to life, bring to life, come alive, more life,
    some life, make it pop, make this pop, make everything pop, photo pop, picture pop, image pop, more pop, some pop, spice it up, jazz it up
  muted: desaturate, mute, duller, paler, greyer, grayer, subdue, tone it down, tone everything down, tone this down, wash out, quieter
  lift_shadows: open up the shadows, open the shadows, fill light, shadow detail*, less shadow, less shadows, fewer shadows
  recover_highlights: highlight detail*, highlight recovery
  crisp: sharper, sharpen, crisper, crispier, clearer, unblur, deblur, clarify
  soft: softer, soften*, smoother, smooth out, blurrier, defocus, denoise
  dehaze: dehaze, defog, clear the air, clear the haze, clear the fog, clear the mist
  neutral: neutralise, neutralize, colour correct*, color correct*, whiter, whites white, balance the colo*, fix the colo*, correct the colo*,
    fix colo*, correct colo*, fix the white balance, correct the white balance, fix white balance, fix the tint, fix the cast,
    remove the colour cast, remove the color cast, remove the cast, remove the tint, remove colour cast, remove color cast
  enhance: fix it, fix this, fix the photo, fix my photo, fix the picture, fix the image, fix the light*, fix the exposure, fix light*,
    fix exposure, correct the exposure, do your magic, work your magic, do your thing, surprise me, touch up, touch it up, spruce*
  black_and_white: remove the colour, remove the color, remove colour, remove color, remove all colo*, remove all the colo*,
    remove the colours, remove the colors, no colour, no color, without colour, without color, decolo*
  cozy: cozier, cosier, homier, comfier, snugger
  cheerful: happier, cheerier, cheer up, cheer it up, friendlier, merrier, jollier, brighten the mood, lighten the mood, lift the mood
  gloomy: gloomier, bleaker, drearier, grimmer
  moody: moodier
  calm: calmer, calm down
  dreamy: dreamier
  eerie: creepier, spookier, scarier, eerier
  melancholy: sadder, lonelier
  fresh: fresher, freshen*, refresh
  luxurious: classier, fancier, posher
  gritty: grittier, edgier, grungier, rougher, tougher
  airy: airier
  sunny: sunnier
  overcast: cloudier
  stormy: stormier
  misty: mistier, foggier, hazier
  heat: hotter
  grain: grainier
  vintage: older, age it, age this, age the photo
  greener: lusher
  menu: tastier, yummier

qualities:
  brighter: bright, brightly, brightness, exposure, well lit, luminous, luminosity, lightness, illuminat*, ev, lit up
  darker: dark, darkness, darkish, dim, dimly, dimmed, dimness, shadowy, unlit, low light, pitch black, low exposure, low brightness
  warmer: warm, warmth, warmly, warmed, warmish, toasty, amber, honey*, golden tones, temperature, colour temperature, color temperature,
    colour temp, color temp, kelvin, caramel, coppery
  cooler: cool, cold, coldness, coolness, coldish, chilly, icy, steely, frigid, cooled, glacial, ice cold
  contrast: contrast, contrasty, contrasts, contrasted, punch, punchy, high contrast, bite, oomph, depth, deep blacks, tonal range, tonal separation, snap
  soft_contrast: low contrast, even light*, diffused, diffuse, evenly lit
  vivid: vivid*, vibran*, saturation, saturated, colourful, colorful, technicolo*, rich, richness, bold, lively, alive, poppy, juicy, zing,
    pizzazz, chroma, intensity of the colo*, colour intensity, color intensity, high saturation
  muted: muted, desaturated, subdued, understated, low saturation, earthy, earth tones, restrained, unsaturated, sober, minimalis*
  black_and_white: black and white, black & white, black n white, black white, b&w, b w, bw, bnw, b and w, monochrom*, mono, greyscale,
    grayscale, grey scale, gray scale, shades of grey, shades of gray, ansel adams, tri x, ilford
  sepia: sepia, daguerreotype, victorian, tintype, wild west, old west, 1800s, 19th century, 1900s, 1910s, 1920s, brown tone*, old timey
  lift_shadows: hdr, dynamic range
  crisp: sharp, sharpness, sharpening, sharpened, crisp, crispness, crispy, clarity, detail, details, detailed, definition, defined, texture, textures,
    in focus, hd
  soft: soft, softness, softly, soft focus, smooth, blur, blurred, silky, velvety, out of focus look
  neutral: white balance, wb, neutral, true colo*, accurate colo*, colour accura*, color accura*, colour balance, color balance
  blur_background: bokeh, depth of field, portrait mode, background blur, dof, wide aperture, shallow focus
  subject_pop: stand out, stands out, standing out, pop, pops, focus on, focal point, draw the eye, draw attention, attention to, spotlight*,
    centre of attention, center of attention, prominent, isolate, highlight the, highlight my, highlight her, highlight him, jump out
  vignette: vignett*
  grain: grain, film grain, grainy film, grainy look
  glow: glow, glowing, glowy, glows, bloom, halation, radiant, radiance, orton, shimmer*, shine, sparkl*
  greener: lush, verdant
  cozy: cozy, cosy, coziness, cosiness, cosey, homey, homely, snug, hygge, comfy, comfortable, comforting, inviting, welcoming, fireside,
    like home, at home, homelike, cabin, cottagecore, rustic, cuddly
  cheerful: cheerful*, cheery, cheer, happy, happiness, joy, joyful, joyous, upbeat, uplifting, optimis*, hopeful, positive, playful, friendly,
    fun, merry, jolly, carefree, light hearted, lighthearted, festive, feel good, sunny disposition
  gloomy: gloom, gloomy, gloominess, bleak*, dreary, dismal, grim, depress*, miserable, desolate, hopeless*, somber, sombre, oppressive, glum,
    joyless, cheerless, funereal, dystopi*, despair*, doom
  dramatic: drama, dramatic, epic, intense, powerful, theatrical, striking, heroic, majestic, impact, impactful, chiaroscuro, imposing, awe*
  moody: moody, moodiness, brooding, low key, lowkey, atmospheric, sultry, dark academia, gothic, goth, smoky, smouldering
  calm: calm, calming, calmness, peace, peaceful, seren*, tranquil*, relax*, soothing, zen, restful, quiet, mellow, meditative, stillness, chill
  romantic: romantic, romance, tender, loving, intimate, valentine*, date night, sensual, rosy, wedding
  dreamy: dream, dreams, dreamy, dreamlike, ethereal, magical, fairy tale, fairytale, whimsical, enchant*, heavenly, angelic, fantasy, surreal
  eerie: eerie, creepy, spooky, scary, haunt*, horror, sinister, unsettling, ghostly, menacing, ominous, uncanny, nightmar*, frightening,
    terrifying, foreboding, threatening, evil, halloween, disturbing, chilling, macabre, dread, dangerous
  melancholy: melanchol*, sad, sadness, lonely, loneliness, wistful, sorrow*, mournful, grief, heartbr*, pensive, bittersweet, longing, forlorn, solitude
  energetic: energetic, energy, energis*, energiz*, dynamic, exciting, excitement, electric, sporty, adrenaline, vitality, action packed
  mysterious: myster*, enigmatic, secretive, mystical, mystic, intrigu*, suspense*, cryptic, otherworldly
  fresh: fresh, freshness, refreshing, invigorating, breezy, minty
  luxurious: luxur*, luxe, expensive, premium, high end, upscale look, upmarket, elegan*, classy, posh, opulent, sophisticat*, glamorous, glam,
    glamour, fancy, five star, lavish, chic, refined, exclusive
  clinical: clinical, sterile, hospital, laboratory, lab, surgical, antiseptic, impersonal, corporate, high tech
  nostalgic: nostalgi*, memory, memories, childhood, sentimental, good old days, reminisc*, old days, throwback, bygone
  gritty: grit, gritty, grung*, edgy, raw, rugged, urban, industrial, rough, hard edged, street photograph*, documentary, apocalyp*
  airy: airy, light and airy, bright and airy, high key, spacious, scandi*, light filled, weightless, roomy
  dawn: dawn, sunrise, daybreak, first light, early morning, sunup, crack of dawn
  midday: midday, noon, high noon, mid day, daytime, broad daylight, middle of the day, lunchtime
  golden_hour: golden hour, magic hour, golden, golden light, late afternoon, sun kissed, sunkissed, evening sun, evening light, low sun, afternoon sun
  sunset: sunset, sunsets, sundown, setting sun, sun is setting, sun setting, sun going down, sun goes down, afterglow
  blue_hour: blue hour, twilight, dusk, dusky, nightfall, gloaming, after sunset, after sundown
  night: night, nighttime, night time, midnight, nocturnal, moonlit, moonlight, after dark, day for night, starry, starlit, late night
  candlelight: candlelight, candlelit, candle light, candle lit, firelight, firelit, lamplight, lamplit, by candle*, lantern light, lantern lit
  sunny: sunny, sunshine, sunlit, sunlight, sun drenched, sun soaked, sun filled, more sun, some sun, nice weather, good weather, better weather,
    beautiful day, sun is shining, sun was out, sun is out, sun came out
  overcast: overcast, cloudy, rainy, drizzl*, grey day, gray day, bad weather, sunless, wet, rain soaked, dull day
  stormy: storm, stormy, thunder*, tempest*, hurricane, monsoon
  misty: mist, misty, fog, foggy, haze, hazy, haziness
  heat: heat, hot, heatwave, heat wave, scorching, sweltering, blazing, desert, sun baked, sun scorched, arid, sahara, searing, boiling
  spring: spring, springtime, springlike, april, easter
  summer: summer, summery, summertime, july, august, midsummer, tropical, mediterranean, beachy, caribbean
  autumn: autumn*, fall colo*, fall vibe*, fall feel*, fall look, fall day, like fall, fall mood, fall tones, fall season, it fall, in fall, in the fall,
    fall afternoon, fall aesthetic, october, november, harvest, thanksgiving, pumpkin spice
  winter: winter, wintry, wintery, wintertime, frosty, frozen, freezing, arctic, polar, january, december, february, snowy, snow covered, snowfall,
    blizzard, snowstorm, siberia*, midwinter, nordic
  vintage: vintage, retro, old fashioned, old school, oldschool, antique, aged, old photo*, old picture, old film, look old, old postcard,
    50s, 1950s, fifties, 60s, 1960s, sixties, analog, analogue, old camera, timeworn, lomo*, super 8, old look
  seventies: seventies, 70s, 1970s, 70 s, 197*, groovy, hippie, disco, woodstock
  neon: neon, cyberpunk, synthwave, vaporwave, retrowave, blade runner, 80s, 1980s, eighties, 80 s, miami vice, nightclub, futuristic, sci fi, tron
  instant_film: polaroid*, instant film, instant camera, instax, instant photo, disposable camera, 90s, 1990s, nineties, 90 s, y2k
  faded_matte: matte, matt, faded, fade, faded film, lifted blacks, milky blacks, vsco, hipster, indie, sun bleached, washed out look
  noir: noir, film noir, detective, 1940s, 40s, hitchcock, old hollywood, gangster, old movie, hard boiled
  cinematic: cinema*, teal and orange, orange and teal, teal orange, teal & orange, hollywood, blockbuster, movie still, film still, look cool, looks cool
  pastel: pastel*, wes anderson, candy, cotton candy, sorbet, kawaii, macaron, barbie
  slide_film: slide film, velvia, kodachrome, ektachrome, provia, ektar, national geographic, nat geo, fujichrome
  portrait_film: portra, portrait film, kodak, fuji*, 35mm, shot on film, film look, film camera, filmic, film stock, film photo*, like film, cinestill
  bleach_bypass: bleach bypass, war film, war movie, saving private ryan, silver retention, skip bleach
  listing: listing, listings, real estate, estate agent*, realtor, airbnb, zillow, zoopla, mls, rental, property, buyers, tenants, renters, open house,
    sell the house, sell my house, sell this house, sell the flat, sell my flat, selling my house, selling our house, for rent, booking com
  menu: menu, appetis*, appetiz*, delicious, tasty, yummy, mouthwatering, mouth watering, scrumptious, food photo*, food blog, cookbook, recipe,
    uber eats, deliveroo, doordash, hungry, good enough to eat, foodie
  catalogue: catalog*, product photo*, product shot*, product page, product listing, e commerce, ecommerce, online shop, online store, webshop, web shop,
    amazon, ebay, etsy, shopify, packshot, vinted, marketplace, ebay listing, etsy listing, amazon listing
  portrait: headshot*, head shot, linkedin, profile pic*, profile photo, flattering, dating, tinder, hinge, cv, resume, passport, portrait look,
    professional portrait, studio portrait, yearbook
  travel: travel*, postcard, brochure, touris*, wanderlust, guidebook, destination
  social: instagram*, insta, ig, social media, socials, tiktok, pinterest, facebook, influencer, eye catching, scroll stopping, thumbnail, viral, the gram
  editorial: editorial, magazine, vogue, fashion, lookbook, kinfolk, architectural digest, fine art

faults:
  brighter: underexposed, under exposed, underlit, under lit, badly lit, poorly lit, dingy, murky, can't see, cannot see, hardly see, barely see, hard to see,
    can't make out, hard to make out, barely make out, difficult to see, barely visible, hardly visible, cave, dungeon, poor light*, bad light*
  darker: blinding*, dazzling, glaring
  contrast: flat, muddy, mushy, no depth
  soft_contrast: harsh*, stark, hard light*, severe, crunchy
  vivid: dull, dullness, drab*, lifeless, washed out, washed, bland, pale, colourless, colorless, boring, grey, gray, greyish, grayish, greyness, undersaturated,
    under saturated, anaemic, anemic, wishy washy, lacklustre, lackluster, insipid, blah, meh, dead, tired, uninspiring, pasty, ashen, bleached, weak
  muted: oversaturat*, over saturat*, garish, gaudy, loud, lurid, radioactive, screaming, cartoonish, tacky, psychedelic, in your face, flashy
  recover_highlights: overexposed, over exposed, overexposure, blown out, blown, blow out, blowing out, burnt out, burned out, clipped, clipping, glare,
    hot spots, hotspots, whited out
  lift_shadows: backlit, back lit, backlight*, silhouette*, crushed, in shadow, in the shade, in the shadows, in shade
  crisp: blurry, blurriness, fuzzy, unsharp, out of focus, unclear, smudgy
  soft: noisy, noise, grainy, graininess, oversharpened, over sharpened
  dehaze: smog, smoggy, milky, veiled
  less_green: sickly
  neutral: colours are off, colors are off, colours look off, colors look off, colour is off, color is off, colours are wrong, colors are wrong,
    colours look wrong, colors look wrong, colours look weird, colors look weird, colours are weird, colors are weird, white balance is off,
    white balance is wrong, discolo*, colours seem off, colors seem off, off colour, off color
  cozy: unwelcoming, uninviting, soulless, unfriendly, inhospitable, uncomfortable, unhomely
  luxurious: cheap
  airy: cramped, stuffy, claustrophobic, poky
  fresh: stale, dated
  menu: unappetis*, unappetiz*
  enhance: amateur*, unprofessional, bad, terrible, rubbish, crap*, mediocre

hints:
  sunny: ☀, 🌞, 😎
  night: 🌙, 🌚, 🌃, 🌌
  winter: ❄, ☃, ⛄, 🥶, 🧊
  warmer: 🔥
  sunset: 🌅, 🌇
  candlelight: 🕯
  stormy: ⛈, 🌩
  overcast: 🌧, ☁, ☔
  spring: 🌸, 🌷
  eerie: 👻, 🎃, 💀
  romantic: 💕, 🌹
  melancholy: 😢, 😭
  dreamy: ✨
  summer: 🏖, 🌴
  enhance: better, best, nice, nicer, good, great, improv*, enhanc*, beautiful, beautif*, prettier, look pretty, it pretty, stunning, amazing, awesome, gorgeous, lovely,
    professional*, pro, polish*, optimi*, retouch*, auto, attractive, appealing, presentable, wow, fantastic, high quality, balanced, balance, recover, interesting
  dawn: morning
  golden_hour: evening, afternoon
  brighter: daylight, visible, see
  fresh: clean, cleaner, modern, healthy, healthier
  dehaze: clear
  cinematic: movie, movies, film, netflix
  vintage: old, classic, timeless, historic*
  calm: gentle, delicate
  vivid: deep, deeper, deepen
  portrait: portrait
  travel: holiday, vacation
  cozy: christmas*, home
  cooler: underwater
  autumn: fall, 🍂, 🍁
  catalogue: sell, selling, sale, advert*, commercial, studio

hues:
  blue: blue, bluer, bluish, blueish, blueness, cyan, teal, turquoise, azure, navy
  green: green, greener, greenish, greenness, greeny
  yellow: yellow, yellower, yellowish, yellowy, yellowness, yellowed, yellowing, jaundiced, sallow
  orange: orange, oranger, orangey, orangish, orangy, gold, brassy
  red: red, redder, reddish, redness, ruddy, flushed, sunburnt, crimson
  pink: pink, pinker, pinkish, magenta, purple, purplish, violet, lilac, lavender
  other: white, black, brown, brownish, beige, silver, blonde, blond, maroon, cream

things:
  whole: photo, photos, photograph, picture, pictures, pic, pics, image, images, img, shot, scene, scenery, frame, view, room, rooms, place, space, interior,
    living room, bedroom, kitchen, bathroom, dining room, lounge, office, house, apartment, the flat, my flat, our flat, this flat, my home, our home, the home, street, city,
    town, landscape, garden, park, setting, environment, selfie, snapshot, restaurant, cafe, exterior, hotel, shop, village, alley, harbour, harbor, cityscape, midtones, mids
  light: light, lights, lighting, lit, natural light
  colours: colour, colours, color, colors, colouring, coloring, hues, palette, reds, blues, greens, yellows, oranges
  shadows: shadows, shadow, blacks, darks, dark areas, dark parts, dark bits, darker areas, darker parts, darkest parts, dark spots, shaded areas, shade
  highlights: highlights, whites, bright areas, bright parts, bright bits, bright spots, brightest parts, brighter areas
  edges: edges, corners, borders
  sky: sky, skies, heavens
  clouds: cloud, clouds
  water: water, sea, ocean, lake, river, pool, pond, waves, waterfall, canal, bay
  grass: grass, lawn, field, fields, meadow
  trees: tree, trees, forest, woods
  foliage: foliage, leaves, greenery, vegetation, bushes, hedge, hedges
  plants: plant, plants
  flowers: flower, flowers, roses, blossom, blossoms, bouquet, tulips
  mountains: mountain, mountains, hill, hills, cliffs
  sand: sand, beach
  snow: snow
  rocks: rock, rocks, stones
  ground: ground
  road: road, pavement, sidewalk, path
  sun: sun
  moon: moon
  background: background, backdrop, bg, surroundings, behind me, behind her, behind him, behind them, behind us
  foreground: foreground
  subject: subject, subjects, main subject, product, object, item
  person: person, people, man, men, woman, women, boy, girl, child, children, kid, kids, baby, guy, lady, him, her, he, she, couple, bride, groom, model,
    wife, husband, son, daughter, mum, mom, dad, mother, father, friend, friends, grandma, grandpa, everyone, myself, girlfriend, boyfriend, tourists, crowd,
    sister, brother, chef, cook, cooks, player, astronaut, leave me, make me look
  face: face, faces, cheeks
  skin: skin, skin tone, skin tones, complexion
  hair: hair, beard
  eyes: eye, eyes
  teeth: teeth
  lips: lips
  clothes: clothes, clothing, outfit
  shirt: shirt, t shirt, blouse
  dress: dress
  jacket: jacket, coat, suit
  sweater: sweater, jumper
  trousers: trousers, pants, jeans
  hat: hat, cap
  shoes: shoe, shoes
  glasses: glasses, sunglasses
  bag: bag, handbag, backpack
  dog: dog, dogs, puppy, pup
  cat: cat, cats, kitten, kitty
  horse: horse, horses
  bird: bird, birds
  elephant: elephant, elephants
  zebra: zebra, zebras
  giraffe: giraffe, giraffes
  cow: cow, cows
  sheep: sheep
  bear: bear
  animal: animal, animals, pet
  sofa: sofa, couch, settee
  chair: chair, chairs, armchair
  table: table, desk
  bed: bed
  bench: bench
  furniture: furniture
  cabinets: cabinet, cabinets, cupboards
  countertop: countertop, worktop
  wall: wall, walls
  floor: floor, floors, flooring
  ceiling: ceiling
  window: window, windows
  door: door, doors
  curtains: curtain, curtains
  rug: rug, carpet
  cushions: cushion, cushions, pillow, pillows
  blanket: blanket, blankets
  lamps: lamp, lamps, chandelier, streetlights, street lights, bulbs, lanterns
  candles: candle, candles
  fireplace: fireplace
  wood: wood, woodwork
  painting: painting, paintings, artwork
  television: tv, television, screen
  building: building, buildings, houses, facade, skyline, church, castle
  tower: tower, lighthouse
  roof: roof
  bridge: bridge
  fence: fence
  sign: sign, signs
  text: text, logo, label, lettering
  car: car, cars, vehicle
  bus: bus
  truck: truck, lorry, van
  train: train
  bicycle: bike, bicycle
  motorcycle: motorcycle, motorbike
  boat: boat, boats, ship
  aeroplane: plane, airplane, aeroplane
  umbrella: umbrella
  food: food, dish, meal, noodles, pasta, burger, steak, soup, bread, dessert
  pizza: pizza
  cake: cake
  fruit: fruit, berries, blueberries, strawberries, apples
  vegetables: vegetables, veggies, salad, broccoli
  plate: plate, plates, bowl
  cup: cup, mug, coffee
  drink: drink, wine, beer
  bottle: bottle
  teapot: teapot
  vase: vase
  guitar: guitar
  laptop: laptop, computer
  phone: phone
  book: book, books
