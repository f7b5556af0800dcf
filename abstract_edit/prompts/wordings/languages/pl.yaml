# Polish, model-written. The sections are those of en.yaml.

grammar:
  want: zrób, zrobić, spraw, chcę, chciał*, niech, nadaj, zmień, zamień na, powinn*, możesz, żeby, aby, ustaw, przerób
  state: jest, są, wygląda, wyglądają, wydaje się, wyszło, ma
  hedge: trochę, dość, bardzo, jakieś
  too: za, zbyt, za bardzo, za dużo, nie podoba
  less: mniej, nie tak*, zmniejsz*, obniż*, zreduk*, stonuj, skoryguj
  more: bardziej, więcej, zwiększ*, podbij, wzmocnij, podkręć
  not: nie, bez
  lacks: za mało, brakuje, brak, wystarczająco
  slightly: trochę, nieco, lekko, odrobinę, delikatnie
  very: bardzo, dużo, znacznie, mocno
  add: dodaj, dodać, wstaw, umieść, dorysuj, załóż
  remove: usuń, usunąć, wymaż, pozbądź
  content: zastąp, przytnij, wykadruj, obróć, wyprostuj, uśmiech*, akwarel*, rysun*, pomaluj, przemaluj, młodsz*
  keep: zostaw*, zachowaj, nie ruszaj, nie zmieniaj, bez zmian, w spokoju
  except: oprócz, poza, z wyjątkiem
  only: tylko
  like: jak, jakby, w stylu
  natural: naturaln*, realistyczn*
  the: ten, tę, moje, mój
  it: to, wszystko, je
  at: w, na, z, ze, do, o, dla
  and: i, oraz, lub
  but: ale, lecz
  opens: bez
  tone: ton, tony, tonacj*, odcie*, klimat*, nastrój, atmosfer*, efekt, wygląd, dzień
  filler: proszę, dzięki, dziękuję, cześć, się, było, wyglądało, mi, całe

asks:
  brighter: jaśniej*, rozjaśni*
  darker: ciemniej*, przyciemni*, ściemni*
  warmer: cieplej*, ociepl*
  cooler: chłodniej*, zimniej*, ochłodź, ochłodz*
  vivid: żywsz*, ożyw*
  crisp: ostrzej*, wyostrz*
  soft: zmiękcz*, rozmyj
  gloomy: mroczniej*
  subject_pop: wyróżni*

qualities:
  brighter: jasn*, ekspozycj*
  darker: ciemn*
  warmer: ciepł*
  cooler: zimn*, chłodn*
  contrast: kontrast*
  vivid: nasyc*, żyw*, kolorow*, intensywn*
  black_and_white: czarno biał*, czerń i biel, czerni i bieli
  crisp: ostr*
  soft: miękk*
  cozy: przytuln*
  cheerful: wesoł*, wesel*, radosn*, radośn*
  gloomy: ponur*, mroczn*
  dramatic: dramat*
  calm: spokojn*
  romantic: romantyczn*
  dreamy: bajkow*, marzyciel*
  eerie: straszn*, upiorn*, horror*
  melancholy: smutn*, melancholi*
  mysterious: tajemnicz*
  luxurious: luksusow*, eleganck*
  nostalgic: nostalgi*
  dawn: świt*, wschód słońca
  golden_hour: złot*
  sunset: zachód słońca, zachodu słońca, zachodzie słońca
  blue_hour: zmierzch*
  night: noc*
  sunny: słoneczn*
  overcast: pochmurn*, deszczow*
  stormy: burz*
  misty: mgł*, mglist*
  spring: wiosn*, wiosen*
  summer: lato, letni*, latem
  autumn: jesie*
  winter: zima, zimą, zimow*, mroźn*
  vintage: stare zdjęcie
  cinematic: filmow*, kinow*
  menu: apetyczn*

faults:
  brighter: niedoświetl*, nic nie widać
  recover_highlights: prześwietl*, przepal*
  vivid: blad*, wyblakł*, mdł*, szar*, nudn*, wypran*
  muted: jaskraw*, krzykliw*, przesyc*
  contrast: płask*
  crisp: nieostr*, rozmazan*

hints:
  enhance: lepie*, lepsz*, popraw*, ulepsz*, ładn*, profesjonaln*

hues:
  blue: niebiesk*, błękitn*
  green: zielon*
  yellow: żółt*, zażółc*
  orange: pomarańczow*
  red: czerwon*
  pink: różow*, fioletow*
  other: biał*, czarn*, brązow*

things:
  whole: zdjęci*, obraz*, fotk*, fotografi*, pokój, wnętrz*, scen*
  light: światł*, oświetleni*
  colours: kolor, kolory, kolorów, barw*, kolorystyk*, koloru, kolorach, kolorami
  shadows: cienie, cieni
  sky: niebo, nieba, niebie
  clouds: chmur*
  water: wod*, morze
  grass: traw*
  trees: drzew*
  background: tło, tła, tle
  person: osob*, ludzi*, mężczyzn*, kobiet*, dzieck*
  face: twarz*
  skin: skór*
  hair: włos*
  eyes: oczy
  dog: pies, psa
  cat: kot, kota
  sofa: kanap*
  wall: ścian*
  window: okn*
  car: samoch*, auto
  building: budyn*
  food: jedzeni*, danie
  flowers: kwiat*
