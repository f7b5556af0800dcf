# Dutch, model-written. The sections are those of en.yaml.

grammar:
  want: maak, maken, geef, geven, wil, graag, moet, mag, zet, laat het, laat de foto, kun je, kan je, kunt u, verander
  state: is, zijn, lijkt, oogt, voelt, ziet, heeft, geworden
  hedge: een beetje, nogal, erg, best, zo
  too: te, te veel, teveel, overdreven
  less: minder, niet zo, verlaag, verminder*, corrigeer, omlaag
  more: meer, verhoog, versterk*, omhoog, extra
  not: niet, geen, zonder
  lacks: genoeg, mist, ontbreekt, te weinig, te laag
  slightly: een beetje, beetje, iets, ietsje, wat, een tikje, lichtjes
  very: heel, erg, veel, zeer, flink
  add: voeg*, toevoegen, plaats, zet een
  remove: verwijder*, haal, weghalen, weg, wis
  content: vervang*, bijsnijden, snij*, draai, lachen, glimlach*, aquarel, tekening, verf, sneeuwen, regenen, jonger,
    groter, kleiner
  keep: laat, houd, hou, behoud*, met rust, ongemoeid, onveranderd, blijf van, zoals het is, zoals hij is
  except: behalve, uitgezonderd
  only: alleen
  like: als, alsof, zoals, voor een
  natural: natuurlijk*, realistisch*
  the: de, het, deze, dit, die, mijn
  a: een
  it: alles
  at: in, op, aan, met, van, voor, naar
  and: en, of
  but: maar
  opens: zonder
  tone: tint, tinten, toon, sfeer, uitstraling, gevoel, effect, zweem, waas, gloed, dag
  filler: alsjeblieft, alstublieft, aub, bedankt, dank je, hoi, even, eens, ik, je, er, eruit, uit, uitzien, zien,
    toe, nog, hele

asks:
  brighter: lichter*, helderder*, oplichten
  darker: donkerder*, verdonker*
  warmer: warmer*
  cooler: koeler*, kouder*
  vivid: feller*, kleurrijker*, levendiger*
  crisp: scherper*, verscherp*
  soft: zachter*, vervaag, vervagen, waziger
  gloomy: somberder*
  subject_pop: opvallen

qualities:
  brighter: helder*, belichting, lichte
  darker: donker*
  warmer: warm*
  cooler: koud*, koel*, kil, kille
  contrast: contrast*
  vivid: verzadig*, fel, felle, kleurrijk*, levendig*
  black_and_white: zwart wit, zwartwit, grijstinten
  crisp: scherp*
  soft: zacht*
  cozy: gezellig*, knus*, huiselijk*, sfeervol*
  cheerful: vrolijk*, blij*
  gloomy: somber*, grauw*
  dramatic: dramatisch*
  calm: rustig*, kalm*
  romantic: romantisch*
  dreamy: dromerig*, sprookje*
  eerie: eng, enger, griezelig*, spookachtig*
  melancholy: verdrietig*, droevig*, melancholi*
  mysterious: mysterieu*, geheimzinnig*
  luxurious: luxe*, chique
  nostalgic: nostalgisch*
  dawn: zonsopgang, zonsopkomst
  golden_hour: gouden
  sunset: zonsondergang
  blue_hour: schemer*
  night: nacht*
  candlelight: kaarslicht
  sunny: zonnig*
  overcast: bewolkt*, regenachtig*
  stormy: storm*, onweer*
  misty: mistig*
  spring: lente*, voorjaar*
  summer: zomer*
  autumn: herfst*
  winter: winter*
  vintage: ouderwets*
  cinematic: filmisch*
  menu: smakelijk*, lekkerder
  listing: funda, makelaar*

faults:
  brighter: onderbelicht
  recover_highlights: overbelicht
  vivid: flets*, saai*, dof, doffe, vaal, vale, bleek, grijs, kleurloos
  contrast: vlak
  crisp: onscherp, wazig
  cozy: ongezellig
  darker: te fel belicht, te fel licht

hints:
  enhance: beter, verbeter*, mooi*, professione*

hues:
  blue: blauw*
  green: groen*
  yellow: geel*, gele, gelig*
  orange: oranje
  red: rood, rode
  pink: roze, paars*
  other: wit, witte, zwart*, bruin*

things:
  whole: foto, afbeelding, beeld, plaatje, kamer, woonkamer, keuken, huis, ruimte
  light: licht, verlichting
  colours: kleur, kleuren
  shadows: schaduw*
  sky: lucht, hemel
  clouds: wolken
  water: water, zee
  grass: gras
  trees: boom, bomen
  background: achtergrond
  subject: onderwerp
  person: persoon, mensen, man, vrouw, kind, kinderen
  face: gezicht*
  skin: huid*
  eyes: ogen
  dog: hond*
  cat: kat, poes
  sofa: bank
  table: tafel
  wall: muur, muren
  floor: vloer
  window: raam
  car: auto
  building: gebouw*
  food: eten, gerecht
  flowers: bloem*
