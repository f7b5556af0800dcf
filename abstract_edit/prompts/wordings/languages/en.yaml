# Phrases are separated by commas. A star stands for any ending. Case, accents and hyphens do not count.
# docs/requests.md explains each section.

grammar:
  want: make, makes it more, making, turn, give, giving, want, wants, wanted, wanna, need, needs, needed, i'd like,
    would like, i'd love, would love, i'd prefer, prefer, should, must, ought, could be, could look, could feel,
    could use, could do with, can be, can it be, could it be, can this be, can we have, can i have, can i get, to be,
    to look, to feel, let's, let it, go for, going for, i'm after, looking for, aim for, aiming for, convert, change,
    transform, render, apply, set, create, pretend, imagine, simulate, mimic, emulate, evoke, recreate, shift, push,
    nudge, try, wish, hoping, would be, it'd be, so it, so that, so it's, how about, what about, edit, grade, have it,
    get it, use, lean, go, bring, be, i'm thinking, think, to make, to give, so the, we need, i need, i want,
    i'd want, feel more, look more, treat, paint it in, bathe, drench, infuse, imbue, lend, channel, let, shouldn't,
    mustn't, don't want, do not want, could stand to be, wouldn't hurt, wouldn't mind, would help, would be nice,
    would be good, would be great, i'd rather, would rather, thinks it should, wants it, wrap, soak, wash it in,
    fill it, cast it, dip, leave it looking, i'd say, ideally, suppose, till it's, until it's, till it is, until it is,
    till it looks, until it looks, would suit, would look, would make, would do, would work, would go, might help,
    might suit, is there any way, is there a way, any chance, would you mind, do you mind, is it possible,
    would it be possible, do you think you could, is there any chance
  state: is, it's, are, was, were, isn't, aren't, wasn't, doesn't, looks, feels, seems, appears, looked, felt, seemed,
    came out, come out, comes out, turned out, ended up, there's, there is, there are, has, has got, it's got,
    they're, that's, why, makes it, makes the, makes me, makes everything, made it, made the, made everything,
    made my, gives it, gave it, turned, went, got, reads, everything's, does it look, does it feel, weren't, gets,
    i look, we look, turning, casts, leaves it, left it, lighting's, photo's, picture's, room's, sky's, image's,
    light's, it was a bit, it was a little, everything's gone, it's gone, has gone, have gone, didn't, comes across,
    come across, comes off as, strikes me as
  seems: look, feel, seem, appear, have
  hedge: a bit, a little, a tad, kinda, kind of, sort of, rather, so, somewhat, still, again, how, such, cast, tinge,
    colour cast, color cast, it was a bit, it was a little
  told: i took, we took, took this, took it, i shot, shot this, snapped, i love, love the, i like, we like, we went,
    we were, i was, we had, i went, we visited, we stayed, this is my, this is our, this is from, this is a photo,
    this is a picture, here's, here is, it's from, photo from, picture from, last, yesterday, ago, already, is fine,
    is good, is great, is perfect, is ok, is okay, are fine, is nice, is lovely, good morning, good evening,
    good afternoon, good night, putting together, i'm making, i am making, we're making, it was a, it was an,
    that day, that morning, that evening, that night, was taken, taken on, taken in, taken at, taken during, i agree,
    he says, she says, they say, i guess
  too: too, overly, excessive*, overdone, overdid, overcooked, overkill, over the top, ott, don't like, do not like,
    dislike, hate, not a fan of, not keen on, can't stand, bother*, annoy*, unbearabl*, uncomfortably, painfully,
    horribly, terribly, awfully, horrible, awful, nasty, weird, weirdly, strange, strangely, odd, unnatural*,
    unwanted, ugly, than i want*, than i'd like, than it should, than in real life, than reality,
    sick of, tired of, problem, issue, too high, too strong, too intense, too much, too heavy, overwhelming,
    overpowering, distracting, distracts, hurts, to much, way to, is off, are off, hurt my eyes, hurts my eyes,
    hurt the eyes, hurts the eyes, hurting my eyes, burns my eyes, a bit much, excess, too many, don't love,
    not happy with, not sure about, ruin*, spoil*, off putting, unpleasant*, unflattering, unattractive, gross,
    hideous, icky, ridiculously, aggressively, than expected, than intended,
    than necessary, than real life, glaringly, blindingly, nuked, too far, headache*, migraine*, for my taste,
    for my liking, more than i, why does it look, why does it feel, why has, why is everything, unforgiving,
    within an inch
  less: less, fewer, not so, not as, not quite so, not quite as, not that, no longer, reduc*, decreas*, lower,
    lowered, lessen, minimi*, tone down, toned down, dial back, dial it back, dial down, pull back, scale back,
    cut back, back off, ease, ease off, ease up on, go easy on, easy on, rein in, tame, weaken, weaker, drop, cut,
    kill, counter*, cancel, offset, compensate, stop, gone, go away, undo, anti, suppress, drain, strip, curb,
    take the edge off, clear up the, knock back, pull out, suck, subtract, diminish, halve, minus, neutralise the,
    neutralize the, cut through, banish, out of it, out of the, out of this, sap, get rid, down low, soften the glare,
    dampen, temper, moderate, relieve, get away from, move away from, take down, shave, trim, wasn't so, weren't so,
    isn't so, wasn't as, wasn't quite so, didn't look so, didn't feel so, doesn't look so, doesn't feel so,
    nowhere near as, half as, ease back, take it easy, hold back, row back, compress, flatten out the, needn't,
    need not, don't need, doesn't need, narrow, less like
  down: down, go back, step back, pull
  more: more, increas*, boost*, raise, up, bump, crank, pump, amp, amplify, intensif*, extra, higher, stronger,
    strengthen, heighten, maximi*, emphasi*, accentuat*, bring out, bring back, restore, further, inject, lift,
    double, even more, keep going, lots of, plenty of, full of, bring in, let in, flood, fill with, play up, harder,
    pull up, pile, pile on, widen the gap
  not: not, no, don't, do not, never, isn't, aren't, wasn't, doesn't, shouldn't, mustn't, won't, without, avoid*,
    nothing, nor, neither, anything but, rather than, instead of, non, zero, cannot, can't, opposite of, weren't,
    hasn't, haven't, wouldn't, hardly, not at all, not exactly, far from, nowhere near, don't want, do not want,
    didn't
  lacks: enough, lack*, missing, too little, too few, too low, too weak, too subtle, is low, are low, is weak,
    insufficient*, there's no, there is no, has no, have no, hardly any, barely any, not much, short on, starved of,
    devoid of, lost its, lost their, lost all, barely notic*, no difference, can't tell, hardly chang*, barely chang*,
    nothing changed, looks the same, gets no, got no, could be more, is lacking, needs some, crying out for,
    no sense of, nowhere near enough, too small, is poor, it's not as, is not as, isn't as, are not as, aren't as,
    doesn't look as, doesn't feel as, where did all the, where has all the, where did the, is nowhere near as,
    isn't nearly as, isn't quite as, not nearly as, aren't nearly as, how low, stingy, seems to have sucked, has sucked,
    has drained
  slightly: slight*, a bit, bit, a little, little, a tad, tad, a touch, touch of, a hint, hint of, a notch, a shade,
    a smidge*, smidge*, subtly, subtle, gently, somewhat, mildly, mild, marginally, faint, faintly, barely, a hair,
    tiny, a dash, a splash, a whisper, a fraction, lightly, kinda, kind of, sort of, teeny, wee, ever so slightly,
    a pinch, a trace
  very: very, much, way, a lot, lots, lot, really, extremely, super, far, incredibly, massively, hugely, heavily,
    heavy, strongly, seriously, dramatically, drastically, significantly, considerably, ultra, insanely, max, maximum,
    as possible, totally, completely, deeply, intensely, loads, tons, crank, all the way, substantially, mega,
    extreme, strong, a load, a ton, heaps
  add: add, adding, put, insert, place, include, introduce, throw in, stick, attach, draw, generate, putting in,
    pop a, pop an, pop our, pop my
  remove: remov*, get rid of, eras*, delet*, eliminat*, take out, take away, take off, lose, losing, ditch, hide,
    edit out, cut out, wipe, photoshop out, disappear*, vanish*, clear away, clear out, wipe away
  content: replac*, swap*, substitut*, crop*, rotat*, straighten*, flip*, mirror it, mirror the, mirror this, zoom*,
    resiz*, upscal*, enlarg*, shrink*, extend*, expand*, outpaint*, inpaint*, uncrop, widen, reframe, tilt*, crooked,
    wonky, sideways, upside down, perspective, aspect ratio, 4k, 8k, transparent, bigger, larger, smaller, taller,
    shorter, fatter, thinner, slimmer, skinnier, fat, skinny, muscular, younger, bald, smile, smiles, smiling, laugh*,
    frown*, wink*, blink*, wear, wears, wearing, holding, move, relocate, watercolo*, oil painting, painting of,
    into a painting, like a painting, sketch*, drawing, cartoon*, anime, manga, comic, pixel art, illustrat*,
    caricature, 3d, lego, claymation, origami, ghibli, pixar, disney, van gogh, picasso, monet, impressionis*, cubis*,
    pop art, line art, sticker, emoji, meme, collage, watermark*, caption*, write, declutter*, tidy*, tidier, messy,
    messier, clutter*, furnish*, renovat*, redecorat*, decorat*, remodel*, repaint*, recolo*, dye, colorize,
    colourise, colourize, colorise, make it snow, let it snow, make it rain, let it rain, snowing, raining, add snow,
    add rain, add some snow, add some rain, in snow, falling snow, snowflakes, raindrops, rainbow, lightning,
    fireworks, aurora, northern lights, wrinkles, pimple*, acne, blemish*, red eye, red eyes, whiten*, makeup,
    make up, tattoo*, animate, gif, on fire, explod*, flooded street, abandoned, destroyed, lens flare, pixelat*,
    censor*, anonymi*, change the background, change background, different background, new background,
    white background, higher resolution, increase the resolution, scratch, scratches, make it wider, make it square,
    square crop, panorama, in the style of monet, suitable for, made of, wet hair, braid*, haircut, hairstyle,
    moustache, mustache, costume, disguise, steam rising, puddle*, footprints, sunbeams, god rays, sun rays,
    more stars, add stars, add clouds, snowman, just ended, just happened, just left, just finished, took place,
    taken place, taking place, aftermath, lives here, live here, lived here, was here, were here, been here,
    happened here, tore through, ripped through, swept through, passed through, has hit, just hit, after a party,
    after the party, a bite out of, a bite taken, getting married, dressed, dress up, dress him, dress her,
    dress them, dress me, look lived in, busier, busy, crowded, emptier, dress it up, smell*, taste like, sound*,
    louder, faster, hot dog*, balloon*, hot air balloon*, light a fire, light the fire*, light a candle,
    light the candle*, leaning, lopsided, slanted, level it, level the, ninety degrees, 90 degrees, 180 degrees,
    45 degrees, trim the edge*, trim the side*, trim it, redraw*, woodcut, engraving, stop light, traffic light*,
    baby shower, portrait orientation, landscape orientation, vertical, horizontal, wallpaper, border, a frame,
    background to a, kilos, kilo, pounds, lose weight, weight, smoke, tourist season, top half, bottom half, stage this,
    stage the, staging, fill in the, sold out, lurking, dress everyone, string up
  partly: snowy, snow covered, snowfall, blizzard, snowstorm, starry, underwater, turn on the lights,
    turn the lights on, switch on the lights, lights on, some snow, with snow, with rain, more snow, for christmas,
    for halloween, christmassy
  keep: keep, keeping, leave, leaving, preserv*, protect*, retain*, maintain*, spare, untouched, unchanged,
    unaffected, intact, alone, as is, as it is, as they are, the way it is, stay, stays, remain*, don't touch,
    do not touch, don't change, do not change, don't alter, do not alter, don't edit, do not edit, don't modify,
    do not modify, don't affect, don't mess with, not touch*, not chang*, not affect*, without touching,
    without changing, without affecting, without altering, hands off, ignore, skip, shouldn't change, no changes to,
    no change to
  except: except, except for, everything but, all but, anything except, apart from, other than, aside from, excluding,
    besides, save for
  only: only, just the, just on, just her, just his, just my, especially, mainly, particularly
  like: like, as if, as though, reminiscent of, style of, feel of, feeling of, look of, vibe of, mood of, inspired by,
    out of a, out of an, straight out of, resembl*, à la, as in, for a, for an, for my, for our, remind*, worthy of,
    the way, similar to, lit by, lit only by, think of, picture a, evocative of, channelling, channeling, a la,
    something from, something out of, scene from, kind you, somewhere, a place, as a, as an, as bright as, as dark as,
    as warm as, as cold as, as though it, as on, as at, as from, the kind of, the sort of, in the manner of, fit for,
    suited to, typical of, borrowed from
  from: from
  instead: instead, start over, start again, forget that, forget it, scrap that, scratch that, never mind,
    changed my mind
  natural: natural, naturally, realistic, believable, tasteful, overboard, go crazy, go mad, fake, artificial, real,
    true to life, lifelike, authentic, edited, processed, filtered, overdo, overdoing, don't overdo, unedited
  the: the, this, that, these, those, my, our, your, their, his, so the, its own
  a: a, an, some, any, another, two, three, several, few
  it: it, things, everything, them, all, wants it, made it, made everything, makes it, makes everything,
    thinks it should
  at: to, on, in, of, at, for, with, into, onto, over, across, around, behind, under, near, by, through, towards,
    toward, against, beside, next to, above, below, inside, within, throughout, between, beneath, underneath, among,
    because of, due to, thanks to
  and: and, too and, &, also, then, as well as, or, while, whilst, because, since, cos
  stop: too .
  comma: too |, too please
  but: but, though, although, however, yet, whereas
  opens: without, rather than, instead of, so that, so it, so i can, so you can, so we can, can you, could you,
    so the, to make, to give, so everything, till it's, until it's, till it is, until it is, till it looks,
    until it looks
  tone: tone, tones, toned, toning, tint, tints, tinted, tinge, tinged, cast, hue, wash, vibe, vibes, mood,
    atmosphere, ambience, ambiance, feeling, aesthetic, style, effect, filter, preset, treatment, finish, grading,
    touch, quality, character, sheen, undertone*, edge, air, weather, day, time, theme, appearance, level, levels,
    version, amount, sense, colour cast, color cast, colour grade, color grade
  filler: nice and, good and, please, pls, plz, thanks, thank you, thx, ty, cheers, hi, hello, hey, there, ok, okay,
    yes, yeah, um, uh, hmm, well, just, maybe, perhaps, possibly, kindly, can, could, would, will, you, u, i, we, me,
    us, do, does, did, s, t, d, m, ll, re, ve, as, if, possible, overall, whole, entire, general, generally, now,
    here, quite, pretty, actually, basically, honestly, simply, even, out, off, about, one, looking, ish, something,
    anything, thing, mind, sorry, help, lol, get, take, taken, dial, pull, adjust, tweak, being, been,
    stop or two, a stop, one stop, stops, percent, what, which, where, when, am, most, right, else, rest, other,
    exactly, same, almost, sure, appreciate*, great job, perfect, either, both, very much, part, parts, area, areas,
    for me, isn't it, don't you think, much appreciated, every, each, able, also very, bit of, fine, tbh, imo, asap,
    quick, quickly, properly, proper, ready, literally, definitely, probably, ideally, really need, somehow, around it, still, the heck,
    the hell, heck, practically, nearly, shade of, a couple, a couple of, notch, notches, a few notches, a few stops,
    a few degrees, degrees, step, steps, points, a few points, to nothing, by half, by a third, by a mile,
    across the board, in person, on the day, at the moment, on purpose, sorry to be a pain, a good deal, a fair bit,
    to eleven, in real life, in my opinion, if you know what i mean, that's already, it's not working, isn't working,
    this evening
  cure: fix, fixing, correct, cure, do something about, deal with, help with, sort out, rescue, repair, address, solve
  away: out, off, away, back, from, without
  take: take, pull, knock, wash, get, dial, scale, cut, bleed
  mood: feel, feels, feeling, feel of, feeling of, mood of, vibe of, evoke, evocative of, remind*, reminiscent of
  beside: under, near, by, with, for, next to, beside, against, beneath, underneath, among, because of, due to,
    thanks to
  than: than, than it, than it was, than i, than usual, than i want*, than i'd like, than it should, than in real life,
    than reality, than expected, than intended, than necessary, than real life
  aside: would help, would suit, would be, would look, would make, would do, would work, would go, might help,
    might suit, so my, so our, so people, so he, so she, so they, so everyone, so nobody, so the text, so the words,
    so it works, so it suits, so it matches, to match, to suit, if you know

asks:
  brighter: brighter, brighten*, lighter, lighten, lightened, light up, light it up, illuminate, shed some light,
    better lit, better light*, turn on the lights, turn the lights on, switch on the lights, lights on, overexpose,
    more visible, easier to see, let the sun in, let the light in, let in the light, open it up, open up, wake it up,
    lights up, more visibility, lift it, a lift, up the levels, raise the levels, lift the levels, brighten,
    lift the midtones, raise the midtones, midtones up, plus one stop, plus a stop, a stop up, up a stop,
    nice and light, make it light, lit better, lit a bit better, flooded with light, throw open the curtains,
    throw the curtains
  darker: darker, darken*, dimmer, dim down, underexpose, lights off, turn off the lights, turn the lights off,
    lights out, blacker, shroud*, into darkness, into shadow, blacken, knock a stop off, darken, lower the midtones,
    midtones down, minus one stop, minus a stop, a stop down, down a stop, behind white text
  warmer: warmer, warm up, warming, toastier, take the chill off, take off the chill, thaw*, heat it up,
    to the warm side, toward the warm side, towards the warm side, to the warmer side, toward the yellow,
    towards the yellow, toward yellow, towards yellow, toward the orange, towards the orange, toward orange,
    towards orange, toward the yellow side, towards the yellow side
  cooler: cooler, colder, cool down, cool off, chillier, icier, frostier, drop the colour temp*,
    drop the color temp*, toward the cold, towards the cold, to the cool side, to the cold side, toward the cool side,
    towards the cool side, toward the blue, towards the blue, toward blue, towards blue, toward the blue side,
    towards the blue side
  contrast: punchier, punch up, punch it up, crush the blacks, crush blacks, more shadow, more shadows, add shadows,
    add shadow, s curve, deep shadows, deeper shadows, deepen the shadows, deepen the blacks, deepen blacks,
    deeper blacks, rich blacks, richer blacks, strong shadows, true blacks, between light and dark,
    between the lights and darks, between lights and darks, between dark and light, lights lighter, darks darker,
    lights from the darks, darks from the lights, lights from darks, starker, further apart, farther apart, steeper,
    steeper tone curve
  soft_contrast: flatter, flatten*, even out, even and flat, flat and even, log footage, gentler, mellower,
    closer together
  vivid: richer, bolder, saturate, liven*, livelier, enliven, enrich, juicier, revive, bring it to life,
    bring to life, come alive, more life, some life, make it pop, make this pop, make everything pop, photo pop,
    picture pop, image pop, more pop, some pop, spice it up, jazz it up, deeper colo*, deepen the colo*,
    colours deeper, colors deeper, eye popping, pop of colo*, colours a kick, colors a kick, a kick, a boost,
    jump off the, leap off the, jump off the screen, jump off the page, leap off the screen, leap off the page
  muted: desaturate, mute, duller, paler, greyer, grayer, subdue, tone it down, tone everything down, tone this down,
    wash out, quieter, suck the life, drain the life, take the life out, subtler colo*, colours subtler,
    colors subtler, whisper of colo*, only a hint of colo*, barely any colo* left, nearly monochrome,
    hint of colour left, hint of color left, nearly grey, nearly gray, almost grey, almost gray, nearly neutral,
    calm the colo*, colours need calming, colors need calming, colours need calming down, colors need calming down
  lift_shadows: open up the shadows, open the shadows, fill light, shadow detail*, less shadow, less shadows,
    fewer shadows, lift the shadows, lift shadows, raise the shadows, raise shadows, boost the shadows, boost shadows,
    shadows up, bring up the shadows, open up shadows, bring out the shadows, pull up the shadows,
    recover the shadows, increase the shadows, details in the shadows, detail in the shadows,
    details from the shadows, detail from the shadows
  recover_highlights: highlight detail*, highlight recovery
  crisp: sharper, sharpen, crisper, crispier, clearer, unblur, deblur, clarify, into focus, tighten up, high def,
    hi def, unsharp mask, razor edges
  soft: softer, soften*, smoother, smooth out, blurrier, defocus, denoise, frosted glass, vaseline on the lens, fuzzier,
    melt the detail*, with my glasses off, without my glasses, through a veil, through gauze, smooth over, fuzz,
    edges gentler, gentler edges, melt into each other, it out of focus, melt it out of focus
  dehaze: dehaze, defog, clear the air, clear the haze, clear the fog, clear the mist
  neutral: neutralise, neutralize, colour correct*, color correct*, whiter, whites white, balance the colo*,
    fix the colo*, correct the colo*, fix colo*, correct colo*, fix the white balance, correct the white balance,
    fix white balance, fix the tint, fix the cast, remove the colour cast, remove the color cast, remove the cast,
    remove the tint, remove colour cast, remove color cast
  enhance: fix it, fix this, fix the photo, fix my photo, fix the picture, fix the image, fix the light*,
    fix the exposure, fix light*, fix exposure, correct the exposure, do your magic, work your magic, do your thing,
    surprise me, touch up, touch it up, spruce*
  black_and_white: remove the colour, remove the color, remove colour, remove color, remove all colo*,
    remove all the colo*, remove the colours, remove the colors, no colour, no color, without colour, without color,
    decolo*
  cozy: cozier, cosier, homier, comfier, snugger
  cheerful: happier, cheerier, cheer up, cheer it up, friendlier, merrier, jollier, brighten the mood,
    lighten the mood, lift the mood
  gloomy: gloomier, bleaker, drearier, grimmer, joy had been sucked, joy sucked, all the joy gone
  moody: moodier
  calm: calmer, calm down
  dreamy: dreamier
  eerie: creepier, spookier, scarier, eerier
  melancholy: sadder, lonelier
  fresh: fresher, freshen*, refresh
  luxurious: classier, fancier, posher
  gritty: grittier, edgier, grungier, rougher, tougher
  airy: airier, feel bigger, feel larger, look more spacious, room look bigger, room look larger, space look bigger
  sunny: sunnier
  overcast: cloudier
  stormy: stormier
  misty: mistier, foggier, hazier
  heat: hotter
  grain: grainier
  vintage: age it, age this, age the photo, look older, it older
  greener: lusher
  menu: tastier, yummier
  faded_matte: lift the blacks, raise the blacks, lift blacks

qualities:
  brighter: bright, brightly, brightness, exposure, well lit, luminous, luminosity, lightness, illuminat*, ev, lit up,
    luminance, brilliance, exposed, as bright as, brite
  darker: dark, darkness, darkish, dim, dimly, dimmed, dimness, shadowy, unlit, low light, pitch black, low exposure,
    low brightness, as dark as, night mode, dark mode
  warmer: warm, warmth, warmly, warmed, warmish, toasty, amber, honey*, golden tones, temperature, colour temperature,
    color temperature, colour temp, color temp, kelvin, caramel, coppery, buttery, warmest, ochre, sunbaked, tan,
    tanned, bronzed, honeyed, as warm as
  cooler: cool, cold, coldness, coolness, coldish, chilly, icy, steely, frigid, cooled, glacial, ice cold, chill,
    wintry cold, cold blooded, air conditioned, aircon, as cold as
  contrast: contrast, contrasty, contrasts, contrasted, punch, punchy, high contrast, oomph, depth, deep blacks,
    tonal range, tonal separation, snap, some bite, more bite, hard light, hard lighting,
    jump from shadows to highlights, between shadows and highlights, between the shadows and highlights,
    between highlights and shadows, between the shadows and the highlights, light to dark, dark to light,
    shadow to highlight, light and dark, lights and darks, lights and the darks, bright and dark, light and shadow,
    light and shade, hard and stark, stark and bold
  soft_contrast: low contrast, even light*, diffused, diffuse, evenly lit
  vivid: vivid*, vibran*, saturation, saturated, colourful, colorful, technicolo*, rich, richness, bold, lively,
    alive, poppy, juicy, zing, pizzazz, chroma, intensity of the colo*, colour intensity, color intensity,
    high saturation, kaleidoscop*, flamboyant, vivacious, zest, zesty, zingy, saturating, vibrant, vibrance, vivid,
    as loud as, loud as
  muted: muted, desaturated, subdued, understated, low saturation, earthy, earth tones, restrained, unsaturated,
    sober, minimalis*, dusty, toned down colo*, washed, demure, earth toned, neutral tones, neutral palette
  black_and_white: black and white, black & white, black n white, black white, b&w, b w, bw, bnw, b and w, monochrom*,
    mono, greyscale, grayscale, grey scale, gray scale, shades of grey, shades of gray, ansel adams, tri x, ilford,
    monochrome
  sepia: sepia, daguerreotype, victorian, tintype, wild west, old west, 1800s, 19th century, 1900s, 1910s, 1920s,
    brown tone*, old timey, 190*, 191*, 192*, hundred years ago, 100 years ago, century ago, hundred years old,
    100 years old
  lift_shadows: hdr, dynamic range
  crisp: sharp, sharpness, sharpening, sharpened, crisp, crispness, crispy, clarity, detail, details, detailed,
    definition, defined, texture, textures, in focus, hd, razor sharp, crystal clear, pin sharp, tack sharp
  soft: soft, softness, softly, soft focus, smooth, blur, blurred, silky, velvety, out of focus look, blurr
  neutral: white balance, wb, neutral, true colo*, accurate colo*, colour accura*, color accura*, colour balance,
    color balance
  blur_background: bokeh, depth of field, portrait mode, background blur, dof, wide aperture, shallow focus
  subject_pop: stand out, stands out, standing out, pop, pops, focus on, focal point, draw the eye, draw attention,
    attention to, spotlight*, centre of attention, center of attention, prominent, isolate, highlight the,
    highlight my, highlight her, highlight him, jump out
  vignette: vignett*, vignette
  grain: grain, film grain, grainy film, grainy look
  glow: glow, glowing, glowy, glows, bloom, halation, radiant, radiance, orton, shimmer*, shine, sparkl*, gleam*,
    glisten*, lustre, luster
  greener: lush, verdant
  cozy: cozy, cosy, coziness, cosiness, cosey, homey, homely, snug, hygge, comfy, comfortable, comforting, inviting,
    welcoming, fireside, like home, at home, homelike, cottagecore, cuddly, intimate evening, homier, snuggl*,
    curl up, curling up, cocoon*, feel at home, hospitable, lived in feel, gemütlich, hot chocolate, welcome,
    lived in, hibernat*, by the fire
  cheerful: cheerful*, cheery, cheer, happy, happiness, joy, joyful, joyous, upbeat, uplifting, optimis*, hopeful,
    positive, playful, friendly, fun, merry, jolly, carefree, light hearted, lighthearted, festive, feel good,
    sunny disposition, gleeful, bubbly, blissful, jubilant, buoyant, celebratory, spirited, perky, chirpy, lighten up,
    full of life, cheerful
  gloomy: gloom, gloomy, gloominess, bleak*, dreary, dismal, grim, depress*, miserable, desolate, hopeless*, somber,
    sombre, oppressive, glum, joyless, cheerless, funereal, dystopi*, despair*, doom, morose, dour, drear, dreich,
    downbeat, downcast, forbidding, wretched, woeful, dispirit*, end of the world
  dramatic: drama, dramatic, epic, intense, powerful, theatrical, striking, heroic, majestic, impact, impactful,
    chiaroscuro, imposing, awe*, cinematic drama, monumental, grandiose, grandeur, tension, tense, fierce, gravitas,
    breathtaking, apocalyptic sky
  moody: moody, moodiness, brooding, low key, lowkey, atmospheric, sultry, dark academia, gothic, goth, smoky,
    smouldering
  calm: calm, calming, calmness, peace, peaceful, seren*, tranquil*, relax*, soothing, zen, restful, quiet, mellow,
    meditative, chilled out, chill vibe*, laid back, placid, restorative, unhurried
  romantic: romantic, romance, tender, loving, intimate, valentine*, date night, sensual, rosy, wedding
  dreamy: dream, dreams, dreamy, dreamlike, ethereal, magical, fairy tale, fairytale, whimsical, enchant*, heavenly,
    angelic, fantasy, surreal
  eerie: eerie, creepy, spooky, scary, haunt*, horror, sinister, unsettling, ghostly, menacing, ominous, uncanny,
    nightmar*, frightening, terrifying, foreboding, threatening, evil, halloween, disturbing, chilling, macabre,
    dread, dangerous, spectral, ghoulish, hellish, demonic, cursed, unnerving, disquiet*, uneasy, unease, terror,
    fear, malevolent, wicked, villain*, the creeps, people the creeps, me the creeps, the chills, skin crawl
  melancholy: melanchol*, sad, sadness, lonely, loneliness, wistful, sorrow*, mournful, grief, heartbr*, pensive,
    bittersweet, longing, forlorn, solitude, tearful, tragic, tragedy, lonesome, forsaken, homesick, regret*,
    yearning, unhappy, heartache, mourning, isolated, isolation, melancholy
  energetic: energetic, energy, energis*, energiz*, dynamic, exciting, excitement, electric, sporty, adrenaline,
    vitality, action packed
  mysterious: myster*, enigmatic, secretive, mystical, mystic, intrigu*, suspense*, cryptic, otherworldly, mysterious
  fresh: fresh, freshness, refreshing, invigorating, breezy, minty
  luxurious: luxur*, luxe, expensive, premium, high end, upscale look, upmarket, elegan*, classy, posh, opulent,
    sophisticat*, glamorous, glam, glamour, fancy, five star, lavish, chic, refined, exclusive, luxurious, elegant
  clinical: clinical, sterile, hospital, laboratory, surgical, antiseptic, impersonal, operating theatre,
    operating room, morgue, institutional
  nostalgic: nostalgi*, memory, memories, childhood, sentimental, good old days, reminisc*, old days, throwback,
    bygone, nostalgic
  gritty: grit, gritty, grung*, edgy, rugged, hard edged, street photograph*, apocalyp*, grimy, grime, hard core,
    hardcore, badass, brutal*
  airy: airy, light and airy, bright and airy, high key, spacious, scandi*, light filled, weightless, roomy
  dawn: dawn, sunrise, daybreak, first light, early morning, sunup, crack of dawn
  midday: midday, noon, high noon, mid day, daytime, broad daylight, middle of the day, lunchtime
  golden_hour: golden hour, magic hour, golden, golden light, late afternoon, sun kissed, sunkissed, evening sun,
    evening light, low sun, afternoon sun
  sunset: sunset, sunsets, sundown, setting sun, sun is setting, sun setting, sun going down, sun goes down, afterglow
  evening: evening, early evening, in the evening, evening time
  blue_hour: blue hour, twilight, dusk, dusky, nightfall, gloaming, after sunset, after sundown, sun has gone down,
    sun has set, sun went down, late evening, after the sun
  night: night, nighttime, night time, midnight, nocturnal, moonlit, moonlight, after dark, day for night, starry,
    starlit, late night, dead of night, 1am, 2am, 3am, 4am, 1 am, 2 am, 3 am, 4 am, 10pm, 11pm, one in the morning,
    two in the morning, three in the morning, 2 in the morning, 3 in the morning, small hours, wee hours,
    witching hour, bedtime, after hours, gone to bed, is asleep, light is the moon, by the moon, light of the moon
  candlelight: candlelight, candlelit, candle light, candle lit, firelight, firelit, lamplight, lamplit, by candle*,
    lantern light, lantern lit
  sunny: sunny, sunshine, sunlit, sunlight, sun drenched, sun soaked, sun filled, more sun, some sun, nice weather,
    good weather, better weather, beautiful day, sun is shining, sun was out, sun is out, sun came out, sunnier,
    let the sun, full sun, blue skies, bright day, fine day, clear day, good day, nice day, perfect day
  overcast: overcast, cloudy, rainy, drizzl*, grey day, gray day, bad weather, sunless, wet, rain soaked, dull day,
    like rain, to rain, rain day, drizzly, showery, leaden, damp
  stormy: storm, stormy, thunder*, tempest*, hurricane, monsoon, about to pour, about to rain, downpour
  misty: mist, misty, fog, foggy, haze, hazy, haziness, pea soup*, murk, steamy, vaporous, sea mist, sea fog,
    mountain mist, morning mist, morning fog
  heat: heat, heatwave, heat wave, scorching, sweltering, blazing, desert, sun baked, sun scorched, arid, sahara,
    searing, boiling, hot
  spring: spring, springtime, springlike, april, easter
  summer: summer, summery, summertime, july, august, midsummer, tropical, mediterranean, beachy, caribbean
  autumn: autumn*, fall colo*, fall vibe*, fall feel*, fall look, fall day, like fall, fall mood, fall tones,
    fall season, it fall, in fall, in the fall, fall afternoon, fall aesthetic, october, november, harvest,
    thanksgiving, pumpkin spice, autumn
  winter: winter, wintry, wintery, wintertime, frosty, frozen, freezing, arctic, polar, january, december, february,
    snowy, snow covered, snowfall, blizzard, snowstorm, siberia*, midwinter, nordic, below zero, sub zero, subzero,
    shiver*, frost, frostbit*, see your breath, see my breath, ice age, snow day, like snow
  vintage: vintage, retro, old fashioned, old school, oldschool, antique, aged, old photo*, old picture, old film,
    look old, old postcard, 50s, 1950s, fifties, 60s, 1960s, sixties, analog, analogue, old camera, timeworn, lomo*,
    super 8, old look, 195*, 196*, 193*, 30s, 1930s, mid century, yesteryear, decades ago, decades old, years ago,
    old album, old times, olden
  seventies: seventies, 70s, 1970s, 70 s, 197*, groovy, hippie, disco, woodstock
  neon: neon, cyberpunk, synthwave, vaporwave, retrowave, blade runner, 80s, 1980s, eighties, 80 s, miami vice,
    nightclub, futuristic, sci fi, tron, 198*
  instant_film: polaroid*, instant film, instant camera, instax, instant photo, disposable camera, 90s, 1990s,
    nineties, 90 s, y2k, 199*, 2000s
  faded_matte: matte, matt, faded, fade, faded film, lifted blacks, milky blacks, vsco, hipster, indie, sun bleached,
    washed out look
  noir: noir, film noir, detective, 1940s, 40s, hitchcock, old hollywood, gangster, old movie, hard boiled, 194*
  cinematic: cinema*, teal and orange, orange and teal, teal orange, teal & orange, hollywood, blockbuster,
    movie still, film still, look cool, looks cool, cinematic
  pastel: pastel*, wes anderson, candy, cotton candy, sorbet, kawaii, macaron, barbie
  slide_film: slide film, velvia, kodachrome, ektachrome, provia, ektar, national geographic, nat geo, fujichrome
  portrait_film: portra, portrait film, kodak, fuji*, 35mm, shot on film, film look, film camera, filmic, film stock,
    film photo*, like film, cinestill
  bleach_bypass: bleach bypass, war film, war movie, saving private ryan, silver retention, skip bleach
  listing: listing, listings, real estate, estate agent*, realtor, airbnb, zillow, zoopla, mls, rental, property,
    buyers, tenants, renters, open house, sell the house, sell my house, sell this house, sell the flat, sell my flat,
    selling my house, selling our house, for rent, booking com, letting agent*, lettings, house listing, home listing,
    house sale, realty, property website, property site, property portal
  menu: menu, restaurant advert*, restaurant ad, food advert*, appetis*, appetiz*, delicious, tasty, yummy, mouthwatering, mouth watering, scrumptious, food photo*,
    food blog, cookbook, recipe, uber eats, deliveroo, doordash, hungry, good enough to eat, foodie, appetising,
    appetizing, irresistible, tempting, succulent, delectable, moreish, drool*
  catalogue: catalog*, product photo*, product shot*, product page, product listing, e commerce, ecommerce,
    online shop, online store, webshop, web shop, amazon, ebay, etsy, shopify, packshot, vinted, marketplace,
    ebay listing, etsy listing, amazon listing
  portrait: headshot*, head shot, linkedin, profile pic*, profile photo, flattering, dating, tinder, hinge, cv,
    resume, passport, portrait look, professional portrait, studio portrait, yearbook
  travel: travel*, postcard, brochure, wanderlust, guidebook, destination, tourism, tourist board, tourist brochure
  social: instagram*, insta, ig, social media, socials, tiktok, pinterest, facebook, influencer, eye catching,
    scroll stopping, thumbnail, viral, the gram
  editorial: editorial, magazine, vogue, fashion, lookbook, kinfolk, architectural digest, fine art

faults:
  brighter: underexposed, under exposed, underlit, under lit, badly lit, poorly lit, dingy, murky, can't see,
    cannot see, hardly see, barely see, hard to see, can't make out, hard to make out, barely make out,
    difficult to see, barely visible, hardly visible, cave, dungeon, poor light*, bad light*, can't really see,
    light is poor, lighting is poor, lighting is bad, too little light, unreadable, indistinct,
    on the dark side, dim side, make anything out, make out anything, need a torch, need a flashlight, coal mine
  darker: blinding*, dazzling, glaring, need sunglasses, need shades, retina*, too glaring, i need sunglasses,
    bright side, light side, so much light, so much brightness
  contrast: flat, muddy, no depth, no contrast, stuck in the midtones, blacks aren't black, no real blacks,
    no true blacks
  soft_contrast: harsh*, stark, severe, too hard
  vivid: dull, dullness, drab*, lifeless, washed out, bland, pale, colourless, colorless, boring, grey, gray, greyish,
    grayish, greyness, undersaturated, under saturated, anaemic, anemic, wishy washy, lacklustre, lackluster, insipid,
    blah, meh, uninspiring, pasty, ashen, bleached, looks dead, looks tired, look dead, look tired, look weak,
    are weak, sapped, drained, muddy colo*, wan, pallid, listless, lacks life, no life, flat colo*, colours are flat,
    colors are flat, colours look flat, colors look flat, mundane, plain, vapid, dreary colo*
  muted: oversaturat*, over saturat*, garish, gaudy, loud, lurid, radioactive, screaming, cartoonish, tacky,
    psychedelic, in your face, flashy, shouty, brash, overpowering colo*, clown*, eye watering, over vivid,
    fluorescent colo*, nuclear, colours look fake, colors look fake, colours are fake, colors are fake, so much colo*,
    scream
  recover_highlights: overexposed, over exposed, overexposure, blown out, blown, blow out, blowing out, burnt out,
    burned out, clipped, clipping, glare, hot spots, hotspots, whited out
  lift_shadows: backlit, back lit, backlight*, silhouette*, crushed, in shadow, in the shade, in the shadows,
    in shade, too deep, lost in shadow, lost in the shadow*
  crisp: blurry, blurriness, fuzzy, unsharp, out of focus, unclear, smudgy, mushy
  soft: noisy, noise, grainy, graininess, oversharpened, over sharpened, crunchy, edges are too hard
  dehaze: smog, smoggy, milky, veiled
  less_green: sickly
  neutral: colours are off, colors are off, colours look off, colors look off, colour is off, color is off,
    colours are wrong, colors are wrong, colours look wrong, colors look wrong, colours look weird, colors look weird,
    colours are weird, colors are weird, white balance is off, white balance is wrong, discolo*, colours seem off,
    colors seem off, off colour, off color
  cozy: unwelcoming, uninviting, soulless, unfriendly, inhospitable, uncomfortable, unhomely
  luxurious: cheap
  airy: cramped, stuffy, claustrophobic, poky
  fresh: stale, dated
  menu: unappetis*, unappetiz*
  enhance: amateur*, unprofessional, crap*, mediocre, looks bad, look bad, is bad, looks terrible, is terrible,
    looks rubbish, looks awful, looks horrible
  cooler: warm side, yellow side, orange side, oompa loompa, fake tan, spray tan, nicotine*, stained with tea,
    tea stained, sodium lamp*, sodium light*
  warmer: cold side, cool side, blue side, no warmth

hints:
  sunny: ☀, 🌞, 😎
  night: 🌙, 🌚, 🌃, 🌌
  winter: ❄, ☃, ⛄, 🥶, 🧊, antarctic*, alaska*, iceland*, greenland, lapland, norway, norwegian, finland, north pole,
    south pole, tundra, igloo, ski, skiing, narnia, elsa, hoth, alpine, everest, snow, canada, canadian, finnish,
    sweden, swedish, russia*
  warmer: 🔥, tungsten, incandescent, edison, whisky, whiskey, bourbon, butter, butterscotch, terracotta, toffee,
    peach*, apricot, bronze, copper, brass, maple, marmalade, toast*, bakery
  sunset: 🌅, 🌇
  candlelight: 🕯, campfire, bonfire, ember*, torchlight, torchlit, tea light*, tealight*, oil lamp*, gaslight, gaslit,
    flicker*, fairy lights, by candles
  stormy: ⛈, 🌩, squall*, gale, tornado*, cyclone, typhoon
  overcast: 🌧, ☁, ☔, london, seattle, manchester, british weather, english weather, scotland, scottish, monday*,
    glasgow, dublin, ireland, wales, portland, puddly
  spring: 🌸, 🌷, cherry blossom*, sakura, daffodil*, rebirth, renewal, new beginning*
  eerie: 👻, 🎃, 💀, ghost*, vampire*, dracula, zombie*, witch*, graveyard, cemetery, crypt, tomb, asylum, stephen king,
    tim burton, silent hill, lovecraft*, stranger things, the shining, serial killer, murder*, slasher, something bad,
    something terrible, goosebumps, lair, poe
  romantic: 💕, 🌹, love, honeymoon, first date, anniversary, paris, parisian, bridgerton, jane austen, proposal
  melancholy: 😢, 😭, goodbye, farewell, breakup, break up, missing someone, miss someone, loss, tears, cry, crying,
    hopper, emo, rainy window
  dreamy: ✨, fairy, fairies, unicorn*, wonderland, heaven, angel*, storybook, daydream*, reverie, spell, magic,
    poetic, vaseline, gauzy, floaty, trance
  summer: 🏖, 🌴, hawaii*, bahamas, maldives, bali, ibiza, greek island*, greece, santorini, riviera, amalfi,
    california*, miami, florida, poolside, seaside, june, lemonade, barbecue, picnic, paradise, surf*
  enhance: better, best, nice, nicer, good, great, improv*, enhanc*, beautiful, beautif*, prettier, look pretty,
    it pretty, stunning, amazing, awesome, gorgeous, lovely, professional*, pro, polish*, optimi*, retouch*, auto,
    attractive, appealing, presentable, wow, fantastic, high quality, balanced, balance, recover, interesting, fix,
    fixing, rescue, correct
  dawn: morning
  golden_hour: afternoon, tuscan*, provence, end of the day, end of day, sundowner*, malick, 6pm, 7pm,
    wheat field*
  brighter: daylight, visible, skylight*, showroom, floodlit, floodlight*, curtains open, opened the curtains,
    open the curtains, blinds open, switched on, beam*, greenhouse, conservatory, with flash, a flash, light it, properly lit,
    furniture shop, furniture store, operating lamp, opening the curtains
  fresh: clean, cleaner, modern, healthy, healthier, dew, dewy, mint, laundry, pristine, spotless
  dehaze: clear
  cinematic: movie, movies, film, netflix, nolan, spielberg, villeneuve, a24, hbo, music video, trailer, marvel
  vintage: old, classic, timeless, historic*, western, wild west
  calm: gentle, delicate, spa, yoga, retreat, sunday morning, lazy sunday, lullaby, harmon*, mindful*, still life,
    hush*
  vivid: carnival, fiesta, festival, bollywood, crayon*, skittles, parrot, peacock, jewel*, coral reef, holi,
    mardi gras, rio, havana, sing, singing, burst*, explosion of, riot of, lollipop*, market, bazaar, souk,
    candy shop, sweet shop, paintbox, fruit bowl, intensity
  portrait: portrait
  travel: holiday, vacation
  cozy: home, cabin, cottage, chalet, lodge, hearth, rustic, farmhouse, hug, hugs, embrace, cocoa, cup of tea,
    mulled wine, slippers, wool*, knit*, nook, nest, pub, tavern, inn, coffee shop, coffeehouse, bookshop, bookstore,
    grandma's, granny*, nana*, hobbit*, shire, by the fire, log fire, open fire, wood stove, gilmore girls, hallmark,
    safe, safer, soul, christmas*, xmas, by the stove, by the hearth, blanket fort
  cooler: ice, iceberg, glacier, fridge, freezer, refrigerator, steel, slate, metallic, aquarium, deep sea, fjord*,
    aloof, detached, menthol, twilight saga, underwater
  autumn: fall, 🍂, 🍁, september, cider, cinnamon, pumpkin*, falling leaves, fallen leaves, russet, rust, rusty tones,
    sweater weather, new england, acorn*
  catalogue: sell, selling, sale, ad, advert*, commercial, studio
  darker: eclipse, blackout, power cut, power outage, power went out, cellar, basement, underground, tunnel, abyss,
    inky, void, bunker
  heat: arizona, nevada, outback, savanna*, safari, death valley, mad max, dune, sauna, oven, furnace, dubai, morocc*,
    marrakech, mexico, texas, sweat*, breaking bad, volcan*, inferno, fiery, baked, spain, andalus*, egypt*, india,
    siesta, sicil*
  gloomy: funeral*, prison, gulag, soviet, chernobyl, wasteland, dickens*, orwell*, world has ended, recession,
    purgatory, mordor, kafka*
  moody: batman, gotham, dark knight, speakeasy, jazz, cigar*, rembrandt, fincher, thriller, crime drama,
    peaky blinders, godfather, game of thrones, old master*, serious, masculine, seductive, sexy, nocturne, back room,
    backroom, mafia, underworld, conspiracy
  dramatic: hero, heroic, caravaggio, baroque, opera, operatic, gladiator, battle, showdown, climax, legendary, lord of the rings,
    movie poster, film poster, album cover, bold statement
  cheerful: party vibe*, good vibes, good news, celebration, birthday, hope, promise, sitcom, laughter
  black_and_white: chaplin, silent film, silent movie, newspaper, newsprint, cartier bresson, schindler*, salgado,
    darkroom, newsreel*, documentary film, charcoal tones, silver gelatin, leica monochrom
  noir: casablanca, bogart, sin city, private eye, femme fatale
  neon: tokyo, arcade, rave, las vegas, vegas, times square, hong kong, akira, john wick
  gritty: urban, industrial, raw, rough, documentary, boxing, punk, fight club, war zone, warzone, photojournalis*,
    reportage, back alley
  clinical: corporate, high tech, lab, dentist*, clinic, spaceship, apple store, robotic
  airy: ikea, loft, minimal, linen, breath of air, open plan
  luxurious: million dollars, million bucks, billionaire, millionaire, penthouse, gatsby, rolex, chanel, gucci,
    champagne, ritz, royal, regal, boutique, old money, perfume
  nostalgic: family album, home movie*, grandparents*, remember*, growing up, back in the day, when i was a kid,
    when i was young
  listing: sell faster, viewing*, show home, homebuyer*, landlord, bookings, vrbo, redfin, onthemarket, rightmove
  soft: veil, gauze, stocking, soap opera, flashback

hues:
  blue: blue, bluer, bluish, blueish, blueness, cyan, teal, turquoise, azure, navy
  green: green, greener, greenish, greenness, greeny
  yellow: yellow, yellower, yellowish, yellowy, yellowness, yellowed, yellowing, jaundiced, sallow
  orange: orange, oranger, orangey, orangish, orangy, gold, brassy
  red: red, redder, reddish, redness, ruddy, flushed, sunburnt, crimson
  pink: pink, pinker, pinkish, magenta, purple, purplish, violet, lilac, lavender
  other: brown, brownish, beige, silver, blonde, blond, maroon, cream
  black: black
  white: white

things:
  whole: photo, photos, photograph, picture, pictures, pic, pics, image, images, img, shot, scene, scenery, frame,
    view, room, rooms, place, space, interior, living room, bedroom, kitchen, bathroom, dining room, lounge, office,
    house, apartment, the flat, my flat, our flat, this flat, my home, our home, the home, street, city, town,
    landscape, garden, park, setting, environment, selfie, snapshot, restaurant, cafe, exterior, hotel, shop, village,
    alley, harbour, harbor, cityscape, midtones, mids, photo's, picture's, room's, image's, hallway, corridor, hall,
    studio flat, apartment's, venue, store, bar, lobby, patio, terrace, backyard, yard, countryside, seascape,
    panorama shot, property photo, jpeg, jpg, file, visuals, composition, site, website
  light: light, lights, lighting, lit, natural light, lighting's, light's
  colours: colour, colours, color, colors, colouring, coloring, hues, palette, reds, blues, greens, yellows, oranges
  shadows: shadows, shadow, blacks, darks, dark areas, dark parts, dark bits, darker areas, darker parts,
    darkest parts, dark spots, shaded areas, shade
  highlights: highlights, whites, bright areas, bright parts, bright bits, bright spots, brightest parts,
    brighter areas
  edges: edges, corners, borders
  sky: sky, skies, heavens, sky's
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
  left half: left half, left side, left hand side, left part
  right half: right half, right side, right hand side, right part
  top half: top half, upper half, top part, upper part, top of the photo, top of the picture, top of the image
  bottom half: bottom half, lower half, bottom part, lower part, bottom of the photo, bottom of the picture,
    bottom of the image
  subject: subject, subjects, main subject, product, object, item
  person: person, people, man, men, woman, women, boy, girl, child, children, kid, kids, baby, guy, lady, him, her,
    he, she, couple, bride, groom, model, wife, husband, son, daughter, mum, mom, dad, mother, father, friend,
    friends, grandma, grandpa, everyone, myself, girlfriend, boyfriend, tourists, crowd, sister, brother, chef, cook,
    cooks, player, astronaut, leave me, make me look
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
