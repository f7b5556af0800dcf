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
  faded_matte: contrast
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
  misty, faded_matte]

# These find their own subject, so they take no target.
untargeted: [listing, menu, catalogue, portrait, travel, social, editorial, blur_background, vignette]

# Asked of a living thing, these mean another expression or age.
feelings: [cheerful, gloomy, melancholy, energetic, calm, eerie, romantic, luxurious, vintage, cozy, mysterious,
  seventies, heat, nostalgic]
living: [person, face, eyes, dog, cat, horse, bird, animal, elephant, zebra, giraffe, cow, sheep, bear]

# The look that takes a hue away, the look that brings it to the whole photo, and the things that may gain it.
# A hue for any other thing is a change of that object's colour.
hues:
  blue: {less: warmer, more: cooler, suits: {sky: bluer, water: bluer}}
  green: {less: less_green, more: greener, suits: {grass: greener, trees: greener, plants: greener, foliage: greener,
    mountains: greener, vegetables: greener}}
  yellow: {less: cooler, more: warmer, suits: {lamps: warmer}}
  orange: {less: cooler, more: warmer, suits: {sky: sunset, clouds: sunset, lamps: warmer, foliage: autumn}}
  red: {less: less_magenta, more: warmer, suits: {sky: sunset, clouds: sunset}}
  pink: {less: less_magenta, more: less_green, suits: {sky: sunset, clouds: sunset}}
  other: {less: neutral}

# A look that is asked of one side of the picture, or of one thing, can become another look.
narrowed:
  shadows: {brighter: lift_shadows, darker: contrast, soft: lift_shadows, soft_contrast: lift_shadows,
    crisp: lift_shadows, dramatic: contrast, vivid: contrast, enhance: lift_shadows, subject_pop: lift_shadows}
  highlights: {darker: recover_highlights, soft: recover_highlights, soft_contrast: recover_highlights,
    crisp: recover_highlights, enhance: recover_highlights, calm: recover_highlights}
  colours: {brighter: vivid, soft: muted, soft_contrast: muted, subject_pop: vivid, contrast: vivid, calm: muted,
    enhance: vivid, energetic: vivid, luxurious: vivid, faded_matte: muted, dehaze: vivid}
  light: {soft: soft_contrast}
  edges: {darker: vignette}
  background: {soft: blur_background}

# What "more" of a side of the picture is, when nothing else is said.
sides: {shadows: lift_shadows, highlights: brighter, colours: vivid, light: brighter, edges: crisp}

# A photo has these already, so "a bluer sky" asks for no new one.
ambient: [sky, clouds, water, grass, foliage, background, foreground, skin, face, subject]
