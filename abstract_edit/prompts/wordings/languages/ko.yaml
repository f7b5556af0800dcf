# Korean, model-written. The sections are those of en.yaml.

grammar:
  want: 해줘, 해 주세요, 해주, 해봐, 만들어, 바꿔, 변환, 보정, 싶어, 싶습니다, 줘, 주세요, 줄래, 부탁, 보이게, 나게, 좋겠, 게, 으로, 처럼
  state: 보여, 보입니다, 보인다, 나왔, 느껴, 네요, 같아, 어요, 아요, 해요, 워요, 습니다, 합니다
  hedge: 좀, 조금, 약간
  too: 너무, 지나치게, 과하, 과해, 심해
  less: 덜, 줄여, 줄이, 낮춰, 낮추, 낮게, 내려, 빼, 약하게
  more: 더, 더욱, 높여, 높이, 높게, 올려, 올리, 강하게, 강조, 살려
  not: 않게, 않아, 않, 말고, 마세요, 없이
  lacks: 부족, 모자라, 없어, 너무 낮, 너무 약
  slightly: 조금, 약간, 살짝, 조금만
  very: 아주, 매우, 훨씬, 많이, 엄청
  add: 추가, 넣어, 그려, 씌워, 놓아
  remove: 지워, 지우, 제거, 없애, 삭제
  content: 교체, 잘라, 자르, 회전, 웃게, 웃는, 미소, 수채화, 만화, 그림으로, 내리게, 젊게, 날씬
  keep: 그대로, 유지, 건드리지, 놔두, 놔둬, 바꾸지
  excepted: 빼고, 제외하고, 제외, 말고는
  only: 오직
  alike: 처럼, 같은, 같이
  natural: 자연스럽, 자연스러
  it: 전체, 전체적, 이거
  and: 그리고, 하고, 고, 랑
  but: 하지만, 지만, 그런데, 근데
  tone: 느낌, 분위기, 톤, 감성, 효과, 스타일, 필터, 색, 빛, 기
  filler: 좀, 을, 를, 이, 가, 은, 는, 에, 의, 도, 로, 요, 한, 하, 해, 운, 인, 적, 만, 다, 아, 어, 워, 감, 과, 와, 감사합니다, 제발, 주, 두

asks:
  brighter: 밝게, 밝혀, 환하게
  darker: 어둡게
  warmer: 따뜻하게
  cooler: 차갑게, 시원하게
  soft: 부드럽게, 흐리게, 흐릿하게
  subject_pop: 돋보이, 눈에 띄

qualities:
  brighter: 밝, 밝기, 환한, 화사, 노출
  darker: 어두, 어둡, 캄캄
  warmer: 따뜻, 따듯, 따스, 웜
  cooler: 차가, 차갑, 시원, 추워, 쿨, 서늘
  contrast: 대비, 콘트라스트, 명암 차이, 명암
  vivid: 채도, 생생, 화려, 쨍, 생동감, 진하, 진해, 비비드
  black_and_white: 흑백, 모노톤
  sepia: 세피아
  crisp: 선명, 또렷, 샤프
  soft: 부드러
  cozy: 아늑, 포근
  cheerful: 즐거, 즐겁, 행복, 명랑, 경쾌
  gloomy: 우울, 음울, 침울
  dramatic: 드라마틱, 극적, 웅장
  calm: 차분, 평화, 고요, 잔잔
  romantic: 로맨틱, 낭만
  dreamy: 몽환, 꿈
  eerie: 무섭, 무서, 으스스, 공포, 음산
  melancholy: 슬프, 슬픈, 쓸쓸, 외로
  mysterious: 신비
  fresh: 상쾌, 청량, 산뜻
  luxurious: 고급, 럭셔리
  nostalgic: 추억, 향수
  dawn: 새벽, 일출
  golden_hour: 골든아워, 황금
  sunset: 노을, 석양, 일몰, 해질
  night: 밤, 야경, 야간
  candlelight: 촛불
  sunny: 햇살, 화창, 맑은 날
  overcast: 흐린 날, 비 오는 날
  stormy: 폭풍
  misty: 안개
  spring: 봄
  summer: 여름
  autumn: 가을
  winter: 겨울
  vintage: 빈티지, 레트로, 옛날, 복고
  neon: 네온, 사이버펑크
  portrait_film: 필름
  cinematic: 영화, 시네마틱
  pastel: 파스텔
  menu: 맛있, 먹음직
  social: 인스타

faults:
  brighter: 안 보여, 안 보이
  vivid: 칙칙, 밋밋, 탁해, 바랜, 창백
  crisp: 흐릿해, 흐려
  dehaze: 뿌옇, 뿌예
  darker: 눈부
  lift_shadows: 역광

hints:
  enhance: 예쁘, 이쁘, 멋지, 멋있, 좋게, 개선, 전문가

hues:
  blue: 파란, 파랗, 파래, 푸른, 푸르, 파란색
  green: 초록, 녹색, 초록색
  yellow: 노란, 노랗, 노래, 누런, 누렇, 누래, 노란색
  orange: 주황, 주황색
  red: 빨간, 빨갛, 빨개, 붉, 빨간색
  pink: 분홍, 핑크, 보라, 분홍색, 보라색
  other: 흰색, 하얀, 검은, 검정

things:
  whole: 사진, 이미지, 화면, 방, 풍경, 거실
  light: 조명
  colours: 색감, 색상, 색깔, 컬러, 색이, 색을
  shadows: 그림자
  sky: 하늘
  clouds: 구름
  water: 바다, 물, 호수
  grass: 잔디
  trees: 나무
  background: 배경
  subject: 피사체, 제품
  person: 사람, 인물, 남자, 여자
  face: 얼굴
  skin: 피부
  hair: 머리
  dog: 강아지
  cat: 고양이
  sofa: 소파
  wall: 벽
  car: 자동차, 차를
  building: 건물
  food: 음식
  flowers: 꽃
  clothes: 옷
