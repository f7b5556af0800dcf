# Hindi, model-written. The sections are those of en.yaml.
grammar:
  want: करो, करें, कर, करिए, कीजिए, कीजिये, बना*, दो, दें, दीजिए, चाहिए, चाहता, चाहती, लगे, दिखे, बदल*, लाओ, karo,
    kar do, banao, bana do, chahiye
  state: है, हैं, लग रह*, दिख रह*, लगता, लगती, आई, hai, lag rahi, lag raha
  hedge: बहुत, थोड़ा, थोड़ी, काफी, bahut
  too: बहुत ज़्यादा, ज़रूरत से ज़्यादा, कुछ ज़्यादा, bahut zyada
  less: कम कर*, कम, घटा*, kam
  more: और, ज़्यादा, अधिक, बढ़ा*, aur, zyada, badhao
  not: नहीं, मत, न, बिना, nahi, mat
  lacks: कमी, कम है, कम हैं, पर्याप्त
  slightly: थोड़ा, थोड़ी, थोड़े, ज़रा, हल्का सा, thoda, thodi
  very: बहुत, काफी, एकदम, bahut
  add: जोड़*, डाल*, लगा दो, लगाओ, पहना*
  remove: हटा*, मिटा*, निकाल*, hatao, hata do
  content: मुस्कुरा*, मुस्कान, क्रॉप, घुमा*, कार्टून, पेंटिंग, स्केच, जवान
  keep: छोड़ दो, छोड़ दें, रहने, वैसा ही, वैसे ही, मत छेड़*, मत बदल*, न बदल*, मत छू*
  excepted: छोड़कर, अलावा, सिवा*
  only: सिर्फ, केवल
  alike: जैसा, जैसी, जैसे, तरह, jaisa
  natural: प्राकृतिक, नेचुरल, स्वाभाविक
  the: इस, यह, ये, मेरी
  it: इसे, इसको, सब कुछ, सब, isko, ise
  and: तथा, एवं, या
  but: लेकिन, मगर, परंतु, lekin
  tone: टोन, माहौल, लुक, एहसास, अहसास, फील, इफेक्ट
  filler: कृपया, प्लीज़, धन्यवाद, को, का, की, के, में, से, पर, सा, सी, भी, एक, हो, वाला, वाली, ko, ki, ka, me

qualities:
  brighter: उजल*, उजाल*, उज्ज्वल, चमक*, रोशन, ब्राइट*, ujala
  darker: अंधेर*, अँधेर*, डार्क, गहरा, गहरी, andhera
  warmer: गर्म*, गरम*, वार्म, garam
  cooler: ठंड*, कूल, thanda
  contrast: कंट्रास्ट, कॉन्ट्रास्ट
  vivid: जीवंत, रंगीन, चटक*, चटख, सैचुरेशन
  black_and_white: ब्लैक एंड व्हाइट, श्वेत श्याम, काला और सफेद, काले और सफेद, काला सफेद
  crisp: साफ, स्पष्ट, शार्प
  soft: नरम, मुलायम, ब्लर
  cozy: आरामदायक, सुकून*
  cheerful: खुश*
  gloomy: निराशा*, मनहूस
  dramatic: नाटकीय, ड्रामेटिक
  calm: शांत*
  romantic: रोमांटिक
  dreamy: सपन*, स्वप्न*
  eerie: डरावन*, भूतिया, भयानक
  melancholy: उदास*, दुख*
  mysterious: रहस्य*
  luxurious: शानदार, आलीशान
  dawn: सूर्योदय, भोर
  golden_hour: सुनहर*
  sunset: सूर्यास्त, शाम
  night: रात
  sunny: धूप
  overcast: बारिश, बरसात*
  stormy: तूफान*
  misty: कोहर*, धुंध
  spring: वसंत, बसंत
  summer: गर्मियों
  autumn: पतझड़, शरद
  winter: सर्दी, सर्दियों
  vintage: पुरान*, विंटेज
  cinematic: सिनेमा*, फिल्मी
  menu: स्वादिष्ट

faults:
  vivid: फीक*, बेजान, बेरंग
  crisp: धुंधल*

hints:
  enhance: बेहतर, अच्छ*, सुंदर, सुधार*

hues:
  blue: नील*
  green: हरा, हरी, हरे
  yellow: पील*
  orange: नारंगी
  red: लाल
  pink: गुलाबी, बैंगनी
  other: सफेद, काला, काली

things:
  whole: फोटो, तस्वीर, चित्र, इमेज, कमर*, दृश्य
  light: रोशनी, प्रकाश, लाइट, roshni
  colours: रंग, रंगों, rang
  sky: आसमान, आकाश
  clouds: बादल*
  water: पानी, समुद्र
  grass: घास
  trees: पेड़*
  background: बैकग्राउंड, पृष्ठभूमि
  person: व्यक्ति, लोग*, आदमी, औरत, बच्च*, लड़क*
  face: चेहर*
  skin: त्वचा
  hair: बाल, बालों
  dog: कुत्त*
  cat: बिल्ली
  sofa: सोफ*
  wall: दीवार*
  car: कार, गाड़ी
  food: खाना, खाने
  flowers: फूल*
