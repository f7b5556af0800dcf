# What the local segmenter can tell apart. Every part of a photo goes to the concept that describes it best, so a
# concept also keeps its pixels out of the others' masks.
#
# Each concept lists further captions for how it may look. A caption also serves as a name for it.
# After changing a concept or a caption, run `python -m abstract_edit.perception.vocabulary`.

things:
  person: [man, woman, child, baby, people, crowd, face, hair, hand, shirt, jacket, trousers, dress]
  dog: [puppy]
  cat: [kitten]
  bird: [duck, seagull, parrot, pigeon, swan]
  horse: []
  sheep: [goat]
  cow: []
  elephant: []
  bear: []
  zebra: []
  giraffe: []
  wild animal: [deer, lion, tiger, monkey, fox, squirrel, rabbit, pig]
  fish: []
  insect: [butterfly, bee]
  bicycle: []
  car: [taxi, van]
  motorcycle: [scooter]
  airplane: []
  bus: []
  train: [tram]
  truck: []
  boat: [ship, yacht]
  rocket: []
  traffic light: []
  fire hydrant: []
  stop sign: []
  sign: [street sign, billboard, banner]
  parking meter: []
  pole: []
  bench: []
  flag: []
  statue: [sculpture]
  tent: []
  backpack: []
  umbrella: []
  handbag: []
  suitcase: []
  hat: [helmet]
  shoe: []
  tie: []
  jewellery: [necklace, ring]
  watch: []
  sports ball: []
  frisbee: []
  skis: []
  snowboard: []
  kite: []
  baseball bat: []
  baseball glove: []
  skateboard: []
  surfboard: []
  tennis racket: []
  guitar: []
  piano: []
  camera: []
  bottle: [jar]
  drink can: []
  wine glass: [drinking glass]
  cup: [mug]
  teapot: [kettle, jug]
  saucepan: [frying pan]
  fork: []
  knife: []
  spoon: []
  bowl: []
  plate: [saucer, tray]
  basket: []
  box: []
  banana: []
  apple: []
  orange: []
  fruit: [berries, grapes, lemon]
  broccoli: []
  carrot: []
  vegetables: [salad, tomato, potato]
  sandwich: [burger]
  hot dog: []
  pizza: []
  donut: []
  cake: [dessert, ice cream]
  bread: [pastry, biscuit]
  meal: [noodles, pasta, rice, soup, meat, sushi, fries, cheese, egg]
  drink: [coffee, cocktail]
  chair: [armchair, stool]
  couch: [sofa]
  bed: []
  dining table: [table, wooden table, tablecloth]
  coffee table: [side table]
  desk: []
  potted plant: [houseplant]
  vase: []
  toilet: []
  sink: [tap]
  bathtub: [shower]
  tv: [television, computer monitor]
  laptop: []
  mouse: []
  remote: []
  keyboard: []
  cell phone: []
  microwave: []
  oven: [stove]
  toaster: []
  refrigerator: []
  book: [magazine]
  clock: []
  scissors: []
  teddy bear: []
  toy: [doll]
  hair drier: []
  toothbrush: []
  pillow: [cushion]
  painting: [picture frame, poster]
  mirror: []
  fireplace: []
  lamp: [lampshade, ceiling light, chandelier, light bulb]
  street lamp: [lantern, neon light]
  candle: [flame]
  sun: []
  moon: []

stuff:
  sky: [blue sky, clouds, overcast sky, sunset sky, night sky]
  fog: []
  water: [sea, river, lake, waves, swimming pool, waterfall]
  tree: [trees, forest, branches, palm tree]
  bush: [hedge, leaves]
  grass: [lawn, meadow]
  flowers: []
  mountain: [hill]
  rock: [cliff, stones]
  sand: [beach]
  snow: [ice]
  dirt: [soil, mud]
  gravel: []
  road: [asphalt, street]
  pavement: [sidewalk, cobblestones]
  railway: []
  playing field: [tennis court]
  building: [house, skyscraper, tower, church, facade, roof, city skyline]
  bridge: [pier]
  fence: [railing]
  stairs: []
  wall: [white wall, painted wall, tiled wall, brick wall, plain backdrop]
  ceiling: []
  floor: [tiled floor, concrete floor]
  wooden floor: []
  rug: [carpet]
  window: [window blinds]
  door: []
  curtain: []
  cabinet: [cupboard, wardrobe, chest of drawers]
  shelf: [bookcase]
  counter: [kitchen worktop]
  wood: [wooden panelling]
  blanket: [bedspread]
  towel: [napkin]
  paper: []

# The captions that tell the parts of a person apart.
parts:
  face: [forehead, chin, neck, ear]
  hand: [fingers]
  arm: [bare arm, bare shoulder]
  leg: [bare leg]
  hair: [beard]
  shirt: [t-shirt, jacket, sweater, sleeve, apron, coat]
  trousers: [jeans, skirt]
  dress: []

# Captions for a whole photo.
settings:
  indoors: [interior of a room, kitchen, living room, person indoors, food on a table, product in a studio,
    studio portrait]
  outdoors: [landscape, street, city, garden, building outdoors, animal outdoors, person outdoors, seaside]

# What is known of a concept before the photo is seen.
traits:
  indoors: [ceiling, wooden floor, floor, rug, curtain, cabinet, shelf, counter, mirror, fireplace, bathtub, lamp, towel,
    blanket, pillow, painting, desk, coffee table, saucepan]
  outdoors: [sky, fog, sun, moon, water, tree, grass, mountain, rock, sand, snow, dirt, gravel, road, pavement, railway,
    playing field, building, bridge, street lamp, pole]
  high: [sky, ceiling]
  low: [road, pavement, floor, wooden floor, rug, gravel, dirt, grass, sand, water, railway]
  # It can fill a region that has no detail at all.
  plain: [sky, fog, wall, ceiling, water, snow, sand, road, floor, door, cabinet, counter, dining table, desk]
  # It can be what a photo is of, but only when nothing else is and it is large.
  scenery: [bench, fire hydrant, traffic light, stop sign, sign, parking meter, chair, potted plant, clock, tv, laptop]
  # It is never what a photo is of.
  fittings: [pole, couch, bed, dining table, coffee table, desk, toilet, sink, bathtub, microwave, oven, refrigerator,
    pillow, painting, mirror, fireplace, lamp, street lamp, sun, moon]

# Other names, and the concepts that they cover. A name here overrules a concept or caption that is spelt the same.
names:
  - called: [me, myself, us, him, her, them, everyone, human, figure, model, boy, girl, kid, toddler, lady, guy, wife,
      husband, partner, girlfriend, boyfriend, mother, mum, mom, father, dad, parent, son, daughter, sister, brother,
      grandmother, grandma, grandfather, grandpa, friend, family, couple, bride, groom, guest, chef, player, skier,
      surfer, rider, cyclist, pedestrian, tourist, worker, astronaut, children, men, women]
    covers: [person]
  - {called: [head], covers: [face, hair]}
  - {called: [eyes, smile, glasses, sunglasses], covers: [face]}
  - {called: [skin, complexion, skin tone], covers: [face, hand, arm, leg]}
  - {called: [clothes, clothing, outfit, suit, uniform, dress, gown], covers: [shirt, trousers, dress]}
  - {called: [blouse, hoodie, jumper], covers: [shirt]}
  - called: [animal]
    covers: [dog, cat, bird, horse, sheep, cow, elephant, bear, zebra, giraffe, wild animal, fish, insect]
  - {called: [pet], covers: [dog, cat]}
  - {called: [vehicle, traffic], covers: [car, truck, bus, motorcycle, train]}
  - {called: [bike], covers: [bicycle, motorcycle]}
  - {called: [lorry], covers: [truck]}
  - {called: [aeroplane, plane, aircraft], covers: [airplane]}
  - {called: [sign], covers: [sign, stop sign]}
  - {called: [bag, luggage], covers: [handbag, backpack, suitcase]}
  - {called: [ball], covers: [sports ball]}
  - {called: [phone, smartphone], covers: [cell phone]}
  - {called: [screen, computer], covers: [tv, laptop]}
  - {called: [monitor], covers: [tv]}
  - {called: [fridge], covers: [refrigerator]}
  - {called: [can], covers: [drink can]}
  - {called: [glass], covers: [wine glass, cup]}
  - {called: [settee], covers: [couch]}
  - {called: [bed, bedding, bed linen], covers: [bed, blanket, pillow]}
  - {called: [table], covers: [dining table, coffee table, desk]}
  - {called: [dining table, desk], covers: [dining table, desk]}
  - {called: [furniture], covers: [chair, couch, bed, dining table, coffee table, desk, cabinet, shelf, bench]}
  - {called: [picture, artwork, art], covers: [painting]}
  - {called: [fruit], covers: [fruit, banana, apple, orange]}
  - {called: [vegetables], covers: [vegetables, broccoli, carrot]}
  - called: [food, meal, dish, dinner, lunch, breakfast]
    covers: [meal, banana, apple, orange, fruit, broccoli, carrot, vegetables, sandwich, hot dog, pizza, donut, cake,
      bread, drink]
  - called: [place setting]
    covers: [bowl, plate, cup, meal, banana, apple, orange, fruit, broccoli, carrot, vegetables, sandwich, hot dog, pizza,
      donut, cake, bread, drink]
  - {called: [lamps, lights, lighting fixture], covers: [lamp, street lamp, candle]}
  - {called: [lamp], covers: [lamp, street lamp]}
  - {called: [sky, cielo, ciel, céu, himmel, 空], covers: [sky, sun, moon, fog]}
  - {called: [fog, mist, haze], covers: [fog, sky]}
  - {called: [ocean, pond, pool, canal], covers: [water]}
  - {called: [tree], covers: [tree, bush]}
  - {called: [plant], covers: [potted plant, bush, flowers]}
  - {called: [foliage, greenery, vegetation], covers: [tree, bush, grass, potted plant]}
  - {called: [field], covers: [grass, playing field]}
  - {called: [ground], covers: [grass, sand, snow, dirt, gravel, road, pavement, playing field]}
  - {called: [crosswalk, crossing, highway], covers: [road]}
  - {called: [path], covers: [pavement, gravel, dirt, road]}
  - {called: [floor, flooring, wooden floor], covers: [floor, wooden floor]}
  - {called: [buildings, architecture, city, skyline], covers: [building]}
  - {called: [countertop, worktop], covers: [counter]}
  - {called: [wood], covers: [wood, wooden floor, dining table, coffee table, desk, cabinet, shelf, door, bench]}
