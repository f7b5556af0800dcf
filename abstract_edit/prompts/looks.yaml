# What each look does to the whole frame and to each sort of entity.
#
# aims     are measured (looks/measures.py), so they adapt to the photo. `{to: 40, by: [-25, -8]}` moves a measure
#          to the reading 40, but by a step of no less than -8 and no more than -25. A bare number is a fixed step.
#          Steps in brightness, contrast, colour, saturation, texture and sharpness are percentages.
# sliders  are fixed settings of the editor's controls (editors/grade/controls.py).
#
# An ordinary daylight photo reads about: brightness 48, contrast 25, blacks 9, shadows 24, whites 90,
# warmth 1, tint 0, colour 6. A room under household bulbs has a warmth of 10.

parts:
  rich_blacks: &rich_blacks {to: 6, by: [-8, 0]}
  clean_whites: &clean_whites {to: 94, by: [0, 16]}
  true_tint: &true_tint {to: 0, by: [-0.8, 1.1]}

  # Subjects
  lifted: &lifted {aims: {prominence: {to: 25, by: [4, 11]}}, sliders: {clarity: 0.15, contrast: 0.1, sharpness: 0.15}}
  radiant: &radiant
    aims: {prominence: {to: 20, by: [4, 10]}, richness: 8}
    sliders: {clarity: 0.2, contrast: 0.14, sharpness: 0.2}
  spotlit: &spotlit {aims: {prominence: {to: 70, by: [20, 26]}}, sliders: {clarity: 0.15, contrast: 0.1}}
  smooth_skin: &smooth_skin {aims: {brightness: 5}, sliders: {clarity: -0.25}}
  tasty: &tasty {aims: {richness: 18}, sliders: {clarity: 0.22, sharpness: 0.2, shadows: 0.15}}

  # Backgrounds
  quiet: &quiet
    aims: {prominence: {by: [-16, -16], via: midtones}}
    sliders: {saturation: -0.1, clarity: -0.25}
  dimmed: &dimmed {aims: {prominence: {by: [-24, -24], via: midtones}}, sliders: {highlights: -0.2}}
  mellow: &mellow
    aims: {prominence: {by: [-22, -22], via: midtones}}
    sliders: {warmth: 0.3, clarity: -0.2, glow: 0.2, highlights: -0.15, blue_saturation: -0.25}
  faded: &faded {aims: {richness: -18}, sliders: {warmth: 0.18, midtones: -0.12, blacks: 0.08, clarity: -0.25,
    sharpness: -0.4}}

  # Skies
  blue_sky: &blue_sky
    spares_blank: true
    aims: {blueness: {to: 12, by: [3, 7], needs: -1}, brightness: {to: 68, by: [-16, 0]}}
    sliders: {tint: -0.1, clarity: 0.3, blue_saturation: 0.25, blue_lightness: -0.15}
  clear_sky: &clear_sky
    spares_blank: true
    aims: {blueness: {to: 10, by: [2, 5], needs: -0.5}, brightness: {to: 64, by: [-16, -3]}}
    sliders: {tint: -0.07, clarity: 0.4, blue_saturation: 0.2, blue_lightness: -0.15}
  heavy_sky: &heavy_sky
    aims: {brightness: {to: 45, by: [-50, -28]}}
    sliders: {midtones: -0.6, contrast: 0.3, top_exposure: -0.35, clarity: 0.75, blue_saturation: -0.2}
  dim_sky: &dim_sky
    aims: {brightness: {to: 46, by: [-42, -22]}}
    sliders: {midtones: -0.45, contrast: 0.15, clarity: 0.5}
  old_sky: &old_sky
    aims: {brightness: {to: 66, by: [-18, -6]}}
    sliders: {clarity: 0.3, warmth: 0.15, top_warmth: -0.35, top_exposure: -0.2}

  # Other entities
  glowing: &glowing {aims: {lamplight: 25}, sliders: {glow: 0.6, highlights: 0.3, light_pool: 0.35}}
  lit: &lit {aims: {lamplight: 22}, sliders: {glow: 0.5, highlights: 0.4, light_pool: 0.35}}
  lush: &lush {aims: {richness: 14}, sliders: {green_hue: 0.1, yellow_hue: 0.12, midtones: 0.1, clarity: 0.12}}
  deep_green: &deep_green {aims: {richness: -16}, sliders: {green_hue: 0.25, green_lightness: -0.25}}
  old_green: &old_green {aims: {richness: -14}, sliders: {green_hue: -0.2}}
  blue_water: &blue_water {aims: {blueness: {to: 10, by: [1.5, 4], needs: 0}}, sliders: {clarity: 0.2, blue_hue: -0.12}}
  honey: &honey {aims: {richness: 10}, sliders: {clarity: 0.25, warmth: 0.08}}
  sunlit_walls: &sunlit_walls {aims: {prominence: 11}, sliders: {clarity: 0.3, contrast: 0.12, highlight_warmth: 0.15,
    vibrance: 0.15}}
  looming: &looming {aims: {prominence: 12}, sliders: {clarity: 0.35, contrast: 0.2}}
  window_view: &window_view {aims: {prominence: -6}, sliders: {highlights: -0.3}}

  # Sets of them
  daylight: &daylight
    {sky: *blue_sky, foliage: *lush, water: *blue_water, food: *tasty, wood: *honey, buildings: *sunlit_walls,
      subject: *radiant}
  polish: &polish {<<: *daylight, sky: *clear_sky}
  low_key: &low_key {sky: *heavy_sky, buildings: *looming, foliage: *deep_green, lamps: *glowing, subject: *spotlit,
    background: *dimmed}
  film: &film {sky: *old_sky, foliage: *old_green, subject: {aims: {prominence: {to: 25, by: [4, 11]}}}, background: *faded}

looks:
  # Corrections
  brighter:
    means: more light, with highlights held
    plain: true
    opposite: darker
    frame:
      aims: {brightness: {to: 56, by: [13, 60]}}
      sliders: {shadows: 0.12, blacks: -0.12, vibrance: 0.1}
    sorts: {sky: {aims: {brightness: {to: 72, by: [4, 30], hold: true}}, sliders: {clarity: 0.3, blue_saturation: 0.2}},
      subject: *lifted}
  darker:
    means: less light, with shadows kept open
    plain: true
    opposite: brighter
    frame: {aims: {brightness: {to: 38, by: [-26, -17]}}, sliders: {midtones: -0.2, highlights: 0.2}}
    sorts: {subject: *lifted, lamps: *glowing, sky: *dim_sky}
  warmer:
    means: warmer light
    plain: true
    opposite: cooler
    frame: {aims: {warmth: {to: 5.5, by: [3, 5.5]}}}
    sorts: {sky: {aims: {warmth: {by: [2.5, 2.5], hold: true}}}}
  cooler:
    means: cooler light, with less yellow
    plain: true
    opposite: warmer
    frame: {aims: {warmth: {to: 0, by: [-6.5, -3]}, tint: {to: 0, by: [-1.8, 0]}}}  # or orange would turn pink
    sorts: {skin: {aims: {warmth: {to: 6, by: [-4, -0.5], hold: true}}}}
  less_green:
    means: no green cast
    plain: true
    opposite: less_magenta
    frame: {aims: {tint: {to: 0.5, by: [1.8, 4.5]}}}
  less_magenta:
    means: no pink or purple cast
    plain: true
    opposite: less_green
    frame: {aims: {tint: {to: -0.2, by: [-4.5, -1.8]}}}
  contrast:
    means: deeper blacks and brighter highlights
    plain: true
    opposite: soft_contrast
    frame: {aims: {contrast: {to: 30, by: [14, 32]}, blacks: *rich_blacks, whites: *clean_whites},
      sliders: {clarity: 0.12}}
    sorts: {sky: *dim_sky, subject: *lifted}
  soft_contrast:
    means: gentler contrast
    plain: true
    opposite: contrast
    frame: {aims: {contrast: {to: 18, by: [-24, -14]}}, sliders: {shadows: 0.2, highlights: -0.2}}
  vivid:
    means: richer colour
    plain: true
    opposite: muted
    frame: {aims: {colour: {to: 10, by: [25, 75]}, brightness: {to: 50, by: [2, 12]}}, sliders: {saturation: 0.15,
      contrast: 0.18, blacks: -0.12}}
    sorts: *polish
  muted:
    means: quieter colour
    plain: true
    opposite: vivid
    frame: {aims: {saturation: -42}}
    sorts: {skin: {aims: {saturation: {by: [-18, -18], hold: true}}}}
  black_and_white:
    means: black and white, with a full range of tones
    monochrome: true
    plain: true
    opposite: vivid
    frame:
      aims: {saturation: -100, contrast: {to: 29, by: [8, 25]}, blacks: *rich_blacks}
      sliders: {saturation: -1, whites: 0.2, clarity: 0.22, blue_lightness: -0.25, orange_lightness: 0.15,
        red_lightness: 0.2}
    sorts: {sky: *dim_sky, subject: *spotlit, background: *dimmed}
  sepia:
    means: one warm brown tone, like an old print
    monochrome: true
    opposite: neutral
    frame:
      aims: {colour: -85, warmth: {to: 5.5, by: [-20, 20], hold: true}}
      sliders: {saturation: -1, warmth: 0.45, tint: 0.1, contrast: 0.15, blacks: 0.12, vignette: 0.25, grain: 0.12}
    sorts: {sky: *dim_sky, subject: *spotlit, background: *dimmed}
  lift_shadows:
    means: detail in the dark areas
    plain: true
    frame: {aims: {shadows: {to: 34, by: [5.5, 9]}}, sliders: {midtones: 0.16, blacks: -0.05}}
    sorts: {subject: *lifted}
  recover_highlights:
    means: detail in the bright areas
    plain: true
    frame: {aims: {highlights: {to: 70, by: [-8, -2]}}, sliders: {clarity: 0.12, highlights: -0.2}}
    sorts: {sky: {aims: {highlights: -11}, sliders: {clarity: 0.4, midtones: -0.15}}}
  crisp:
    means: sharp, clear detail
    plain: true
    opposite: soft
    frame: {aims: {texture: 17, sharpness: 25}, sliders: {sharpness: 0.6}}
    sorts: {subject: {aims: {texture: 22, prominence: 4}}}
  soft:
    means: soft, gentle detail
    plain: true
    opposite: crisp
    frame: {aims: {texture: -26, sharpness: -15}, sliders: {sharpness: -0.5, glow: 0.3, contrast: -0.12}}
    sorts: {skin: *smooth_skin}
  dehaze:
    means: clear air
    plain: true
    opposite: misty
    frame:
      aims: {contrast: {to: 28, by: [10, 35]}, texture: 18, colour: {to: 7, by: [8, 30]}}
      sliders: {haze: -0.4, midtones: 0.12}
    sorts: {sky: *clear_sky}
  neutral:
    means: true colour, with no cast
    plain: true
    frame:
      aims:
        warmth: {to: 1.2, by: [-7, 5]}
        tint: {to: 0.1, by: [-4, 4]}
        colour: {to: 5.5, by: [-18, 12]}
        brightness: {to: 50, by: [5, 20]}
  enhance:
    means: balanced light, clean colour and clear detail
    frame:
      aims:
        brightness: {to: 50, by: [0, 35]}
        whites: *clean_whites
        warmth: {to: 2, by: [-2, 1.5]}
        tint: *true_tint
        colour: {to: 7.5, by: [10, 32]}
        texture: 12
      sliders: {blacks: -0.25, shadows: 0.25, highlights: -0.2, contrast: 0.12, sharpness: 0.25}
    sorts: {<<: *polish, background: {aims: {prominence: {by: [-10, -10], via: midtones}}}}
  blur_background:
    means: a sharp subject against a blurred background
    plain: true
    opposite: crisp
    needs: background
    takes_target: false
    frame: {sliders: {background_blur: 0.55}}
    sorts: {background: {aims: {sharpness: -35}}, subject: {aims: {prominence: 7}, sliders: {sharpness: 0.2}}}
  subject_pop:
    means: a subject that stands out from its surroundings
    round_target: {sliders: {midtones: -0.15, highlights: -0.15, vignette: 0.42}}
    frame: {aims: {vignette: 12, contrast: 10}, sliders: {vibrance: 0.2, clarity: 0.18, midtones: 0.1}}
    sorts:
      subject: {aims: {prominence: 26, texture: 15}, sliders: {vibrance: 0.2, contrast: 0.15, sharpness: 0.3}}
      background: {aims: {prominence: {by: [-30, -30], via: midtones}}, sliders: {saturation: -0.25, highlights: -0.3,
        background_blur: 0.2}}
  vignette:
    means: darker corners that draw the eye in
    plain: true
    takes_target: false
    frame: {aims: {vignette: 17}}
  grain:
    means: film grain
    plain: true
    opposite: soft
    takes_target: false
    frame: {aims: {grain: 0.6}, sliders: {grain: 0.55}}
  glow:
    means: a soft glow round the bright parts
    frame: {aims: {glow: 1.8}, sliders: {glow: 0.9, clarity: -0.15, highlights: 0.15, warmth: 0.06}}
    sorts: {lamps: *glowing, subject: *lifted}
  bluer:
    means: deeper blues
    plain: true
    opposite: warmer
    frame: {aims: {blueness: 3.5}, sliders: {blue_saturation: 0.3, blue_lightness: -0.12}}
    sorts:
      sky: {aims: {blueness: {to: 14, by: [5, 9]}, brightness: {to: 64, by: [-22, -2]}}}
      water: {aims: {blueness: {to: 12, by: [3.5, 7]}}}
  greener:
    means: fresher greens
    plain: true
    opposite: less_green
    frame: {aims: {greenness: {to: 12, by: [2.5, 4]}}, sliders: {green_saturation: 0.3, yellow_hue: 0.7,
      yellow_saturation: 0.25, orange_hue: 0.15, tint: -0.06}}
    sorts: {foliage: {aims: {greenness: 4.5}, sliders: {orange_hue: 0.6}}}

  # Moods
  cozy:
    means: warm, low, soft light that gathers in pools
    opposite: clinical
    frame:
      aims:
        warmth: {to: 9.5, by: [2, 6.8]}
        tint: {to: 1.7, by: [0.6, 2.6]}
        brightness: {to: 38, by: [-14, 2], via: midtones}
      sliders:
        {highlight_warmth: 0.2, shadow_warmth: -0.14, vignette: 0.35, contrast: 0.22, glow: 0.22,
         light_pool: 0.15, blue_saturation: -0.25, yellow_hue: -0.25, shadows: 0.12}
    sorts:
      lamps: *glowing
      wood: *honey
      food: *tasty
      subject: {<<: *spotlit, sliders: {clarity: 0.15, contrast: 0.1, blue_saturation: 0.3}}
      background: *mellow
      sky: {aims: {brightness: {to: 74, by: [-12, 0]}, warmth: {to: 7, by: [2, 24]}}, sliders: {top_warmth: -0.4,
        clarity: 0.3}}
      windows: {aims: {warmth: 4}, sliders: {glow: 0.3}}
  cheerful:
    means: bright, sunny and colourful
    opposite: melancholy
    frame:
      aims:
        brightness: {to: 56, by: [7, 40]}
        colour: {to: 8.5, by: [16, 45]}
        warmth: {to: 3, by: [0, 2.8]}
        tint: *true_tint
      sliders: {blacks: -0.25, shadows: 0.25, contrast: 0.12}
    sorts: *daylight
  gloomy:
    means: dim, grey and cold
    opposite: cheerful
    frame:
      aims: {brightness: {to: 30, by: [-34, -16]}, colour: -42, warmth: {to: -2.5, by: [-7, 7]}}
      sliders: {tint: -0.1, vignette: 0.3, clarity: 0.15, highlights: -0.2, shadow_warmth: -0.08}
    sorts: {<<: *low_key, lamps: {}, subject: *lifted}
  dramatic:
    means: deep shadows, strong light and bold texture
    opposite: calm
    frame:
      aims: {contrast: {to: 32, by: [10, 30]}, texture: 30, brightness: {to: 39, by: [-18, 4], via: midtones}}
      sliders: {vignette: 0.34, highlights: -0.2, shadows: 0.2, whites: 0.15, vibrance: 0.12, shadow_warmth: -0.08,
        highlight_warmth: 0.08}
    sorts: {sky: *heavy_sky, subject: *spotlit, background: *dimmed, lamps: *glowing, water: {aims: {texture: 35}}}
  moody:
    means: low light, muted colour and cool shadows
    opposite: cheerful
    frame:
      aims: {brightness: {to: 32, by: [-28, -8], via: midtones}, saturation: -20}
      sliders: {vignette: 0.31, contrast: 0.15, highlights: -0.4, blacks: 0.08, clarity: 0.2, shadow_warmth: -0.2,
        shadow_tint: -0.08, highlight_warmth: 0.06, blue_saturation: -0.3}
    sorts: {<<: *low_key, subject: {<<: *spotlit, sliders: {saturation: 0.15, clarity: 0.15, contrast: 0.1}}}
  calm:
    means: soft, even light and quiet colour
    opposite: energetic
    frame:
      aims: {contrast: -14, colour: -22, texture: -14, brightness: {to: 56, by: [5, 22]}, warmth: {to: -0.5, by: [-3, 4]}}
      sliders: {highlights: -0.15, glow: 0.2, red_saturation: -0.15, blue_hue: -0.12, blue_saturation: 0.15}
    sorts:
      sky: {aims: {blueness: {to: 6, by: [-4, 3]}, brightness: {to: 74, by: [0, 22]}}, sliders: {clarity: -0.3}}
      water: {aims: {texture: -35}}
      subject: *lifted
      background: {aims: {richness: -14}, sliders: {clarity: -0.3}}
  romantic:
    means: soft, rosy, glowing light
    frame:
      aims: {warmth: {to: 4, by: [0.3, 4]}, tint: {to: 2.2, by: [0.8, 2]}, glow: 2}
      sliders: {glow: 0.55, clarity: -0.2, contrast: 0.1, vignette: 0.3, highlight_warmth: 0.1, green_saturation: -0.2,
        blue_saturation: -0.15, light_pool: 0.2}
    sorts:
      sky: {aims: {tint: 4.5, brightness: {to: 66, by: [-18, 0]}}, sliders: {warmth: 0.25, top_warmth: -0.6,
        clarity: 0.3}}
      lamps: *glowing
      subject: *spotlit
      background: *mellow
  dreamy:
    means: a luminous, soft-focus haze
    opposite: crisp
    frame:
      aims: {texture: -24, brightness: {to: 58, by: [6, 28]}, glow: 2}
      sliders: {glow: 0.75, blacks: 0.15, vibrance: 0.25, highlight_tint: 0.14, highlight_warmth: 0.08,
        shadow_warmth: -0.12, shadow_tint: 0.1, sharpness: -0.2}
    sorts:
      sky: {aims: {tint: 2.5, brightness: {to: 80, by: [-5, 14]}}, sliders: {warmth: 0.3, top_warmth: -0.5}}
      lamps: *glowing
      subject: {aims: {texture: {by: [-8, -8], hold: true}}, sliders: {sharpness: 0.3}}
      background: {aims: {texture: -42}, sliders: {background_blur: 0.3, tint: 0.14, haze: 0.1}}
  eerie:
    means: cold, greenish gloom that closes in
    opposite: cheerful
    frame:
      aims: {brightness: {to: 27, by: [-42, -12]}, colour: -48, warmth: {to: -3, by: [-8, 7]}, tint: {to: -2.2, by: [-3, -1]}}
      sliders: {vignette: 0.5, contrast: 0.2, clarity: 0.25, haze: 0.08, glow: 0.25, grain: 0.12}
    sorts: {<<: *low_key, foliage: {aims: {prominence: -12}}}
  melancholy:
    means: faded, cool and subdued
    opposite: cheerful
    frame:
      aims: {colour: -38, warmth: {to: -3, by: [-6.5, 5]}, brightness: {to: 38, by: [-20, -8]}}
      sliders: {blacks: 0.16, vignette: 0.3, shadow_warmth: -0.1, grain: 0.1}
    sorts: {sky: *dim_sky, foliage: {aims: {richness: -25}}, subject: *lifted, background: {<<: *dimmed,
      sliders: {saturation: -0.25}}}
  energetic:
    means: punchy contrast and bold colour
    opposite: calm
    frame:
      aims: {colour: {to: 10, by: [22, 55]}, contrast: {to: 30, by: [8, 24]}, texture: 20, brightness: {to: 50, by: [3, 25]}}
      sliders: {saturation: 0.08, sharpness: 0.25, shadows: 0.15}
    sorts: *daylight
  mysterious:
    means: deep blue shadow, with light in a few places
    frame:
      aims: {brightness: {to: 27, by: [-40, -10], via: midtones}, warmth: {to: -4, by: [-8, -1.2]}}
      sliders: {vignette: 0.56, saturation: -0.22, shadow_warmth: -0.15, highlights: -0.25, glow: 0.4, haze: 0.05,
        contrast: 0.1}
    sorts: *low_key
  fresh:
    means: clean, bright light and crisp greens
    frame:
      aims:
        brightness: {to: 57, by: [6, 32]}
        warmth: {to: 0.5, by: [-6, 0.5]}
        tint: *true_tint
        whites: *clean_whites
      sliders: {blacks: -0.25, shadows: 0.2, clarity: 0.15, vibrance: 0.12, green_hue: 0.05, green_saturation: 0.25,
        blue_saturation: 0.15, orange_saturation: -0.15, sharpness: 0.2}
    sorts: *daylight
  luxurious:
    means: rich blacks, restrained colour and golden highlights
    frame:
      aims: {contrast: {to: 30, by: [9, 26]}, blacks: {to: 5, by: [-14, -1]}, warmth: {to: 3, by: [-3.5, 3]}}
      sliders: {vignette: 0.28, highlight_warmth: 0.15, shadow_warmth: -0.08, clarity: 0.2, sharpness: 0.25, glow: 0.15,
        whites: 0.15, shadows: 0.1, blue_saturation: -0.2, green_saturation: -0.2, green_lightness: -0.2}
    sorts: {subject: *spotlit, background: {<<: *dimmed, sliders: {saturation: -0.2, highlights: -0.3}},
      lamps: *glowing, wood: *honey, sky: *dim_sky, food: *tasty}
  clinical:
    means: cool, white, even light
    opposite: cozy
    frame:
      aims: {warmth: {to: -1.3, by: [-9, -1]}, brightness: {to: 62, by: [6, 38]}, colour: -22, whites: *clean_whites}
      sliders: {shadows: 0.25, sharpness: 0.3, clarity: 0.12, vignette: -0.12, yellow_saturation: -0.25, blacks: -0.1}
    sorts: {skin: {aims: {warmth: {to: 5.5, by: [-4, -0.5], hold: true}}}}
  nostalgic:
    means: warm, faded colour, like a photo kept in an album
    opposite: neutral
    frame:
      aims: {warmth: {to: 6.5, by: [1.2, 6]}, blacks: {to: 18, by: [4, 11]}, colour: -26}
      sliders: {contrast: 0.12, highlights: -0.2, glow: 0.25, grain: 0.2, vignette: 0.28, clarity: -0.1,
        blue_hue: -0.25, green_hue: -0.15, shadow_tint: -0.06}
    sorts: *film
  gritty:
    means: hard texture and drained colour
    opposite: soft
    frame:
      aims: {texture: 42, saturation: -35, contrast: {to: 30, by: [6, 22]}}
      sliders: {grain: 0.3, sharpness: 0.4, vignette: 0.35, midtones: -0.12, shadows: 0.2, highlights: -0.25,
        shadow_tint: -0.06}
    sorts: {sky: *heavy_sky, subject: *spotlit, background: *dimmed}
  airy:
    means: light, open and pale
    opposite: moody
    frame:
      aims:
        brightness: {to: 66, by: [12, 55]}
        warmth: {to: 1, by: [-5, 2]}
        tint: {to: 0, by: [-3, 1.1]}  # or lamplight would turn pink
        shadows: {to: 45, by: [5, 16]}
      sliders: {saturation: -0.08, clarity: -0.05, glow: 0.12, vignette: -0.12, blacks: -0.08, green_saturation: -0.12,
        yellow_saturation: -0.15}
    sorts: {sky: {aims: {brightness: {to: 80, by: [-6, 24], hold: true}, blueness: {to: 5.5, by: [-2, 3.5],
      needs: -1}}}, subject: {aims: {prominence: 4}}}

  # Times of day
  dawn:
    means: pale rose light over cool, misty shadows
    frame:
      aims: {tint: {to: 1.8, by: [0.8, 2]}, contrast: -6, brightness: {to: 44, by: [-14, 18]}}
      sliders: {shadow_warmth: -0.28, highlight_warmth: 0.22, haze: 0.1, glow: 0.35, light_pool: 0.35, saturation: -0.1}
    sorts:
      sky: {aims: {warmth: {to: 2.5, by: [0, 7]}, tint: {to: 3, by: [1, 3]}, brightness: {to: 68, by: [-16, 8]}},
        sliders: {top_warmth: -0.6}}
      subject: *lifted
  midday:
    means: bright, neutral daylight
    opposite: golden_hour
    frame:
      aims: {brightness: {to: 55, by: [8, 60]}, warmth: {to: 0.5, by: [-7, 3]}, contrast: 8, whites: *clean_whites}
      sliders: {vibrance: 0.2, shadows: 0.15}
    sorts: *daylight
  golden_hour:
    means: low golden sun and long, soft shadows
    opposite: midday
    frame:
      aims: {warmth: {to: 7.5, by: [2.5, 7]}, contrast: {to: 28, by: [6, 18]}, brightness: {to: 48, by: [-6, 18],
        via: midtones}}
      sliders: {highlight_warmth: 0.3, shadow_warmth: -0.18, tint: 0.05, light_pool: 0.55, glow: 0.35, vibrance: 0.15,
        green_hue: -0.2, green_lightness: 0.25, yellow_lightness: 0.15, blue_saturation: -0.2, vignette: 0.15}
    sorts:
      sky: {aims: {warmth: {to: 9, by: [4, 16]}, brightness: {to: 85, by: [-5, 8]}}, sliders: {top_warmth: -0.4,
        clarity: 0.5}}
      buildings: *sunlit_walls
      foliage: {aims: {prominence: 10}, sliders: {highlights: 0.3, warmth: 0.1, clarity: 0.15}}
      subject: *lifted
  sunset:
    means: an orange and rose sky over deepening shadows
    opposite: midday
    frame:
      aims: {warmth: {to: 6, by: [2, 10]}, tint: {to: 2.6, by: [0.8, 2.5]}, brightness: {to: 36, by: [-24, 4],
        via: midtones}}
      sliders: {highlight_warmth: 0.35, shadow_warmth: -0.25, light_pool: 0.5, glow: 0.35, contrast: 0.18,
        vibrance: 0.15, highlights: -0.3, blue_saturation: -0.55, vignette: 0.2}
    sorts:
      sky:
        aims: {warmth: {to: 11, by: [4, 28]}, tint: {to: 6, by: [1.5, 6]}, brightness: {to: 62, by: [-30, 4]}}
        sliders: {top_warmth: -1, top_exposure: -0.5, clarity: 0.6, blue_saturation: -0.3}
      water: {aims: {warmth: {to: 3, by: [2, 14]}}}
      subject: *lifted
  evening:
    means: low, mellow light as the day ends, with the lamps coming on
    opposite: midday
    frame:
      aims: {brightness: {to: 31, by: [-34, -6], via: midtones}, warmth: {to: 4, by: [0.5, 4]}, tint: {to: 1.8, by: [0.4, 1.8]}}
      sliders: {exposure: -0.25, contrast: 0.12, highlight_warmth: 0.4, shadow_warmth: -0.35, light_pool: 0.4,
        top_exposure: -0.3, glow: 0.25, green_saturation: -0.2, blue_saturation: -0.2, vignette: 0.25}
    sorts:
      sky: {aims: {brightness: {to: 60, by: [-35, -6]}, warmth: {to: 4, by: [1, 14]}, tint: {to: 3.5, by: [1, 3.5]}},
        sliders: {top_warmth: -1, clarity: 0.4}}
      water: {aims: {tint: {to: 2.5, by: [0.5, 3]}}}
      lamps: *lit
      subject: *lifted
  blue_hour:
    means: deep blue dusk, with warm lamps
    opposite: midday
    frame:
      aims: {warmth: {to: -7, by: [-11, -2.5]}, brightness: {to: 30, by: [-42, -4]}}
      sliders: {contrast: 0.12, vignette: 0.2, glow: 0.15, green_saturation: -0.25}
    sorts:
      sky: {aims: {blueness: {to: 14, by: [3, 13]}, brightness: {to: 42, by: [-65, 0]}}, sliders: {top_exposure: -0.4}}
      lamps: *lit
      subject: *spotlit
  night:
    means: darkness and moonlight
    opposite: midday
    frame:
      aims: {brightness: {to: 20, by: [-64, -14]}, warmth: {to: -8, by: [-11, -2], unless_over: 9}}
      sliders: {tint: -0.15, saturation: -0.35, contrast: 0.25, vignette: 0.35, top_exposure: -0.4, highlights: -0.3,
        shadow_warmth: -0.2}
    sorts:
      sky: {aims: {brightness: {to: 14, by: [-135, -14]}, blueness: {to: 14, by: [0, 13]}}}
      lamps: *lit
      subject: *spotlit
  candlelight:
    means: dim amber light that falls away into darkness
    opposite: midday
    frame:
      aims: {warmth: {to: 11, by: [1.5, 14]}, tint: {to: 3, by: [0.5, 5]}, brightness: {to: 28, by: [-42, -8],
        via: midtones}}
      sliders: {vignette: 0.69, saturation: -0.2, blue_saturation: -0.5, tint: 0.12, glow: 0.45, highlights: -0.25,
        contrast: 0.12, clarity: -0.1, exposure: -0.15}
    sorts: {lamps: *glowing, subject: *spotlit, background: *dimmed, sky: *heavy_sky,
      windows: {aims: {brightness: -35}}}

  # Weather light
  sunny:
    means: bright, warm sunshine
    opposite: overcast
    frame:
      aims:
        brightness: {to: 54, by: [7, 38]}
        warmth: {to: 3, by: [0, 3.5]}
        contrast: {to: 28, by: [4, 22]}
        colour: {to: 8, by: [12, 45]}
      sliders: {highlight_warmth: 0.15, shadow_warmth: -0.08, light_pool: 0.3, glow: 0.12, blacks: -0.15}
    sorts: {<<: *daylight, sky: {<<: *blue_sky, aims: {blueness: {to: 11, by: [2, 7], needs: -1}, brightness: {to: 74,
      by: [-14, 12]}}}}
  overcast:
    means: flat, grey, shadowless light
    opposite: sunny
    frame:
      aims: {contrast: -14, colour: -38, warmth: {to: -0.8, by: [-5, 11]}, brightness: {to: 43, by: [-14, 0]}}
      sliders: {highlights: -0.35, shadows: 0.15, blue_saturation: -0.45}
    sorts: {sky: {aims: {saturation: -80, brightness: {to: 64, by: [-18, 8]}}, sliders: {blue_saturation: -0.4}}}
  stormy:
    means: a dark, heavy sky and cold light
    opposite: sunny
    frame:
      aims: {brightness: {to: 32, by: [-32, -12]}, colour: -30, texture: 22, warmth: {to: -2.2, by: [-5, 8]}}
      sliders: {tint: -0.1, contrast: 0.2, top_exposure: -0.45, vignette: 0.28, blue_saturation: -0.35}
    sorts:
      sky: {aims: {brightness: {to: 38, by: [-75, -28]}, blueness: {to: 3.5, by: [-12, 3]}}, sliders: {midtones: -0.6,
        contrast: 0.3, clarity: 0.75}}
      water: {aims: {texture: 35, saturation: -45}}
      subject: *spotlit
  misty:
    means: pale mist that thickens with distance
    opposite: dehaze
    frame:
      aims: {blacks: {by: [14, 14], via: haze}, saturation: -35, texture: -28}
      sliders: {haze: 0.45, highlights: -0.3, glow: 0.3, warmth: -0.08}
    sorts: {sky: {aims: {texture: -55}, sliders: {haze: 0.3}}, subject: {aims: {texture: -12}, sliders: {haze: -0.12}}}
  heat:
    means: a hot, bleaching sun
    opposite: cooler
    frame:
      aims: {warmth: {to: 7.5, by: [2, 7]}, brightness: {to: 56, by: [6, 28]}}
      sliders: {contrast: 0.22, light_pool: 0.5, glow: 0.35, green_hue: -0.35, blue_hue: -0.2, highlight_warmth: 0.15}
    sorts: {foliage: {aims: {greenness: -3.5}}, sky: {aims: {warmth: 3.5, brightness: 3}}}

  # Seasons
  spring:
    means: young greens and light, clear air
    frame:
      aims: {brightness: {to: 57, by: [7, 35]}, colour: {to: 7.5, by: [8, 32]}, warmth: {to: 1.2, by: [-3, 2]}}
      sliders: {shadows: 0.25, green_lightness: 0.25, green_saturation: 0.1, yellow_hue: 0.45, highlight_tint: 0.06,
        glow: 0.18}
    sorts:
      <<: *daylight
      foliage: {aims: {greenness: {to: 9, by: [1.2, 4], via: yellow_hue}, brightness: 22}, sliders: {orange_hue: 0.8,
        warmth: 0.05}}
  summer:
    means: strong sun, blue sky and full greens
    opposite: winter
    frame:
      aims: {brightness: {to: 54, by: [6, 32]}, warmth: {to: 3.2, by: [0, 3.5]}, colour: {to: 9, by: [18, 50]}}
      sliders: {contrast: 0.18, light_pool: 0.25, blue_hue: -0.12, blacks: -0.12, shadows: 0.15}
    sorts:
      <<: *daylight
      foliage: {aims: {greenness: {to: 9, by: [0.8, 4], via: yellow_hue}}, sliders: {orange_hue: 0.5, saturation: 0.1}}
  autumn:
    means: gold and russet leaves in mellow light
    opposite: spring
    frame:
      aims: {warmth: {to: 5, by: [1.2, 4]}, greenness: {to: 2, by: [-4.5, -0.5]}}
      sliders: {yellow_hue: -0.5, orange_saturation: 0.15, orange_hue: -0.1, blue_saturation: -0.2, contrast: 0.15,
        midtones: -0.06, vignette: 0.2}
    sorts:
      foliage: {aims: {greenness: {to: -0.5, by: [-10, -1.5]}}, sliders: {yellow_hue: -0.3, vibrance: 0.2,
        midtones: 0.15, clarity: 0.15}}
      sky: {aims: {brightness: {to: 60, by: [-22, -8]}}, sliders: {clarity: 0.45, warmth: -0.12}}
      subject: {aims: {greenness: {by: [0, 0], hold: true}}, sliders: {yellow_hue: 0.5, clarity: 0.15}}
  winter:
    means: cold, pale light and colourless leaves
    opposite: summer
    frame:
      aims: {warmth: {to: -5, by: [-8, 5]}, colour: -45, brightness: {to: 56, by: [3, 22]}}
      sliders: {tint: -0.1, blue_saturation: -0.2, haze: 0.1, orange_saturation: -0.2, green_saturation: -0.55, yellow_saturation: -0.5,
        green_lightness: 0.25, yellow_lightness: 0.2, whites: 0.15, contrast: 0.1, clarity: 0.1}
    sorts:
      foliage: {aims: {saturation: -80, brightness: 35}, sliders: {midtones: 0.25, warmth: -0.08}}
      sky: {aims: {blueness: {to: 5, by: [-8, 3], hold: true}}}
      subject: *lifted
      background: {aims: {richness: -20}, sliders: {warmth: -0.12, haze: 0.1}}

  # Eras and film
  vintage:
    means: an old colour print, yellowed and faded
    opposite: neutral
    frame:
      aims: {colour: -32, warmth: {to: 5.5, by: [-5, 9]}, blacks: {to: 18, by: [3, 11]}}
      sliders: {contrast: 0.2, whites: -0.15, grain: 0.3, vignette: 0.4, highlight_warmth: 0.12, shadow_tint: -0.1,
        shadow_warmth: -0.08, blue_hue: -0.35, green_hue: -0.15, sharpness: -0.15}
    sorts: *film
  seventies:
    means: amber, olive and brown, on grainy film
    frame:
      aims: {warmth: {to: 7, by: [1, 6]}, blacks: {to: 16, by: [2, 9]}}
      sliders: {shadow_tint: 0.14, highlight_tint: -0.08, green_hue: -0.3, red_hue: 0.3, blue_hue: -0.45,
        blue_saturation: -0.25, contrast: 0.18, whites: -0.12, grain: 0.3, glow: 0.2, vignette: 0.25}
    sorts: *film
  neon:
    means: electric magenta and blue, glowing in the dark
    frame:
      aims: {tint: {to: 4.5, by: [1.5, 5]}, warmth: {to: -7, by: [-12, -2]}, brightness: {to: 32, by: [-30, 8],
        via: midtones}}
      sliders: {highlight_tint: 0.8, highlight_warmth: 0.1, shadow_warmth: -0.4, shadow_tint: -0.9, highlights: -0.4,
        contrast: 0.3, vibrance: 0.4, exposure: -0.3, glow: 0.55, clarity: 0.2, blue_hue: -0.35, red_hue: -0.6,
        orange_hue: -0.6, green_hue: 0.7, vignette: 0.25}
    sorts: {sky: {aims: {tint: 8, warmth: {to: -12, by: [-14, -3]}, brightness: {to: 32, by: [-70, 25]}}},
      subject: *spotlit, background: {<<: *dimmed, sliders: {warmth: -0.2}}}
  instant_film:
    means: creamy highlights and soft, green-blue shadows
    frame:
      aims: {blacks: {to: 20, by: [4, 13]}, colour: -15, warmth: {to: 3, by: [-2, 3]}}
      sliders: {contrast: 0.3, midtones: 0.15, whites: -0.18, highlight_warmth: 0.3, highlight_tint: 0.12,
        shadow_warmth: -0.3, shadow_tint: -0.4, blue_hue: -0.3, sharpness: -0.35, glow: 0.2, vignette: 0.35,
        grain: 0.15}
    sorts: *film
  faded_matte:
    means: soft, pale blacks and quiet colour
    opposite: contrast
    frame:
      aims: {blacks: {to: 21, by: [6, 15]}, saturation: -18}
      sliders: {whites: -0.18, contrast: 0.12, grain: 0.1}
    sorts: {subject: *lifted, foliage: *deep_green, sky: *dim_sky}
  noir:
    means: hard black and white, mostly in shadow
    monochrome: true
    frame:
      aims: {saturation: -100, contrast: {to: 35, by: [14, 45]}, brightness: {to: 32, by: [-28, 0], via: midtones}}
      sliders: {vignette: 0.53, saturation: -1, clarity: 0.35, whites: 0.25, grain: 0.25, blue_lightness: -0.35,
        red_lightness: 0.2, glow: 0.15}
    sorts: {sky: *heavy_sky, subject: *spotlit, background: *dimmed, lamps: *glowing}
  cinematic:
    means: teal shadows, warm highlights and a film's contrast
    frame:
      aims: {contrast: {to: 28, by: [5, 20]}, brightness: {to: 39, by: [-16, 4], via: midtones}, tint: {to: -1,
        by: [-1.5, -0.5]}}
      sliders: {vignette: 0.28, shadow_warmth: -0.45, shadow_tint: -0.4, highlight_warmth: 0.16, blue_hue: -0.55,
        green_saturation: -0.3, yellow_hue: -0.35, orange_saturation: 0.2, highlights: -0.3, blacks: 0.08,
        clarity: 0.15, glow: 0.15, grain: 0.08}
    sorts:
      sky: {<<: *dim_sky, sliders: {midtones: -0.3, clarity: 0.5, warmth: 0.2, top_warmth: -0.55}}
      foliage: *deep_green
      lamps: *glowing
      subject: {<<: *spotlit, sliders: {warmth: 0.15, clarity: 0.1}}
      background: {<<: *dimmed, sliders: {warmth: -0.16, tint: -0.15}}
  pastel:
    means: light, chalky, sweet colour
    opposite: vivid
    frame:
      aims: {brightness: {to: 66, by: [10, 55]}, contrast: -14, blacks: {to: 27, by: [5, 18]}, warmth: {to: 0.5,
        by: [-5, 2]}}
      sliders: {saturation: -0.25, vibrance: 0.55, highlight_tint: 0.16, shadow_warmth: -0.1, blue_hue: -0.3,
        green_hue: 0.3, clarity: -0.15, red_lightness: 0.25, blue_lightness: 0.2, green_lightness: 0.2}
    sorts: {sky: {aims: {blueness: {to: 6.5, by: [-6, 5], hold: true}, brightness: {to: 76, by: [-14, 24]}},
      sliders: {tint: -0.1}}, subject: {aims: {prominence: 4}}}
  slide_film:
    means: dense, saturated colour and deep blacks
    frame:
      aims: {colour: {to: 10, by: [24, 55]}, contrast: {to: 31, by: [10, 26]}, brightness: {to: 46, by: [-4, 10]}}
      sliders: {blacks: -0.2, blue_lightness: -0.2, red_saturation: 0.12, highlight_warmth: 0.12, shadow_warmth: -0.08,
        grain: 0.12, vignette: 0.18}
    sorts: *polish
  portrait_film:
    means: gentle, warm colour negative film
    frame:
      aims: {warmth: {to: 3.5, by: [-1.5, 3]}, brightness: {to: 54, by: [3, 20]}, blacks: {to: 15, by: [2, 8]}}
      sliders: {contrast: 0.18, highlights: -0.25, green_saturation: -0.25, green_hue: 0.2, blue_hue: -0.25,
        blue_saturation: -0.12, shadow_tint: -0.12, highlight_warmth: 0.08, grain: 0.22, glow: 0.12}
    sorts: {<<: *film, skin: *smooth_skin}
  bleach_bypass:
    means: silvery, hard and nearly colourless
    frame:
      aims: {saturation: -55, contrast: {to: 34, by: [14, 36]}, texture: 24}
      sliders: {grain: 0.2, shadow_warmth: -0.08, whites: 0.12, vignette: 0.15}
    sorts: {sky: *heavy_sky, subject: *spotlit, background: *dimmed}

  # Purposes
  listing:
    means: bright, clean and true, as for a property listing
    frame:
      aims:
        brightness: {to: 55, by: [8, 60]}
        warmth: {to: 2.5, by: [-8, 3.5]}
        tint: {to: 0, by: [-3, 1.1]}
        whites: *clean_whites
      sliders: {blacks: -0.25, shadows: 0.35, highlights: -0.2, contrast: 0.12, vibrance: 0.2, clarity: 0.22,
        sharpness: 0.25, vignette: -0.1}
    sorts: {<<: *daylight, subject: {}, windows: *window_view}
  menu:
    means: bright, fresh, appetising food
    frame:
      aims:
        brightness: {to: 48, by: [0, 32]}
        warmth: {to: 4.5, by: [0, 2.5]}
        colour: {to: 10, by: [10, 30]}
        texture: 14
      sliders: {blacks: -0.25, shadows: 0.15, highlights: -0.2, contrast: 0.22, sharpness: 0.35, saturation: 0.1,
        green_saturation: 0.15, red_saturation: 0.12, vignette: 0.22}
    sorts:
      food: {aims: {richness: 14}, sliders: {clarity: 0.2, contrast: 0.1, warmth: 0.06}}
      background: {<<: *quiet, sliders: {saturation: -0.15, clarity: -0.2, background_blur: 0.2}}
  catalogue:
    means: a crisp, true-coloured product on a clean ground
    frame:
      aims:
        brightness: {to: 58, by: [3, 26]}
        warmth: {to: 0.3, by: [-4.5, 3]}
        tint: *true_tint
        whites: {to: 97, by: [0, 20]}
        texture: 12
      sliders: {blacks: -0.25, shadows: 0.2, contrast: 0.1, sharpness: 0.4, vibrance: 0.12}
    sorts:
      subject: {aims: {texture: 18}, sliders: {vibrance: 0.1, sharpness: 0.2}}
      background: {aims: {richness: -30}, sliders: {clarity: -0.4, background_blur: 0.15}}
  portrait:
    means: flattering light on a face that stands out
    frame:
      aims: {brightness: {to: 50, by: [5, 32]}, warmth: {to: 4.5, by: [-0.6, 2]}}
      sliders: {blacks: -0.15, vignette: 0.19, shadows: 0.15, highlights: -0.15, contrast: 0.1, vibrance: 0.12,
        sharpness: 0.2}
    sorts:
      skin: {aims: {saturation: {to: 9, by: [-12, 20]}}, sliders: {clarity: -0.4, orange_lightness: 0.12,
        red_hue: 0.15}}
      subject: {aims: {prominence: 16}}
      background: {<<: *quiet, sliders: {saturation: -0.1, background_blur: 0.3}}
  travel:
    means: vivid, clear and sunlit, like a postcard
    frame:
      aims:
        brightness: {to: 52, by: [2, 32]}
        colour: {to: 9, by: [18, 48]}
        warmth: {to: 2.5, by: [-1.5, 2.2]}
        texture: 16
      sliders: {blacks: -0.25, shadows: 0.3, highlights: -0.25, contrast: 0.14, blue_hue: -0.12, sharpness: 0.25}
    sorts: *daylight
  social:
    means: bright and punchy enough for a small screen
    frame:
      aims:
        brightness: {to: 54, by: [4, 35]}
        colour: {to: 8.5, by: [14, 40]}
        contrast: {to: 28, by: [4, 18]}
        warmth: {to: 2.5, by: [-2.5, 2]}
      sliders: {shadows: 0.25, highlights: -0.15, clarity: 0.18, blue_hue: -0.2, sharpness: 0.3, vignette: 0.15,
        blacks: -0.1}
    sorts: {<<: *polish, background: *quiet}
  editorial:
    means: polished, restrained colour with clean contrast
    frame:
      aims: {contrast: {to: 29, by: [8, 22]}, brightness: {to: 50, by: [0, 22]}, warmth: {to: 1.5, by: [-3, 0.5]},
        texture: 14, whites: *clean_whites}
      sliders: {saturation: -0.08, green_saturation: -0.2, yellow_saturation: -0.15, shadow_warmth: -0.1,
        highlight_warmth: 0.06, highlights: -0.2, sharpness: 0.3, vignette: 0.15}
    sorts: {subject: *spotlit, background: *quiet, sky: {aims: {brightness: {to: 62, by: [-18, -4]}},
      sliders: {clarity: 0.35}}}
