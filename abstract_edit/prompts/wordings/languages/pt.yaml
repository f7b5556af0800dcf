# Portuguese, model-written. The sections are those of en.yaml.

grammar:
  want: deixa, deixe, deixar, faz, faça, fazer, torna*, torne, dá, dê, dar, quero, queria, gostaria, precis*,
    transform*, convert*, pareça, fique, deveria, pode, poderia, aplica, aplique
  state: está, estão, tá, é, são, ficou, ficaram, parece, saiu, tem
  hedge: meio, um pouco, tão, bem
  told: tirei, adoro, amo
  too: demais, demasiad*, excesso, excessiv*, não gosto, não gostei, está muito, tá muito, ficou muito, estão muito
  less: menos, não tão, reduz*, diminu*, baix*, abaix*, corrij*, corrig*
  more: mais, aument*, realc*, realç*, intensifi*
  not: não, sem, nem, evit*
  lacks: falta*, suficiente*, pouca, muito pouco, não tem
  slightly: um pouco, um pouquinho, pouco, levemente, ligeiramente, um toque
  very: muito, bem, bastante, super
  add: adicion*, acrescent*, coloc*, coloqu*, põe, ponha, insir*, bota
  remove: remov*, tira, tire, tirar, retir*, apague, apagar, elimin*
  content: substitu*, troc*, troqu*, recort*, corte, gire, endireit*, sorri*, aquarela, desenho, pinte, pintar, nevar,
    chover, mais jovem, maior, menor, mais magr*
  keep: mantenha, manter, mantém, mantendo, preserv*, não mexa, não mexe, sem mexer, não mude, sem mudar, não altere,
    sem alterar, intact*, como está, em paz
  except: exceto, excepto, tudo menos, menos o, menos a
  only: só, somente, apenas
  like: como, estilo, cara de, ar de, para um, para uma
  natural: natura*, realista
  the: o, a, os, as, esta foto de, essa, esse, este, meu, minha, ao
  a: um, uma, uns, umas
  it: isso, isto, tudo, ela
  at: em, no, na, de, do, da, com, para, pra, nas, nos
  and: e, ou
  but: mas, porém
  opens: sem
  tone: tom, tons, tonalidade, clima, ambiente, atmosfera, efeito, filtro, visual, aspecto, toque, dia
  filler: por favor, obrigad*, olá, oi, que, eu, você, se, toda

asks:
  brighter: clarei*, clarear, clareie, ilumine, iluminar, clareada
  darker: escurec*, escureç*
  warmer: aquec*, aqueç*, esquent*
  cooler: esfri*
  muted: dessatur*
  soft: suaviz*, desfoque, desfocar, desfoca
  subject_pop: destac*, destaqu*

qualities:
  brighter: claro, clara, claros, claras, claridade, luminos*, brilho, brilhante*, iluminad*, exposição
  darker: escur*
  warmer: quente*, calor, caloros*
  cooler: frio, fria, frios, frias, gelad*
  contrast: contrast*
  vivid: satura*, vivo, viva, vivos, vivas, vibrante*, colorid*, vida
  black_and_white: preto e branco, monocrom*
  crisp: nítid*, nitidez, detalhe*
  soft: suave*
  cozy: aconcheg*, acolhedor*
  cheerful: alegr*, feliz
  gloomy: sombri*, deprimente
  dramatic: dramátic*, épic*
  calm: calm*, tranquil*, seren*
  romantic: romântic*
  dreamy: sonho*, mágic*
  eerie: assustador*, terror, sinistr*, macabr*
  melancholy: triste*, melanc*
  mysterious: misteri*
  luxurious: luxo*, luxuos*, elegante*, sofisticad*
  nostalgic: nostálgi*
  dawn: amanhecer, nascer do sol
  golden_hour: dourad*, fim de tarde, final de tarde
  sunset: pôr do sol, entardecer
  blue_hour: anoitecer, crepúsculo
  night: noite, noturn*
  candlelight: luz de vela*
  sunny: ensolarad*
  overcast: nublad*, chuvos*, dia de chuva
  stormy: tempest*
  misty: neblina, névoa, nevoeiro
  spring: primaver*
  summer: verão
  autumn: outon*
  winter: invern*
  vintage: antig*
  cinematic: cinema*
  menu: apetitos*, delicios*
  listing: imobiliári*

faults:
  brighter: subexpost*
  recover_highlights: estourad*, superexpost*
  vivid: apagad*, desbotad*, sem vida, sem graça, lavad*, pálid*, cinza, acinzentad*
  muted: berrante*
  crisp: borrad*, embaçad*, tremid*

hints:
  enhance: melhor*, bonit*, profissional

hues:
  blue: azul*, azuis
  green: verde*, esverdead*
  yellow: amarel*
  orange: laranja, alaranjad*
  red: vermelh*, avermelhad*
  pink: rosa, rosad*, rox*
  other: branc*, pret*, marrom

things:
  whole: foto, fotografia, imagem, cena, quarto, sala, cozinha, casa, paisagem
  light: luz, iluminação
  colours: cor, cores
  shadows: sombra*
  sky: céu
  clouds: nuvens
  water: água, mar, lago
  grass: grama, relva, gramado
  trees: árvore*
  background: fundo
  person: pessoa*, homem, mulher, criança*, menin*, bebê
  face: rosto*
  skin: pele
  hair: cabelo*
  eyes: olhos
  dog: cachorr*, cão
  cat: gato, gata
  table: mesa
  wall: parede*
  floor: chão
  window: janela*
  car: carro*
  building: prédio*
  food: comida, prato
  flowers: flor, flores
  shirt: camis*
  dress: vestido
