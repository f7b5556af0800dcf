# Spanish, model-written. The sections are those of en.yaml.
grammar:
  want: haz, hazla, hazlo, hazme, hacer*, haga*, pon, ponla, ponlo, dale, darle, quiero, quisiera, me gustaría,
    necesit*, que parezca, que se vea, que sea, que luzca, que se sienta, convierte*, convertir*, pásala, pasa,
    cambia, debería, aplica, vuelve*, puedes, podrías
  state: es, está, están, son, se ve, se ven, parece, parecen, se siente, quedó, ha quedado, salió, ha salido, tiene,
    hay, resulta
  hedge: muy, un poco, algo, bastante, tan
  told: tomé, saqué, hice, me encanta, estuvimos, fuimos
  too: demasiad*, exceso, excesiv*, no me gusta*, molesta*
  less: menos, no tan, reduc*, baja, bajar*, bájale, disminu*, atenú*, corrige, corregir, arregla*, rebaja
  more: más, aument*, sube, subir*, súbele, increment*, realza*, potencia*, intensifica*
  not: no, sin, ni, nada de, evita*
  lacks: falta, faltan, suficiente*, bastante poco, poca, muy poco, carece, no tiene, no hay
  slightly: un poco, un poquito, poco, algo, ligeramente, un toque, levemente, un pelín
  very: muy, mucho, mucha, súper, bastante
  add: añad*, agreg*, coloca*, inserta*, pon un, pon una, ponle un, ponle una, dibuja
  remove: quit*, elimin*, borra, borrar*, saca
  content: reemplaz*, sustitu*, recort*, gira, girar*, endereza*, sonr*, acuarela, dibujo, caricatura, pinta, pintar,
    que nieve, que llueva, más joven, más grande, más pequeñ*, más delgad*
  keep: deja, dejar, dejando, mantén, manten*, conserva*, no toques, sin tocar, no cambies, sin cambiar, intact*,
    igual, como está, tal cual
  except: excepto, salvo, todo menos, menos el, menos la, menos al
  only: solo, solamente, únicamente
  like: como, como si, estilo, aire de, aspecto de, para un, para una
  natural: natural*, realista
  the: el, la, los, las, al, este, esta foto de, mi, mis, su, sus
  a: un, una, unos, unas
  it: lo, todo, esto
  at: a, en, de, del, con, para, sobre, por
  and: y, e, o, también
  but: pero, aunque
  opens: sin
  tone: tono, tonos, tonalidad, tinte, dominante, ambiente, atmósfera, efecto, filtro, aspecto, toque, aire,
    sensación, día
  filler: por favor, porfa, gracias, hola, que, se, le, me, toda, sea

asks:
  brighter: aclar*, ilumina, iluminar*, ilumínala
  darker: oscurec*, oscurez*
  warmer: calienta*
  cooler: enfría*
  muted: desatur*
  crisp: enfoca*, afila*
  soft: suaviza*, desenfoc*, difumin*
  vivid: aviva*
  subject_pop: destac*, destaqu*, resalt*

qualities:
  brighter: claro, clara, claros, claras, claridad, luminos*, brillo, brillante*, iluminad*, exposición
  darker: oscur*, obscur*
  warmer: cálid*, calidez, caliente
  cooler: frío, fría, fríos, frías, frialdad, helad*, gélid*
  contrast: contrast*
  vivid: satura*, vivo, viva, vivos, vivas, vívid*, vibrante*, colorid*, intensos, vida
  black_and_white: blanco y negro, monocrom*, escala de grises
  sepia: sepia
  crisp: nítid*, nitidez, detalle*
  soft: suave*
  neutral: balance de blancos
  vignette: viñeta*
  grain: grano
  cozy: acogedor*, hogareñ*
  cheerful: alegr*, feliz
  gloomy: sombrí*, lúgubre*, deprimente, tétric*
  dramatic: dramátic*, drama, dramatismo, épic*
  calm: tranquil*, seren*, relaja*, calma
  romantic: romántic*
  dreamy: ensueño, oníric*, mágic*
  eerie: terror*, miedo, tenebros*, siniestr*, espeluznante, inquietante
  melancholy: triste*, melanc*
  mysterious: misteri*
  fresh: fresc*
  luxurious: lujo*, elegante*
  nostalgic: nostálgi*
  dawn: amanecer
  midday: mediodía
  golden_hour: hora dorada, dorad*
  sunset: atardecer, puesta de sol, ocaso
  blue_hour: anochecer, crepúsculo, hora azul
  night: noche, nocturn*
  candlelight: luz de vela*, luz de las velas
  sunny: solead*
  overcast: nublad*, lluvios*, día de lluvia
  stormy: torment*
  misty: niebla, neblina, brum*
  spring: primaver*
  summer: verano, veranieg*
  autumn: otoñ*
  winter: invierno, invernal*
  vintage: antigu*
  cinematic: cinematográfic*, cine
  menu: apetitos*, apetecible*, delicios*
  listing: inmobiliari*

faults:
  brighter: subexpuest*, no se ve nada, no se ve bien
  recover_highlights: sobreexpuest*, quemad*
  vivid: apagad*, desteñid*, descolorid*, sin vida, soso, sosa, sosos, pálid*, gris, grisáce*, deslavad*
  muted: chillon*, sobresaturad*
  contrast: plana, plano
  crisp: borros*

hints:
  enhance: mejor*, bonit*, profesional

hues:
  blue: azul*
  green: verde*, verdos*
  yellow: amarill*
  orange: naranja*, anaranjad*
  red: roj*
  pink: rosa, rosad*, morad*, violeta
  other: blanc*, negr*, marrón

things:
  whole: foto, fotos, fotografía, imagen, escena, habitación, cuarto, sala, salón, cocina, casa, paisaje
  light: luz, luces, iluminación
  colours: color, colores
  shadows: sombra*
  sky: cielo
  clouds: nube*
  water: agua, mar, lago, río
  grass: césped, hierba, pasto
  trees: árbol*
  background: fondo
  subject: sujeto, producto
  person: persona*, gente, hombre, mujer, niñ*, chica, chico, bebé
  face: cara, caras, rostro*
  skin: piel
  hair: pelo, cabello
  eyes: ojos
  dog: perr*
  cat: gato, gata, gatit*
  sofa: sofá
  table: mesa
  wall: pared*
  floor: suelo
  window: ventana*
  car: coche, carro, auto
  building: edificio*
  food: comida, plato
  flowers: flor, flores
  shirt: camis*
  dress: vestido
