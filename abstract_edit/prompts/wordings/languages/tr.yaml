# Turkish, model-written. The sections are those of en.yaml.

grammar:
  want: yap, yapın, yapar, yapabilir*, olsun, görünsün, dursun, hissettirsin, ver, verin, kat, istiyorum, çevir*,
    dönüştür*, olmalı, getir*, lazım
  state: görünüyor, duruyor, olmuş, çıkmış, var, değil, kalmış, hissettiriyor
  hedge: çok, biraz, oldukça
  too: fazla, aşırı, çok fazla
  less: daha az, azalt*, düşür*, kıs, gider*, düzelt*, bu kadar
  more: daha, daha fazla, daha çok, artır*, arttır*, yükselt*
  not: değil, olmasın, yapma, olmadan, istemiyorum
  lacks: yeterince, yetersiz, eksik, çok az, yok
  slightly: biraz, hafif*, azıcık, birazcık
  very: çok, epey, iyice
  add: ekle*, koy*, yerleştir*, tak
  remove: kaldır*, sil, silin, siler, çıkar, yok et
  content: kırp*, döndür*, gülümse*, suluboya, sulu boya, çizim*, karikatür*, boya, yağdır*, yağsın, genç*
  keep: dokunma*, bırak*, koru, koruyarak, değiştirme*, aynı kalsın, olduğu gibi
  excepted: hariç, dışında*
  only: sadece, yalnızca
  alike: gibi, tarzında
  natural: doğal*, gerçekçi
  the: bu, şu
  it: bunu, her şeyi, her şey
  at: için, ile
  and: ve, veya
  but: ama, fakat, ancak
  tone: ton*, hava, havası, atmosfer*, ortam*, efekt*, görünüm*, his, hissi, gün
  filler: lütfen, teşekkürler, merhaba, bir, mısın, misin, musun, hale, de, da

asks:
  brighter: aydınlat*
  darker: karart*, koyulaştır*
  warmer: ısıt*, sıcaklaştır*
  cooler: soğut*
  vivid: canlandır*
  crisp: netleştir*, keskinleştir*
  soft: yumuşat*, bulanıklaştır*
  subject_pop: öne çıkar*

qualities:
  brighter: aydınlık*, parlak*, parlaklığ*, açık
  darker: karanlık*, koyu*, loş
  warmer: sıcak*, sıcaklığ*
  cooler: soğuk*, serin*
  contrast: kontrast*
  vivid: canlı*, doygun*, renkli
  black_and_white: siyah beyaz*
  sepia: sepya
  crisp: net, netli*, keskin*
  soft: yumuşak*
  cozy: samimi, rahat, sıcacık, davetkar
  cheerful: neşeli, mutlu
  gloomy: kasvet*, iç karartıcı
  dramatic: dramatik*
  calm: sakin*, huzur*
  romantic: romantik*
  dreamy: rüya*, masal*
  eerie: korku*, ürkütücü, ürpertici
  melancholy: hüzün*, üzgün, melankoli*
  mysterious: gizem*
  luxurious: lüks, şık
  nostalgic: nostalji*
  dawn: gün doğumu*, şafak*
  golden_hour: altın*
  sunset: gün batımı*, günbatımı*
  blue_hour: alacakaranlık*
  night: gece*
  candlelight: mum ışığı*
  sunny: güneşli
  overcast: bulutlu, yağmurlu
  stormy: fırtına*
  misty: sis, sisli, puslu
  spring: ilkbahar*, bahar*
  summer: yaz
  autumn: sonbahar*
  winter: kış günü, kış sabahı, kış havası, kış gibi, kış mevsimi*, kış atmosferi*, kışın, kış hissi
  vintage: eski
  cinematic: sinema*
  menu: iştah açıcı, lezzetli

faults:
  vivid: soluk, solgun, cansız, donuk, sönük, gri
  recover_highlights: patlamış
  crisp: bulanık
  darker: çok parlak, çok aydınlık
  cooler: çok sıcak

hints:
  enhance: iyi, iyileştir*, güzel*, profesyonel

hues:
  blue: mavi*
  green: yeşil*
  yellow: sarı*
  orange: turuncu*
  red: kırmızı*
  pink: pembe*, mor
  other: beyaz*, siyah*, kahverengi*

things:
  whole: fotoğraf*, foto, resim*, resmi, görsel*, görüntü*, oda*, sahne*
  light: ışık*, ışığ*
  colours: renk*, reng*
  shadows: gölge*
  sky: gökyüzü*
  clouds: bulut*
  water: su, suyu, deniz*
  grass: çim*
  trees: ağaç*, ağac*
  background: arka plan*
  person: insan*, kişi*, adam*, kadın*, çocu*
  face: yüz, yüzü*, yüze, yüzler*
  skin: cilt*, cild*, ten
  hair: saç*
  dog: köpe*
  cat: kedi*
  sofa: kanepe*, koltu*
  wall: duvar*
  car: araba*
  building: bina*
  food: yeme*
  flowers: çiçe*
