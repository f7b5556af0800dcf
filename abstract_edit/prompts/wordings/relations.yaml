# How looks bear on each other and on things, whatever the language.

# Less of the first is the second. Less of any other look is that look with a negative strength.
opposites:
  brighter: darker
  darker: brighter
  warmer: cooler
  cooler: warmer
  less_green: less_magenta
  less_magenta: less_green
  contrast: soft_contrast
  soft_contrast: contrast
  vivid: muted
  muted: vivid
  crisp: soft
  soft: crisp
  dehaze: misty
  misty: dehaze
  lift_shadows: contrast
  recover_highlights: brighter
  black_and_white: vivid
  faded_matte: vivid
  gloomy: cheerful
  melancholy: cheerful
  eerie: cheerful
  clinical: cozy
  overcast: sunny
  stormy: sunny
  night: brighter
  winter: warmer
  heat: cooler

# A request for these alone leaves nothing to guess.
corrections: [brighter, darker, warmer, cooler, less_green, less_magenta, contrast, soft_contrast, vivid, muted,
  black_and_white, sepia, lift_shadows, recover_highlights, crisp, soft, dehaze, neutral, enhance, blur_background,
  subject_pop, vignette, grain, glow, bluer, greener]

# To say that a photo is like this is to complain of it.
unwelcome: [darker, cooler, muted, soft, soft_contrast, grain, gloomy, eerie, melancholy, clinical, gritty, overcast,
  misty, faded_matte, winter]

# To say that a photo is "so" or "a bit" like this is a complaint too.
overdone: [brighter, warmer, vivid, contrast]

# These find their own subject, so they take no target.
untargeted: [listing, menu, catalogue, portrait, travel, social, editorial, blur_background, vignette]

# Hints of these are everyday words ("old", "morning"), which give way to any other hint.
vague: [enhance, dawn, golden_hour, vintage, cinematic, fresh, calm, dehaze, portrait, travel, catalogue]

# In "cosy on a cold night", these are what the cosiness shelters from.
outdoors: [cooler, winter, night, overcast, stormy]

# A living thing takes these and the corrections. Any other look would mean a new expression, age or costume.
becoming: [dramatic, moody, dreamy, fresh, golden_hour, sunny, candlelight, cinematic, portrait, social, editorial,
  catalogue, portrait_film, faded_matte, pastel, airy]
living: [person, face, eyes, dog, cat, horse, bird, animal, elephant, zebra, giraffe, cow, sheep, bear]

# The look that takes a hue away, the looks that bring it to the whole photo or as a tint, and the things that may gain it.
# A hue for any other thing is a change of that object's colour.
hues:
  blue: {less: warmer, more: cooler, suits: {sky: bluer, water: bluer}}
  green: {less: less_green, more: greener, tint: less_magenta, suits: {grass: greener, trees: greener, plants: greener, foliage: greener,
    mountains: greener, vegetables: greener}}
  yellow: {less: cooler, more: warmer, suits: {lamps: warmer}}
  orange: {less: cooler, more: warmer, suits: {sky: sunset, clouds: sunset, lamps: warmer, foliage: autumn}}
  red: {less: less_magenta, tint: warmer, suits: {sky: sunset, clouds: sunset}}
  pink: {less: less_magenta, tint: less_green, suits: {sky: sunset, clouds: sunset}}
  black: {less: brighter}
  white: {less: recover_highlights}
  other: {less: neutral}

# A look that is asked of one side of the picture, or of one thing, can become another look.
narrowed:
  shadows: {brighter: lift_shadows, darker: contrast, soft: lift_shadows, soft_contrast: lift_shadows,
    muted: faded_matte, crisp: lift_shadows, dramatic: contrast, vivid: contrast, enhance: lift_shadows, subject_pop: lift_shadows}
  highlights: {darker: recover_highlights, soft: recover_highlights, soft_contrast: recover_highlights,
    crisp: recover_highlights, enhance: recover_highlights, calm: recover_highlights}
  colours: {brighter: vivid, soft: muted, soft_contrast: muted, subject_pop: vivid, contrast: vivid, calm: muted, crisp: vivid, cheerful: vivid, dramatic: vivid,
    enhance: vivid, energetic: vivid, luxurious: vivid, faded_matte: muted, dehaze: vivid}
  light: {soft: soft_contrast, neutral: brighter}
  edges: {darker: vignette}
  background: {soft: blur_background}

# What "more" of a side of the picture is, when nothing else is said.
sides: {shadows: contrast, highlights: brighter, colours: vivid, light: brighter, edges: crisp}

# A photo has these already, so "a bluer sky" asks for no new one.
ambient: [sky, water, grass, foliage, background, foreground, skin, face, subject]

# In "warm evening sun", these name the light, not the place for it.
luminaries: [sun, moon, stars]
