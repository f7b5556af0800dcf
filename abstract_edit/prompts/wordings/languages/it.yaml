# Italian, model-written. The sections are those of en.yaml.
grammar:
  want: rendi*, render*, fai, falla, fallo, fare, far, dai, dalle, dagli, dare, voglio, vorrei, trasforma*, converti*,
    metti in, mettila, dovrebbe, puoi, potresti, sembri, sembrare, applica, serve
  state: è troppo poco, sono, sembra, sembrano, appare, risulta, è venuta, ha, c'è, è un po', è molto, foto è,
    immagine è
  hedge: un po', molto, piuttosto, così
  told: ho scattato, adoro
  too: troppo, troppa, troppi, troppe, eccessiv*, non mi piace
  less: meno, non così, riduc*, ridurre, abbass*, diminu*, attenu*, corregg*, smorza*
  more: più, aument*, alza*, intensific*, accentu*, esalta*
  not: non, senza, niente, né, evita*
  lacks: manca*, abbastanza, poca, troppo poco, troppo poca
  slightly: un po', un pochino, un poco, leggermente, un tocco, appena
  very: molto, tanto, decisamente, davvero
  add: aggiung*, inserisc*, metti un, metti una, metti dei, mettigli, disegna
  remove: togli*, rimuov*, elimin*, cancell*, leva
  content: sostitu*, ritagli*, ruota, raddrizz*, sorrid*, sorriso, acquerello, disegno, cartone animato, dipingi,
    nevicare, piovere, più giovane, più grande, più piccol*, più magr*
  keep: lascia*, mantien*, mantenendo, conserva*, non toccare, senza toccare, non cambiare, senza cambiare,
    non modificare, intatt*, invariat*, com'è
  except: tranne, eccetto, a parte
  only: solo, soltanto
  like: come, stile, per un, per una
  natural: natural*, realistic*
  the: il, lo, la, i, gli, le, l, quest*, mio, mia, al, alla
  a: un, una, uno
  it: tutto
  at: a, in, di, da, del, della, con, per, su, sul, sulla, nel, nella
  and: e, ed, o
  but: ma, però
  opens: senza
  tone: tono, toni, tonalità, tinta, dominante, atmosfera, effetto, filtro, aspetto, aria, tocco, giornata
  filler: per favore, per piacere, grazie, ciao, che, mi, si, sia, tutta

asks:
  brighter: schiari*, illumina, illuminare
  darker: scurisc*, scurire
  warmer: scalda*, riscalda*
  cooler: raffredd*
  muted: desatur*
  soft: ammorbid*, sfoca, sfocare
  vivid: ravviv*
  subject_pop: risalt*

qualities:
  brighter: chiar*, luminos*, esposizione
  darker: scur*, buio, buia
  warmer: cald*, calore
  cooler: fredd*, gelid*
  contrast: contrast*
  vivid: satur*, vivac*, vivid*, vivi, acces*, colorat*, brillanti
  black_and_white: bianco e nero, monocrom*
  sepia: seppia
  crisp: nitid*, dettagli*
  soft: morbid*
  cozy: accoglient*, intim*
  cheerful: allegr*, gioios*, felice
  gloomy: cup*, tetr*, deprimente
  dramatic: drammatic*, epic*
  calm: calm*, tranquill*, seren*, rilassant*
  romantic: romantic*
  dreamy: sogn*, fiabesc*, magic*
  eerie: inquietant*, spaventos*, spettral*, paura
  melancholy: trist*, malinconi*
  mysterious: mister*
  luxurious: luss*, elegant*
  nostalgic: nostalgi*
  dawn: alba
  golden_hour: dorat*, ora d'oro
  sunset: tramonto
  blue_hour: crepuscolo
  night: notte, notturn*
  candlelight: lume di candela
  sunny: soleggiat*, assolat*
  overcast: nuvolos*, piovos*, di pioggia
  stormy: tempest*, temporal*
  misty: nebbi*, foschia
  spring: primaver*
  summer: estate, estiv*
  autumn: autunn*
  winter: invern*
  vintage: antic*, d'epoca
  cinematic: cinema*
  menu: appetitos*, invitante
  listing: immobiliar*

faults:
  brighter: sottoespost*, non si vede niente, non si vede nulla
  recover_highlights: sovraespost*, bruciat*
  vivid: spent*, sbiadit*, slavat*, smort*, pallid*, grigi*
  contrast: piatta
  crisp: sfocata, sfuocata, mossa

hints:
  enhance: miglior*, bell*, professionale

hues:
  blue: blu, azzurr*, bluastr*
  green: verd*
  yellow: giall*
  orange: arancio*
  red: ross*
  pink: rosa, viola
  other: bianc*, ner*, marrone

things:
  whole: foto, immagine, scena, stanza, camera, soggiorno, cucina, casa, paesaggio
  light: luce, luci, illuminazione
  colours: colore, colori
  shadows: ombr*
  sky: cielo
  clouds: nuvole
  water: acqua, mare, lago
  grass: erba, prato
  trees: alber*
  background: sfondo
  subject: soggetto, prodotto
  person: person*, gente, uomo, donna, bambin*, ragazz*
  face: viso, volto, faccia, volti
  skin: pelle
  hair: capelli
  eyes: occhi
  dog: cane
  cat: gatt*
  sofa: divano
  table: tavol*
  wall: paret*, muro
  floor: pavimento
  window: finestr*
  car: macchina, auto
  building: edifici*
  food: cibo, piatto
  flowers: fior*
  shirt: camicia, maglietta
  dress: vestito
