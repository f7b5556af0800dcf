# German, model-written. The sections are those of en.yaml.
grammar:
  want: mach*, lass es, lass das bild, lass das foto, soll*, möchte, will, hätte gern*, gib, verleih*, wandle,
    umwandeln, kannst du, könntest du, brauch*, gestalte*
  state: ist, sind, wirkt, wirken, sieht, sehen, geworden, hat, fühlt
  hedge: etwas, ziemlich, sehr, recht, so, ein bisschen
  told: aufgenommen, ich liebe
  too: zu, allzu, zu viel, übertrieben, stört, gefällt mir nicht
  less: weniger, nicht so, nicht ganz so, reduzier*, verringer*, senk*, runter, korrigier*, raus, abschwäch*, weg
  more: mehr, erhöh*, verstärk*, stärker, hoch, steiger*
  not: nicht, kein*, ohne
  lacks: genug, fehlt, fehlen, zu wenig, zu schwach, zu niedrig
  slightly: etwas, ein bisschen, bisschen, ein wenig, leicht, einen tick, hauch, dezent
  very: sehr, viel, deutlich, extrem, richtig, total
  add: füg*, hinzu*, einfüg*, setz*, stell, stelle, platzier*
  remove: entfern*, lösch*, wegmachen
  content: ersetz*, tausch*, zuschneid*, schneid*, drehen, drehe das, begradig*, lächel*, aquarell*, zeichnung,
    streich*, schneien, regnen, jünger, größer, kleiner, schlanker
  keep: lass, lasse, lassen, behalt*, beibehalten, unverändert, unberührt, in ruhe, nicht verändern, nicht ändern,
    nicht anfassen, bleib*, zu verändern, wie es ist, wie sie ist, wie er ist
  except: außer, bis auf, ausgenommen
  only: nur
  like: wie, als ob, als wäre, im stil, für ein*
  natural: natürlich*, realistisch*
  the: der, die, das, den, dem, des, dies*, mein*
  a: ein, eine, einen, einem, einer
  it: es, alles
  at: in, im, an, am, auf, mit, für, von, vom, bei, ins, zum
  and: und, oder
  but: aber, jedoch, sondern
  opens: ohne
  tone: ton, töne, farbton, farbtöne, stimmung, atmosphäre, effekt, stich, tag
  filler: bitte, danke, hallo, mal, doch, noch, ich, du, mir, aus, aussehen, wirken lassen, aussehen lassen,
    zu machen, sein, werden, ganze*, insgesamt, sich

asks:
  brighter: heller*, aufhell*, helle das
  darker: dunkler*, abdunkel*, verdunk*
  warmer: wärmer*
  cooler: kühler*, kälter*
  contrast: kontrastreicher*
  vivid: bunter*, kräftiger*, lebendiger*, satter*, knalliger*, farbiger*
  muted: entsättig*, blasser*
  crisp: schärfer*, schärfen, nachschärf*
  soft: weicher*, weichzeichn*, unschärfer
  gloomy: düsterer*
  subject_pop: hervorheb*, hervor

qualities:
  brighter: hell, helle*, helligkeit, belichtung
  darker: dunkel*, dunkl*, finster*
  warmer: warm*, wärme
  cooler: kalt*, kühl*, eisig*
  contrast: kontrast*
  vivid: sättigung, gesättigt*, bunt*, kräftig*, lebendig*, leuchtend*, knallig*, farbenfroh*
  muted: gedeckt*, gedämpft*
  black_and_white: schwarz weiß*, schwarzweiß*, graustufen, schwarz und weiß
  crisp: scharf*, schärfe
  soft: weich*, sanft*
  neutral: weißabgleich
  cozy: gemütlich*, behaglich*, wohnlich*, kuschelig*, einladend*, heimelig*
  cheerful: fröhlich*, freundlich*, heiter*
  gloomy: düster*, trist*, trostlos*, deprimierend*
  dramatic: dramati*, episch*
  moody: stimmungsvoll*
  calm: ruhig*, friedlich*, entspann*
  romantic: romanti*
  dreamy: verträumt*, traum*, märchen*
  eerie: gruselig*, unheimlich*, bedrohlich*
  melancholy: traurig*, melanchol*, einsam*
  mysterious: geheimnisvoll*, mysteriös*
  fresh: frisch*
  luxurious: luxuriös*, edel, edler, hochwertig*
  clinical: steril*, klinisch*
  nostalgic: nostalgi*
  dawn: sonnenaufgang*, morgendämmerung
  golden_hour: goldene stunde, golden*, abendlicht, abendsonne
  sunset: sonnenuntergang*, abendrot
  blue_hour: dämmerung, blaue stunde
  night: nacht*, nächtlich*
  candlelight: kerzenlicht, kerzenschein
  sunny: sonnig*, sonnenschein
  overcast: bewölkt*, regnerisch*, verregnet*, regentag
  stormy: stürmisch*, gewitter*
  misty: nebel*, neblig*, dunst*
  spring: frühling*
  summer: sommer*
  autumn: herbst*
  winter: winter*, frostig*
  vintage: altmodisch*, altes foto
  cinematic: kino*, filmisch*
  menu: appetitlich*, lecker*
  listing: immobilie*, exposé

faults:
  brighter: unterbelichtet
  recover_highlights: überbelichtet, ausgebrannt
  vivid: blass, blasse, fad, fade, farblos*, grau, ausgewaschen, verwaschen, langweilig, leblos
  muted: übersättigt, grell*
  contrast: flau, flach, kontrastarm
  crisp: unscharf, verschwommen
  cozy: ungemütlich
  cooler: gelbstich*, orangestich*
  warmer: blaustich*
  less_green: grünstich*
  less_magenta: rotstich*, magentastich*
  neutral: farbstich*
  soft: überschärft, verrauscht

hints:
  enhance: besser, verbesser*, schön*, verschöner*, professionell*

hues:
  blue: blau*
  green: grün*
  yellow: gelb*
  red: rot, rote*, rötlich*, röter
  pink: rosa, lila
  other: weiß*, schwarz*, braun*

things:
  whole: bild, foto, aufnahme, szene, raum, zimmer, wohnzimmer, küche, haus, wohnung, landschaft
  light: licht, beleuchtung
  colours: farbe, farben
  shadows: schatten, tiefen
  highlights: lichter
  sky: himmel
  clouds: wolken
  water: wasser, meer, see
  grass: gras, rasen, wiese
  trees: baum, bäume
  background: hintergrund
  foreground: vordergrund
  subject: motiv, produkt
  person: person*, leute, menschen, mann, frau, kind, kinder, ihn
  face: gesicht*
  skin: haut, hautt*
  hair: haar*
  eyes: augen
  dog: hund*
  cat: katze*, kater
  table: tisch
  wall: wand, wände
  floor: boden
  window: fenster
  car: auto, autos, wagen
  building: gebäude
  food: essen, gericht
  flowers: blume*
  shirt: hemd
  dress: kleid
