# Indonesian, model-written. The sections are those of en.yaml.
grammar:
  want: buat*, bikin*, jadikan, jadi, ubah, ingin, mau, beri*, agar, supaya
  state: terlihat, kelihatan, tampak, terasa
  hedge: agak, sangat, banget, sekali
  too: terlalu
  less: kurangi, turunkan, tidak terlalu
  more: lebih, tingkatkan, naikkan
  not: tidak, jangan, tanpa
  lacks: kurang
  slightly: sedikit, agak
  very: sangat, jauh, banget
  add: tambah*, taruh, pasang*, masukkan
  remove: hapus*, hilangkan, buang
  content: ganti, potong, putar, tersenyum, kartun, lukisan, sketsa
  keep: biarkan, pertahankan, jangan ubah
  except: kecuali
  only: hanya, saja
  like: seperti, kayak
  natural: alami
  the: ini, itu
  a: sebuah, seekor, seorang
  at: di, ke, pada, dengan, untuk, dari
  and: dan, atau
  but: tapi, tetapi
  tone: suasana*, nuansa*, kesan, efek
  filler: tolong, mohon, dong, ya, terima kasih, saya, yang, menjadi

asks:
  brighter: cerahkan, terangkan
  darker: gelapkan
  warmer: hangatkan
  crisp: pertajam, perjelas
  soft: buramkan

qualities:
  brighter: terang, cerah, kecerahan
  darker: gelap
  warmer: hangat
  cooler: dingin, sejuk
  contrast: kontras*
  vivid: saturasi*, berwarna, hidup
  black_and_white: hitam putih
  crisp: tajam, jelas
  soft: lembut
  cozy: nyaman
  cheerful: ceria
  gloomy: suram
  dramatic: dramatis
  romantic: romantis
  eerie: seram, menyeramkan
  melancholy: sedih
  sunset: senja, matahari terbenam
  night: malam
  overcast: mendung
  winter: musim dingin
  vintage: jadul

faults:
  vivid: pucat, kusam, pudar
  crisp: buram

hints:
  enhance: bagus, baik, perbaiki, indah

hues:
  blue: biru
  green: hijau
  yellow: kuning, kekuningan
  red: merah

things:
  whole: foto*, gambar*, ruangan*
  light: cahaya*, pencahayaan*
  colours: warna*
  sky: langit*
  water: air, laut*
  grass: rumput*
  background: latar belakang*, latar*
  person: orang*
  face: wajah*
  dog: anjing*
  cat: kucing*
  car: mobil*
  food: makanan*
