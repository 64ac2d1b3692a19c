import type { Clock } from "../../../protocol";
import { isPerMove, periodOf, spanParts, type Unit } from "../rules/durations";
import type en from "./en";

const colors = { black: "黑", white: "白" };

const UNITS: Record<Unit, string> = { day: "天", hour: "小时", minute: "分钟", second: "秒" };

const span = (ms: number) =>
  spanParts(ms)
    .map(([n, unit]) => `${n}${UNITS[unit]}`)
    .join("");

const kinds = {
  none: "不限时",
  per_move: "每手限天数",
  days_plus: "天数加时制",
  byo_yomi: "读秒制",
  fischer: "加秒制",
  canadian: "加拿大读秒",
  absolute: "包干制",
};

/** Points as they are said: 6.5 is 6目半, and 0.5 is 半目. */
function mu(points: number): string {
  if (points === 0.5) return "半目";
  return points % 1 === 0.5 ? `${Math.floor(points)}目半` : `${points}目`;
}

const komiInWords = (komi: number) =>
  komi === 0 ? "不贴目" : `${komi < 0 ? "倒" : ""}贴${mu(Math.abs(komi))}`;

function clockInWords(clock: Clock): string {
  if (isPerMove(clock)) return `每手限${span(periodOf(clock))}`;
  const main = `每方${span(clock.main_ms)}`;
  if (clock.kind === "absolute") return main;
  if (clock.kind === "fischer") return `${main}，每手加${span(clock.increment_ms)}`;
  const overtime =
    clock.kind === "byo_yomi"
      ? `${clock.periods}次${span(clock.period_ms)}读秒`
      : `每${span(clock.period_ms)}下${clock.stones}手`;
  return clock.main_ms > 0 ? `${main}，之后${overtime}` : overtime;
}

export default {
  colors: { black: "黑方", white: "白方" },
  dimensions: (size) => `${size}路`,
  heading: (size) => `围棋 ${size}路`,
  summary: (rules, komi, handicap) =>
    `${rules}，${handicap > 1 ? `让${handicap}子，` : ""}${komiInWords(komi)}`,
  terms: "对局设置",
  download: "下载棋谱",
  unloadable: "这部分内容未能加载。请检查网络后刷新页面。",
  rules: {
    japanese: "日本规则",
    korean: "韩国规则",
    chinese: "中国规则",
    aga: "AGA规则",
    new_zealand: "新西兰规则",
    tromp_taylor: "Tromp-Taylor规则",
  },
  rulesInBrief: {
    japanese: "数目法：计算围空和提子。打劫时不能立即提回。",
    korean: "数目法：计算围空和提子。打劫时不能立即提回。",
    chinese: "数子法：子空皆地。禁止全局同形。",
    aga: "子空皆地。禁止轮到同一方时全局同形。",
    new_zealand: "子空皆地。允许两子及以上的块子自尽。",
    tromp_taylor: "盘上棋子全部算活，停一手之前请先提净死子。",
  },

  setup: {
    board: "棋盘",
    otherSize: "其他",
    lines: "路数",
    linesHint: (least, most) => `可选${least}路至${most}路。`,
    sizeHints: {
      9: "一局很快，最适合入门。",
      13: "半小时左右，足够好好杀一盘。",
      19: "标准棋盘。",
    },
    color: "你执",
    random: "随机",
    colorHint: "黑方先行。选“随机”则抽签（猜先）决定黑白。",
    handicapColorHint: "黑方受让，上手执白。",
    where: "对局方式",
    apart: "链接邀请",
    shared: "同屏对弈",
    sharedWhy: "两人在这台设备上轮流落子，可随意悔棋。",
    pair: "对局双方",
    otherStart: "也可以研究棋谱，或从某个局面接着下：",
    fromPosition: "从此局面开始",
    position: (size, moves, toPlay) =>
      `${size}路，${moves ? `第${moves}手之后，` : ""}${colors[toPlay]}先。`,
    dropPosition: "改用空棋盘",
    rules: "规则",
    komi: "贴目",
    komiHint: (usual, handicap) =>
      `加给白方的目数。此规则下${handicap ? "让子棋" : "分先"}${komiInWords(usual)}。`,
    submit: "创建对局",
    analysis: "试下棋盘",
    analysisChoices: { allowed: "允许", forbidden: "不允许" },
  },

  handicap: {
    title: "棋份",
    stones: (n) => ["分先", "让先"][n] ?? `让${n}子`,
    noneWhy: "通常每差一个段级位让一子。",
    oneWhy: "不摆让子，黑方先行且免去通常的贴目。",
    compensation: (points) => (points ? `黑方为让子贴还${points}目。` : "让子无需贴还。"),
    placement: "摆法",
    placements: { fixed: "固定", free: "自由" },
    placementWhy: { fixed: "摆在星位。", free: "由黑方任意摆放。" },
    tooMany: (most) => `此棋盘${most ? `最多固定摆${most}子` : "没有固定摆法"}，改由黑方自由摆放。`,
    place: "请摆放让子",
    placing: "黑方正在摆放让子",
    toPlace: (n) => `再摆${n}子，然后白方落子。`,
  },

  clock: {
    title: "用时",
    kinds,
    name: (clock) => kinds[!clock ? "none" : isPerMove(clock) ? "per_move" : clock.kind],
    how: {
      none: "想多久都可以，一盘棋可以下上几周。",
      per_move: "适合下几周的对局。每手时间相同，超时判负。",
      days_plus: "适合下几周的对局。每手加时，没用完的时间可以累积。",
      byo_yomi: "基本用时结束后开始读秒。按时落子不扣次数，次数用完判负。",
      fischer: "每下一手都会加时。",
      canadian: "基本用时结束后，须在每个时段内下完规定手数。",
      absolute: "全局用时包干，超时判负。",
    },
    pace: "节奏",
    paces: { blitz: "超快棋", rapid: "快棋", slow: "慢棋", days: "通信棋" },
    main: "基本用时",
    period: "读秒",
    perMove: "每手加时",
    perMoveLimit: "每手限时",
    periods: "次数",
    stones: "手数",
    units: { seconds: "秒", minutes: "分", hours: "小时", days: "天" },
    field: (name, unit) => `${name}（${unit}）`,
    span,
    inWords: clockInWords,
    long: (hours, minutes) =>
      hours < 24 ? `${hours}时${minutes}分` : `${Math.floor(hours / 24)}天${hours % 24}时`,
    increment: (ms) => `+${span(ms)}`,
    periodsAhead: (n, ms) => `+${span(ms)}×${n}`,
    periodsLeft: (n) => (n === 1 ? "最后一次" : `剩${n}次`),
    stonesAhead: (n, ms) => `+${span(ms)}/${n}手`,
    stonesLeft: (n) => `还需${n}手`,
    thisMove: "本手",
    out: "超时",
    unconfirmed: "等待服务器",
    low: "时间紧张",
    notYet: "第一手之后开始计时。",
    awaited: (name) => `${name}来到棋盘前才开始计时。`,
    youAwaited: "你来到棋盘前才开始计时。",
    inOvertime: (left) => `读秒：${left}。`,
    warning: (ms) => `还剩${span(ms)}。`,
  },

  pause: {
    ask: "暂停",
    asking: (name) => `${name}请求暂停`,
    asked: "你已请求暂停",
    meanwhile: "双方同意之前照常计时。",
    paused: "对局已暂停",
    pausedWhy: "计时已停止，任何一方都可以继续对局。",
    end: "继续",
    ended: "暂停结束。",
    dropped: "未暂停，对局继续。",
  },

  free: {
    question: (name) => `你等的不是${name}？`,
    button: "请对方离座",
    title: "请对方离座？",
    why: (name) => `${name}将只能观战，下一位打开链接的人可以入座。`,
    done: "座位已空出。",
  },

  rematch: {
    offer: "再来一局",
    offered: (name) => `${name}邀你再来一局。`,
    colors: "下一局的黑白",
    swap: "交换黑白",
    keep: "保持不变",
    youPlay: (color, handicap) =>
      `设置不变，你执${colors[color]}${handicap && color === "black" ? "受让" : ""}。`,
    accept: "接受邀请",
    go: "前往下一局",
    watch: "观看下一局",
    decline: "拒绝",
    withdraw: "撤回邀请",
    lapsed: "这个再战邀请已失效，你可以重新邀请。",
  },

  lobby: {
    start: "起始局面",
    given: (moves) => (moves ? `棋谱第${moves}手之后` : "自摆局面"),
    offered: "座位已为对方保留，邀请显示在上一局的页面上。",
    freed: "你的座位已让给别人，你可以留下观战。",
    kept: "座位已为别人保留，你可以留下观战。",
    invite: "邀请对手",
    waiting: "等待对手入座",
    waitingWhy: "对手入座后对局开始。你可以先离开，稍后再回来。",
    invited: (name) => `${name}邀你下一盘围棋`,
    notBegun: (name) => `${name}正在等待对手`,
    youPlay: "你执",
    drawn: "随机决定",
    sit: "入座",
    watch: "只观战",
    seatTaken: "座位刚被别人坐了，你现在是观战者。",
  },

  seat: {
    players: "对局者",
    you: "你",
    empty: "空位",
    away: "离线",
    toPlay: "行棋中",
    accepted: "已确认",
    prisoners: (n) => `提子 ${n}`,
  },

  board: {
    label: (size) => `棋盘，${size}路`,
    keys: "用方向键在棋盘上移动，按回车键落子；终局计算时用于标记死子或空点。",
    point: (at, color, dead) =>
      `${at}，${color ? `${colors[color]}${dead ? "方死子" : "子"}` : "空点"}`,
  },

  play: {
    yourMove: "轮到你了",
    yourAnswer: "等你答复",
    theirMove: (color) => `轮到${colors[color]}方`,
    begun: (color) => `对局开始，你执${colors[color]}。`,
    passed: (name) => `${name}停一手。`,
    passToCount: (name) => `${name}停一手。你也停一手，就开始计算胜负。`,
    played: (color, at, captured) =>
      `${colors[color]} ${at}${captured ? `，提${captured}子` : ""}。`,
    watching: "你正在观战。",
    howToTouch: "点选位置，再确认落子。",
    aiming: "拖动可微调，再点一次即落子。",
    confirm: (at) => `落子 ${at}`,
    pass: "停一手",
    passTitle: "要停一手吗？",
    passWhy: "这一手不落子。如果对方也停一手，就开始计算胜负。",
    passEnds: "对方已停一手，接下来将计算胜负。",
    passAllAlive: "留在盘上的棋子都算活棋，请先提净死子。",
    resign: "认输",
    resignTitle: "要认输吗？",
    resignWhy: (name) => `${name}将中盘获胜，认输后无法撤回。`,
    keepPlaying: "继续下",
  },

  undo: {
    ask: "悔棋",
    asking: (name) => `${name}请求悔棋`,
    asked: "你已请求悔棋",
    extent: (moves) => (moves ? `将退回${moves}手。` : "将收回最后一颗让子。"),
    allow: "同意",
    decline: "拒绝",
    withdraw: "撤回",
    done: (moves) => (moves ? `已退回${moves}手。` : "已收回一颗让子。"),
    dropped: "未悔棋，对局继续。",
  },

  count: {
    title: "计算胜负",
    begun: (how) => `开始计算胜负。${how}`,
    how: "死子已自动标出。如有不对，点选那块棋或那个空点修改，然后确认。",
    howAllAlive: "所有棋子都算活棋。确认即终局，也可以继续对局提掉死子。",
    watching: "双方正在确认结果。",
    waiting: (name) => `你已确认，正在等待${name}。`,
    theyAccepted: (name) => `${name}已确认此结果。`,
    marked: (dead, lead) => `已标记${dead}颗死子。${lead}。`,
    proposing: "正在核对死子。",
    dame: "这块区域与黑白双方都相邻，不属于任何一方。如需封口，请继续对局。",
    uncounted: (points) => `◇处的${points}个点是假眼或在双活中，不计目。`,
    regionNeutral: "整块区域都不计目",
    regionCounts: "整块区域都计目",
    corrected: (neutral, counted) =>
      `${neutral ? `${neutral}个点标为不计目。` : ""}${counted ? `${counted}个点标为计目。` : ""}`,
    territoryChanged: (lead) => `地域已修改。${lead}。`,
    owner: (color) => (color ? `（属于${colors[color]}）` : "（不计目）"),
    accept: "确认结果",
    resume: "继续对局",
    resumed: "对局继续。",
    score: "明细",
    parts: {
      territory: "围空",
      stones: "活子",
      prisoners: "提子和死子",
      komi: "贴目",
      compensation: "让子贴还",
      total: "合计",
    },
    leads: (color, points) => `${colors[color]}领先${mu(points)}`,
    level: "双方持平",
  },

  result: {
    points: (color, points) => `${colors[color]}胜${mu(points)}`,
    resignation: (color) => `${colors[color]}中盘胜`,
    time: (color) => `${colors[color]}超时胜`,
    wins: (color) => `${colors[color]}胜`,
    draw: "和棋",
    void: "无胜负",
    voidWhy: "出现三劫循环等全局同形，本局不分胜负。",
    ranOut: (name) => `${name}超时了。`,
    youRanOut: "你超时了。",
    review: "一起复盘",
    reviewHere: "复盘",
    joinReview: "加入复盘",
    endReview: "结束所有人的复盘",
    keptUntil: (date) =>
      `本局链接保留至${date.toLocaleDateString("zh-CN", { dateStyle: "long" })}。`,
    over: "对局结束",
    youWon: "你赢了，好棋！",
    won: (name) => `${name}获胜。`,
    again: "新对局",
    evaluate: "我哪里下错了？",
  },

  moves: {
    title: "棋谱",
    none: "尚未落子。",
    pass: "停着",
    move: (number, color, at) => `${number} ${at ?? "停着"}，${colors[color]}`,
    first: "回到开局",
    previous: "上一手",
    next: "下一手",
    latest: "最新一手",
    lookingBack: "正在回看",
    looking: (number, of) => `第${number}手，共${of}手`,
    awaited: "正在等你",
    back: "回到对局",
    analyse: "自己试下",
  },
  share: { button: "邀请观战", title: "邀请朋友观战" },

  errors: {
    not_your_turn: "还没轮到你。",
    off_board: "该点在棋盘之外。",
    occupied: "这里已经有棋子了。",
    suicide: "禁入点：落子后没有气，也提不掉对方的棋子。",
    ko: "打劫：这样会重现之前的局面，请先找劫材。",
    bad_settings: "无法按这些设置创建对局。请检查路数、贴目、让子和用时。",
  },

  computer: {
    name: "电脑",
    level: (level) => `难度${level}`,
    strength: "棋力",
    levelNames: { 1: "初次对局", 3: "入门", 6: "进阶", 10: "全力" },
    strengthHint: "可随时悔棋，只有你的一方计时。",
    noEngine:
      "此服务器没有围棋引擎。管理员可安装 GNU Go（apt install gnugo 或 brew install gnu-go）后重启 Parlor，或用 --go-engine 指定其他引擎。",
    tooLarge: "电脑最大只能下19路棋盘。",
    thinking: "电脑思考中…",
    failed: "引擎出错，电脑只下了一步简单的棋。悔棋即可重试。",
  },
} satisfies typeof en;
