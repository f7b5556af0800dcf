# Swedish, model-written. The sections are those of en.yaml.
grammar:
  want: gör, göra, ge, vill, ska, borde, kan du, få den
  state: är, ser, känns, verkar, blev
  hedge: lite, ganska, väldigt
  too: för, alltför, för mycket
  less: mindre, inte så, minska, sänk, dämpa
  more: mer, mera, öka, höj, förstärk
  not: inte, utan, ingen, inga
  lacks: tillräckligt, saknar, för lite
  slightly: lite, aningen, något
  very: mycket, väldigt
  add: lägg till, sätt, placera
  remove: ta bort, radera
  content: byt ut, beskär, rotera, akvarell, teckning, måla, snöa
  keep: lämna, behåll, rör inte, ifred
  except: utom, förutom
  only: bara
  like: som
  the: min, denna
  a: en, ett
  it: den, det, allt
  at: i, på, till, med, av
  and: och, eller
  but: men
  tone: ton, toner, stämning, känsla
  filler: tack, snälla, hej, jag, att, ut, se, ha

asks:
  brighter: ljusare, ljusa upp
  darker: mörkare
  warmer: varmare
  cooler: kallare, svalare
  crisp: skarpare
  soft: mjukare

qualities:
  brighter: ljus, ljust, ljusa, ljusstyrka*
  darker: mörk*
  warmer: varm*, värme*
  cooler: kall*, kylig*
  contrast: kontrast*
  vivid: färgglad*, färgstark*, mättnad*, mättad*, levande
  black_and_white: svartvit*, svart vit*
  crisp: skarp*, skärpa*
  cozy: mysig*, ombonad*, hemtrevlig*
  gloomy: dyster*, dystr*
  dramatic: dramatisk*
  eerie: läskig*, kuslig*
  sunset: solnedgång*
  night: natt*
  sunny: solig*
  spring: vårlik*
  summer: sommar*, somrig*
  autumn: höst*
  winter: vinter*, vintrig*

faults:
  vivid: blek*, tråkig*, grå, urvattnad*
  crisp: suddig*
  brighter: underexponerad
  recover_highlights: överexponerad

hints:
  enhance: bättre, förbättra, snygg*, finare

hues:
  blue: blå*
  green: grön*
  yellow: gul*
  red: röd*, rött

things:
  whole: bild*, foto*, rum*
  light: ljuset, belysning*
  colours: färg, färger*, färgen
  shadows: skugg*
  sky: himmel*, himlen
  grass: gräs*
  water: vatt*, hav*
  background: bakgrund*
  person: person*, människor*
  face: ansikte*
  dog: hund*
  cat: katt*
  car: bil, bilen
