# Chinese, model-written. The sections are those of en.yaml.

grammar:
  want: 让, 讓, 把, 使, 调, 調, 调成, 调得, 变, 變, 变成, 变得, 改成, 弄, 弄得, 做成, 想要, 希望, 我要, 我想, 要, 给, 营造, 转, 一点, 一點, 一些, 点, 些, 需要, 处理
  state: 看起来, 看起來, 显得, 看着, 有点, 有點, 有些, 偏, 发, 泛, 很, 好, 拍得
  too: 太, 过于, 過於, 过, 過, 过度, 不喜欢
  less: 降低, 减少, 減少, 减, 减弱, 调低, 調低, 降, 少, 不要这么, 不要那么, 别那么, 别这么, 没那么, 不那么, 弱, 压低, 低, 纠正
  more: 更, 更加, 再, 增加, 提高, 增强, 增強, 加强, 提升, 调高, 調高, 多, 高, 加点, 加一点
  not: 不, 不要, 别, 別, 没, 沒
  lacks: 不够, 不夠, 不足, 缺, 缺少, 缺乏, 太低, 太少, 太弱, 没有
  slightly: 稍微, 稍, 略, 一点点, 有点, 有點
  very: 非常, 特别, 很多, 大幅, 超
  add: 加, 添加, 加上, 加入, 放, 戴, 画上
  remove: 去掉, 去除, 删除, 删掉, 刪除, 移除, 消除, 擦掉, 拿掉, p掉
  content: 换成, 換成, 替换, 换, 裁剪, 旋转, 翻转, 笑, 水彩, 油画, 卡通, 动漫, 素描, 下雪, 年轻, 瘦, 放大, 水印
  keep: 保持, 保留, 不变, 不變, 不要动, 别动, 不要改, 别改, 不要改变, 不动, 原样
  except: 除了
  excepted: 以外, 之外, 除外
  only: 只, 仅
  like: 像, 好像, 仿佛, 如同
  natural: 自然, 真实
  the: 这, 這, 这张, 這張, 这个, 那个
  a: 一个, 一只, 一隻, 一辆, 一些些, 一棵, 一顶, 几
  it: 它, 都, 整体, 全部
  at: 在, 里, 上, 中
  and: 和, 并, 并且, 而且, 同时, 与, 然后, 又
  but: 但, 但是, 不过, 可是
  tone: 色调, 色調, 氛围, 氛圍, 气氛, 感觉, 感覺, 感, 风格, 風格, 风, 效果, 滤镜, 色
  filler: 请, 請, 帮我, 幫我, 谢谢, 的, 得, 地, 了, 吧, 吗, 啊, 呢, 一下, 能, 可以, 我, 有, 成, 为, 是, 度, 来, 起来, 其他, 能不能, 可不可以, 好不好, 行不行, 要不

asks:
  brighter: 提亮, 调亮, 調亮, 加亮
  darker: 压暗, 调暗, 調暗
  crisp: 锐化
  soft: 虚化, 虛化, 柔化
  subject_pop: 突出

qualities:
  brighter: 亮, 明亮, 亮度, 曝光
  darker: 暗, 昏暗, 黑暗, 黑
  warmer: 暖, 温暖, 溫暖, 暖和, 色温
  cooler: 冷, 冰冷, 清冷, 寒冷
  contrast: 对比, 對比, 反差, 层次
  vivid: 鲜艳, 鮮豔, 鮮艷, 艳, 艳丽, 饱和, 飽和, 鲜明, 生动, 浓, 浓郁, 丰富
  muted: 淡雅, 素雅, 莫兰迪, 低饱和
  black_and_white: 黑白, 灰度, 单色
  crisp: 清晰, 清楚, 锐, 锐利, 细节
  soft: 柔和, 柔
  dehaze: 通透
  neutral: 白平衡
  cozy: 温馨, 溫馨, 舒适, 惬意
  cheerful: 欢快, 开心, 快乐, 愉快, 明快
  gloomy: 阴郁, 阴沉, 压抑, 阴暗
  dramatic: 戏剧, 戲劇, 震撼, 史诗
  calm: 宁静, 平静, 安静
  romantic: 浪漫
  dreamy: 梦幻, 夢幻
  eerie: 恐怖, 阴森, 诡异, 吓人
  melancholy: 忧郁, 悲伤, 伤感, 孤独, 忧伤
  energetic: 活力
  mysterious: 神秘
  fresh: 清新
  luxurious: 高级, 奢华, 豪华
  nostalgic: 怀旧, 懷舊
  dawn: 日出, 黎明, 清晨
  golden_hour: 黄金时, 金色, 金黄
  sunset: 日落, 夕阳, 夕陽, 黄昏, 晚霞, 傍晚
  night: 夜, 夜晚, 晚上, 夜景, 深夜
  candlelight: 烛光
  sunny: 阳光, 陽光, 晴天, 晴朗, 明媚
  overcast: 阴天, 雨天
  stormy: 暴风雨
  misty: 雾, 霧, 朦胧
  spring: 春天, 春日
  summer: 夏天, 夏日
  autumn: 秋, 秋天, 秋日
  winter: 冬, 冬天, 冬日
  vintage: 复古, 復古, 老照片
  neon: 赛博朋克, 霓虹
  portrait_film: 胶片, 底片
  cinematic: 电影, 電影, 大片
  menu: 食欲, 好吃, 诱人, 美味

faults:
  brighter: 看不清, 欠曝, 看不见
  recover_highlights: 过曝, 過曝, 曝光过度
  darker: 刺眼
  vivid: 暗淡, 黯淡, 灰, 灰蒙蒙, 平淡, 太淡, 寡淡, 苍白
  crisp: 模糊, 糊
  neutral: 偏色
  lift_shadows: 逆光

hints:
  enhance: 好看, 漂亮, 美化, 更好, 优化, 专业, 修一下, 修图

hues:
  blue: 蓝, 藍, 蓝色, 藍色
  green: 绿, 綠, 绿色, 綠色
  yellow: 黄, 黃, 黄色, 黃色
  orange: 橙, 橘, 橙色, 橘色
  red: 红, 紅, 红色, 紅色
  pink: 粉, 紫, 粉色, 粉红色, 紫色
  other: 白色, 黑色, 棕色

things:
  whole: 照片, 图片, 圖片, 图, 画面, 畫面, 相片, 房间, 房間, 场景, 客厅, 风景
  light: 光, 光线, 光線, 灯光
  colours: 颜色, 顏色, 色彩
  shadows: 阴影, 暗部
  highlights: 高光
  sky: 天空, 天
  clouds: 云
  water: 水, 海, 海水, 湖
  grass: 草, 草地
  trees: 树
  background: 背景
  subject: 主体, 产品
  person: 人, 人物, 路人, 他, 她, 孩子
  face: 脸, 臉, 人脸, 面部
  skin: 皮肤, 肤色
  hair: 头发
  eyes: 眼睛
  dog: 狗
  cat: 猫, 貓
  sofa: 沙发
  table: 桌子
  wall: 墙
  car: 车, 車, 汽车
  building: 建筑
  food: 食物, 菜
  flowers: 花
  clothes: 衣服
