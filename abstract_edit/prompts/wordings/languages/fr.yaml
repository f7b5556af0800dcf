# French, model-written. The sections are those of en.yaml.

grammar:
  want: rends, rendre, rendez, fais, faire, faites, mets, mettre, donne*, je veux, voudrais, aimerais, passe, passer,
    transforme*, convertis, devrait, il faut, peux tu, pouvez vous, applique*, soit
  state: est, c'est, sont, semble*, paraît, a l'air, ça fait, elle fait, il fait, il y a
  hedge: un peu, très, assez, plutôt, si
  told: j'ai pris, j'adore
  too: trop, excès, excessi*, n'aime pas, j'aime pas
  less: moins, pas si, pas aussi, rédui*, baiss*, diminu*, atténu*, corrig*
  more: plus, davantage, augment*, monte, accentu*, renforc*, rehauss*, boost*
  not: pas, sans, ni, évit*, aucun*
  lacks: manque*, pas assez, suffisamment, trop peu, trop faible
  slightly: un peu, un petit peu, légèrement, un poil, une touche, léger, légère
  very: très, beaucoup, bien plus, vraiment, nettement
  add: ajout*, rajout*, insèr*, mets un, mets une, mets des, mets lui, dessine
  remove: enlèv*, supprim*, retir*, effac*, ôte
  content: remplac*, recadr*, rogne*, pivot*, redress*, sourire, sourie, aquarelle, dessin, peins, repein*, neiger,
    pleuvoir, plus jeune, plus grand*, plus petit*, plus mince
  keep: laiss*, gard*, conserv*, préserv*, ne touche pas, touche pas, sans toucher, ne change pas, sans changer,
    sans modifier, intact*, tel quel, telle quelle
  except: sauf, excepté, à part, hormis
  only: seulement, uniquement
  like: comme, façon, style, pour un, pour une
  natural: naturel*, réaliste
  the: le, la, les, l, ce, cet, cette, ces, mon, ma, mes, son, sa, au, aux
  a: un, une, des
  it: ça, tout, cela
  at: à, en, de, du, d, sur, dans, avec, pour
  and: et, ou, puis
  but: mais
  opens: sans
  tone: ton, tons, teinte*, dominante, ambiance, atmosphère, effet, filtre, aspect, rendu, air, côté, jour, journée
  filler: s'il te plaît, s'il vous plaît, stp, svp, merci, bonjour, ne, n, je, j, tu, il, elle, que, qu, lui, moi, y,
    encore

asks:
  brighter: éclairci*, éclaire, éclairer, illumine*
  darker: assombri*, fonce la, obscurci*
  warmer: réchauff*
  cooler: refroidi*
  muted: désatur*
  soft: adouci*, floute*
  vivid: raviv*
  subject_pop: ressortir, en valeur

qualities:
  brighter: clair, claire, clairs, claires, lumineu*, luminosité, exposition
  darker: foncé*, obscur*, sombre, sombres
  warmer: chaud*, chaleur
  cooler: froid*, glacial*, glacé*
  contrast: contrast*
  vivid: satur*, vif, vifs, vive, vives, éclatant*, coloré*, vibrant*, peps
  black_and_white: noir et blanc, noir & blanc
  sepia: sépia
  crisp: net, nette, netteté, détail*
  soft: doux, douce*
  neutral: balance des blancs
  cozy: chaleureu*, douillet*, cocooning, accueillant*, convivial*
  cheerful: joyeu*, gai, gaie
  gloomy: lugubre, morose, déprimant*, maussade, glauque
  dramatic: dramatique*, épique
  calm: calme, paisible, apaisant*, serein*
  romantic: romantique
  dreamy: rêve*, onirique, féerique
  eerie: effrayant*, inquiétant*, horreur, angoissant*, sinistre, flippant*
  melancholy: triste*, mélancoli*
  mysterious: mystér*
  fresh: frais, fraîche*
  luxurious: luxe, luxueu*, élégant*
  nostalgic: nostalgi*
  dawn: aube, lever du soleil, lever de soleil
  golden_hour: heure dorée, doré*
  sunset: coucher de soleil, coucher du soleil, soleil couchant
  blue_hour: crépuscule, heure bleue
  night: nuit, nocturne
  candlelight: bougie*, chandelle*
  sunny: ensoleillé*
  overcast: nuageu*, pluvieu*, jour de pluie
  stormy: orage*, tempête
  misty: brum*, brouillard
  spring: printemps, printani*
  summer: été, estival*
  autumn: automn*
  winter: hiver*
  vintage: ancien*, rétro
  cinematic: cinéma*
  menu: appétissant*
  listing: immobili*

faults:
  brighter: sous exposé*, on ne voit rien, on n'y voit rien, on voit rien, voit pas grand chose, voit presque rien,
    voit mal
  recover_highlights: surexposé*, cramé*
  vivid: terne*, fade, fades, délavé*, pâle*, gris, grise, grisâtre*
  muted: criard*
  contrast: plate
  crisp: flou, floue

hints:
  enhance: amélior*, meilleur*, mieux, belle, beau, joli*, professionnel*

hues:
  blue: bleu*
  green: vert, verte*, verts, verdâtre*
  yellow: jaun*
  orange: orang*
  red: roug*
  pink: rose, violet*
  other: blanc*, noir*, marron

things:
  whole: photo, image, scène, pièce, chambre, salon, cuisine, maison, paysage
  light: lumière*, éclairage
  colours: couleur*
  shadows: ombre*
  sky: ciel
  clouds: nuages
  water: eau, mer, lac
  grass: herbe, pelouse
  trees: arbre*
  background: fond, arrière plan
  subject: sujet, produit
  person: personne*, gens, homme, femme, enfant*, fille, garçon, bébé
  face: visage*
  skin: peau
  hair: cheveux
  eyes: yeux
  dog: chien*
  cat: chat
  sofa: canapé
  wall: mur, murs
  floor: sol
  window: fenêtre*
  car: voiture*
  building: bâtiment*, immeuble*
  food: nourriture, le plat, repas
  flowers: fleur*
  shirt: chemise
  dress: robe
