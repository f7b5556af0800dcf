# Japanese, model-written. The sections are those of en.yaml.

grammar:
  want: して, にして, にする, したい, してください, してほしい, ほしい, 欲しい, ください, 下さい, お願い, おねがい, 変えて, 変換, 仕上げ, 加工, 出して, 見せて, 見えるように, できますか,
    させて
  state: です, 見える, 見えます, ている, てる, 感じる, かぶり, 被り
  hedge: い, ちょっと, 少し, なんか
  too: すぎ, すぎる, すぎます, 過ぎ, 過ぎる, 強すぎ, きつい, 気になる
  less: 下げ, 抑え, おさえ, 減らし, 弱め, 弱く, 落とし, 控えめ, 低く, 直して, 補正
  more: もっと, より, さらに, 上げ, 強く, 強め, 増やし, 高く, 高め, 強調
  not: ない, なく, ないで, ないように, ません, なし, ず
  lacks: 足りない, 足りません, 不足, 低すぎ, 弱すぎ, がない, 低い
  slightly: 少し, もう少し, ちょっと, もうちょっと, やや, 若干, 軽く, すこし, ほんのり
  very: とても, かなり, すごく, めっちゃ, 思い切り
  add: 追加, 加えて, 足して, 入れて, 置いて, 描いて, かぶせて
  remove: 消して, 削除, 除去, 取って, 取り除, なくして, 消す
  content: 置き換え, 入れ替え, 差し替え, トリミング, 切り抜, 回転, 反転, 笑顔, 笑わせ, 水彩, 油絵, イラスト, アニメ, 漫画, 降らせ, 若く, 痩せ
  keep: そのまま, 変えない, 変えず, 触らない, 残して, 保って, 維持, いじらない
  excepted: 以外
  only: だけ, のみ
  alike: のよう, みたい
  natural: 自然, ナチュラル
  the: この, その
  it: これ, 全体, 全体的, 全部
  and: そして, それから, また, と
  but: でも, けど, けれど, ただし, しかし
  tone: 雰囲気, 感じ, 感, トーン, 色調, 風, っぽく, っぽい, っぽさ, 調, 系, 味, み, ムード, 効果
  filler: を, は, が, に, の, で, も, な, て, ね, よ, る, く, さ, し, か, ます, します, だ, 的, ある, ありがとう, もらえますか, くれ, め, た

asks:
  brighter: 明るく, あかるく, 明るめ
  darker: 暗く, くらく, 暗め
  warmer: 暖かく, 温かく, あたたかく
  cooler: 冷たく, 涼しく, 寒く
  soft: 柔らかく, やわらかく, ぼかし
  vivid: 濃く
  muted: 薄く, 淡く
  subject_pop: 目立, 際立, 引き立

qualities:
  brighter: 明る, 明るい, 明度, 露出
  darker: 暗, 薄暗
  warmer: 暖か, 暖かい, 温か, 温かい, あたたか, 暖色, 温もり, ぬくもり
  cooler: 冷た, 寒, 寒色, 寒々し, 涼し, クール
  contrast: コントラスト, メリハリ
  vivid: 鮮やか, あざやか, 彩度, ビビッド, カラフル, 派手
  muted: 淡い
  black_and_white: 白黒, モノクロ, モノトーン
  sepia: セピア
  crisp: シャープ, くっきり, はっきり, 鮮明
  soft: 柔らか, やわらか, ソフト, ふんわり
  neutral: ホワイトバランス
  cozy: 居心地, くつろ, ほっこり, アットホーム
  cheerful: 楽し, 陽気, 元気
  gloomy: 陰鬱, どんより, 憂鬱
  dramatic: ドラマチック, ドラマティック, 劇的, 迫力
  calm: 穏やか, 落ち着, 静か
  romantic: ロマンチック, ロマンティック
  dreamy: 幻想的, 夢
  eerie: 不気味, 怖, ホラー
  melancholy: 悲し, 寂し, 切な, 切ない
  mysterious: 神秘, ミステリアス
  fresh: 爽やか, さわやか
  luxurious: 高級, 上品
  nostalgic: 懐かし, ノスタルジ, エモ
  dawn: 夜明け, 朝焼け, 日の出
  golden_hour: ゴールデンアワー, 黄金
  sunset: 夕焼け, 夕暮れ, 夕日, 夕方
  blue_hour: 黄昏
  night: 夜, 夜景, 真夜中
  candlelight: キャンドル, ろうそく
  sunny: 晴れ, 日差し
  overcast: 曇り, 雨の日
  stormy: 嵐
  misty: 霧
  spring: 春
  summer: 夏
  autumn: 秋
  winter: 冬
  vintage: レトロ, ヴィンテージ, ビンテージ, 昭和, 古い写真
  neon: ネオン, サイバーパンク
  portrait_film: フィルム
  cinematic: 映画, シネマ
  pastel: パステル
  menu: 美味し, おいし
  social: インスタ, 映え

faults:
  brighter: 見えない, 見えにくい, 暗くて
  recover_highlights: 白飛び, 白とび
  darker: 眩し, まぶし
  lift_shadows: 逆光, 黒つぶれ
  vivid: くすん, くすみ, 地味, 色あせ, 薄い, 薄すぎ
  crisp: ぼやけ, ピンぼけ
  cooler: 黄ばみ, 黄ばん
  neutral: 色かぶり

hints:
  enhance: きれい, 綺麗, 良く, いい感じ, プロ, 改善

hues:
  blue: 青, 青色
  green: 緑, 緑色
  yellow: 黄色, 黄
  orange: オレンジ, オレンジ色
  red: 赤, 赤色
  pink: ピンク, 紫, ピンク色
  other: 白, 黒, 茶色

things:
  whole: 写真, 画像, 画面, 部屋, 風景, 景色
  light: 光, 照明
  colours: 色, 色味, 色合い, 色彩
  shadows: 影, シャドウ
  highlights: ハイライト
  sky: 空
  clouds: 雲
  water: 水, 海, 湖
  grass: 芝生, 草
  trees: 木
  background: 背景
  subject: 被写体, 商品
  person: 人, 人物, 彼, 彼女, 子供
  face: 顔
  skin: 肌
  hair: 髪
  eyes: 目
  dog: 犬
  cat: 猫
  sofa: ソファ, ソファー
  wall: 壁
  car: 車
  building: 建物
  food: 料理, 食べ物
  flowers: 花
  clothes: 服
