import type { Clock } from "../../../protocol";
import { isPerMove, periodOf, spanParts, type Unit } from "../rules/durations";
import type en from "./en";

const colors = { black: "黒", white: "白" };

const UNITS: Record<Unit, string> = { day: "日", hour: "時間", minute: "分", second: "秒" };

const span = (ms: number) =>
  spanParts(ms)
    .map(([n, unit]) => `${n}${UNITS[unit]}`)
    .join("");

const kinds = {
  none: "時間無制限",
  per_move: "1手ごとの日数制",
  days_plus: "日数＋加算制",
  byo_yomi: "秒読み",
  fischer: "フィッシャー",
  canadian: "カナダ式",
  absolute: "切れ負け",
};

/** Points as they are said: 6.5 is 6目半, and 0.5 is 半目. */
function moku(points: number): string {
  if (points === 0.5) return "半目";
  return points % 1 === 0.5 ? `${Math.floor(points)}目半` : `${points}目`;
}

const komiInWords = (komi: number) =>
  komi === 0 ? "コミなし" : `${komi < 0 ? "逆" : ""}コミ${moku(Math.abs(komi))}`;

function clockInWords(clock: Clock): string {
  if (isPerMove(clock)) return `1手${span(periodOf(clock))}以内`;
  const main = `持ち時間${span(clock.main_ms)}`;
  if (clock.kind === "absolute") return main;
  if (clock.kind === "fischer") return `${main}、1手ごとに${span(clock.increment_ms)}加算`;
  const overtime =
    clock.kind === "byo_yomi"
      ? `秒読み${span(clock.period_ms)}×${clock.periods}回`
      : `${span(clock.period_ms)}ごとに${clock.stones}手`;
  return clock.main_ms > 0 ? `${main}、${overtime}` : overtime;
}

export default {
  colors,
  dimensions: (size) => `${size}路`,
  heading: (size) => `囲碁 ${size}路`,
  summary: (rules, komi, handicap) =>
    `${rules} ${handicap > 1 ? `${handicap}子局 ` : ""}${komiInWords(komi)}`,
  terms: "対局条件",
  download: "棋譜を保存",
  unloadable: "この部分を読み込めませんでした。接続を確かめて、再読み込みしてください。",
  rules: {
    japanese: "日本ルール",
    korean: "韓国ルール",
    chinese: "中国ルール",
    aga: "AGAルール",
    new_zealand: "ニュージーランドルール",
    tromp_taylor: "トロンプ・テイラールール",
  },
  rulesInBrief: {
    japanese: "地とアゲハマを数えます。コウはすぐには取り返せません。",
    korean: "地とアゲハマを数えます。コウはすぐには取り返せません。",
    chinese: "地と活き石を数えます。同形反復は禁止です。",
    aga: "地と活き石を数えます。同じ手番での同形反復は禁止です。",
    new_zealand: "地と活き石を数えます。2子以上の自殺手が打てます。",
    tromp_taylor: "盤上の石をすべて数えます。死に石はパスの前に打ち上げてください。",
  },

  setup: {
    board: "碁盤",
    otherSize: "その他",
    lines: "路数",
    linesHint: (least, most) => `${least}路から${most}路まで選べます。`,
    sizeHints: {
      9: "短時間で打てて、入門にも最適です。",
      13: "30分ほどで本格的な戦いが楽しめます。",
      19: "正式な大きさの碁盤です。",
    },
    color: "あなたの手番",
    random: "ランダム",
    colorHint: "黒が先番です。ランダムでは先後を抽選（ニギリ）で決めます。",
    handicapColorHint: "黒が石を置き、上手が白を持ちます。",
    where: "対局方法",
    apart: "リンクで招待",
    shared: "この画面で",
    sharedWhy: "1台の端末で2人が交互に打ちます。何手でも戻せます。",
    pair: "対局者",
    otherStart: "棋譜を検討したり、途中の局面から打ったりもできます。",
    fromPosition: "この局面から",
    position: (size, moves, toPlay) =>
      `${size}路盤、${moves ? `${moves}手目まで、` : ""}${colors[toPlay]}番。`,
    dropPosition: "初手から打つ",
    rules: "ルール",
    komi: "コミ",
    komiHint: (usual, handicap) =>
      `白に加える目数です。このルールの${handicap ? "ハンデ戦" : "互先"}は${komiInWords(usual)}です。`,
    submit: "対局を作成",
    analysis: "検討盤",
    analysisChoices: { allowed: "使える", forbidden: "使えない" },
  },

  handicap: {
    title: "手合割",
    stones: (n) => ["互先", "定先"][n] ?? `${n}子局`,
    noneWhy: "1段級差につき1子が目安です。",
    oneWhy: "置き石はなく、白に通常のコミがつきません。",
    compensation: (points) =>
      points ? `置き石の分として白に${points}目を加えます。` : "置き石の分の加算はありません。",
    placement: "置き方",
    placements: { fixed: "星に置く", free: "自由置き" },
    placementWhy: { fixed: "決まった星の位置に置きます。", free: "黒が好きな位置に置きます。" },
    tooMany: (most) =>
      `この碁盤では${most ? `星に置けるのは${most}子までな` : "星に置けない"}ので、自由置きになります。`,
    place: "置き石を置いてください",
    placing: "黒が置き石を置いています",
    toPlace: (n) => `あと${n}子置くと白番です。`,
  },

  clock: {
    title: "時間設定",
    kinds,
    name: (clock) => kinds[!clock ? "none" : isPerMove(clock) ? "per_move" : clock.kind],
    how: {
      none: "好きなだけ考えられます。何週間かけてもかまいません。",
      per_move: "何週間もかけて打つ対局向けです。毎手同じ時間があり、過ぎると負けです。",
      days_plus: "何週間もかけて打つ対局向けです。1手ごとに加算され、残りは持ち越せます。",
      byo_yomi: "持ち時間の後は秒読みです。時間内に打てば回数は減らず、使い切ると負けです。",
      fischer: "1手打つごとに時間が加算されます。",
      canadian: "持ち時間の後は、規定の時間内に規定の手数を打ちます。",
      absolute: "持ち時間を使い切ると負けです。",
    },
    pace: "ペース",
    paces: { blitz: "早碁", rapid: "標準", slow: "長考", days: "通信碁" },
    main: "持ち時間",
    period: "秒読み",
    perMove: "加算",
    perMoveLimit: "1手の制限時間",
    periods: "回数",
    stones: "手数",
    units: { seconds: "秒", minutes: "分", hours: "時間", days: "日" },
    field: (name, unit) => `${name}（${unit}）`,
    span,
    inWords: clockInWords,
    long: (hours, minutes) =>
      hours < 24 ? `${hours}時間${minutes}分` : `${Math.floor(hours / 24)}日${hours % 24}時間`,
    increment: (ms) => `+${span(ms)}`,
    periodsAhead: (n, ms) => `+${span(ms)}×${n}`,
    periodsLeft: (n) => (n === 1 ? "最後の1回" : `残り${n}回`),
    stonesAhead: (n, ms) => `+${span(ms)}/${n}手`,
    stonesLeft: (n) => `あと${n}手`,
    thisMove: "この1手",
    out: "時間切れ",
    unconfirmed: "サーバーの応答待ち",
    low: "残りわずか",
    notYet: "時計は初手の後に動き始めます。",
    awaited: (name) => `${name}さんの時計は、対局画面を開いてから動き始めます。`,
    youAwaited: "あなたの時計は、対局画面を開いてから動き始めます。",
    inOvertime: (left) => `秒読みです。${left}。`,
    warning: (ms) => `残り${span(ms)}です。`,
  },

  pause: {
    ask: "中断",
    asking: (name) => `${name}さんが中断を希望しています`,
    asked: "中断を申し込みました",
    meanwhile: "双方が同意するまで時計は止まりません。",
    paused: "対局を中断しています",
    pausedWhy: "どちらかが再開するまで時計は止まっています。",
    end: "再開",
    ended: "対局を再開しました。",
    dropped: "中断せずに対局を続けます。",
  },

  free: {
    question: (name) => `お相手は${name}さんではありませんか？`,
    button: "席を空ける",
    title: "席を空けますか？",
    why: (name) => `${name}さんは観戦のみになり、次にリンクを開いた人が着席できます。`,
    done: "席が空きました。",
  },

  rematch: {
    offer: "もう一局",
    offered: (name) => `${name}さんから再戦の申し込みです。`,
    colors: "次の対局の白黒",
    swap: "交代する",
    keep: "そのまま",
    youPlay: (color, handicap) =>
      `同じ条件で、あなたの${colors[color]}番${handicap && color === "black" ? "（置き石あり）" : ""}です。`,
    accept: "再戦を受ける",
    go: "次の対局へ",
    watch: "次の対局を観戦",
    decline: "断る",
    withdraw: "申し込みを取り下げる",
    lapsed: "この再戦の申し込みは無効になりました。あらためて申し込めます。",
  },

  lobby: {
    start: "開始局面",
    given: (moves) => (moves ? `棋譜の${moves}手目まで` : "配置した局面"),
    offered: "相手の席は確保してあります。申し込みは前の対局のページに表示されています。",
    freed: "あなたの席は別の人のために空けられました。このまま観戦できます。",
    kept: "この席は予約されています。このまま観戦できます。",
    invite: "対局相手を招待",
    waiting: "相手を待っています",
    waitingWhy: "相手が着席すると対局が始まります。ページを閉じて、後で戻ってもかまいません。",
    invited: (name) => `${name}さんから対局のお誘いです`,
    notBegun: (name) => `${name}さんが相手を待っています`,
    youPlay: "あなたの手番",
    drawn: "抽選で決定",
    sit: "対局する",
    watch: "観戦する",
    seatTaken: "ほかの人が先に着席したため、観戦になります。",
  },

  seat: {
    players: "対局者",
    you: "あなた",
    empty: "空席",
    away: "離席中",
    toPlay: "手番",
    accepted: "同意済み",
    prisoners: (n) => `アゲハマ ${n}`,
  },

  board: {
    label: (size) => `碁盤、${size}路`,
    keys: "矢印キーで盤上を移動し、Enterキーで着手します。地の計算中は死に石や地を指定します。",
    point: (at, color, dead) =>
      `${at}、${color ? `${colors[color]}${dead ? "の死に石" : "石"}` : "空点"}`,
  },

  play: {
    yourMove: "あなたの番です",
    yourAnswer: "返答してください",
    theirMove: (color) => `${colors[color]}の番です`,
    begun: (color) => `対局開始です。あなたは${colors[color]}番です。`,
    passed: (name) => `${name}がパスしました。`,
    passToCount: (name) => `${name}がパスしました。続けてパスすると地の計算に入ります。`,
    played: (color, at, captured) =>
      `${colors[color]} ${at}${captured ? `、${captured}子取り` : ""}。`,
    watching: "観戦中です。",
    howToTouch: "打つ場所をタップして、確定します。",
    aiming: "ドラッグで調整、もう一度タップで着手。",
    confirm: (at) => `${at}に打つ`,
    pass: "パス",
    passTitle: "パスしますか？",
    passWhy: "石を打たずに手番を渡します。相手もパスすると地の計算に入ります。",
    passEnds: "相手がパスしているので、地の計算に入ります。",
    passAllAlive: "盤上の石はすべて活き石として数えます。死に石は先に打ち上げてください。",
    resign: "投了",
    resignTitle: "投了しますか？",
    resignWhy: (name) => `${name}の中押し勝ちになります。取り消しはできません。`,
    keepPlaying: "対局を続ける",
  },

  undo: {
    ask: "待った",
    asking: (name) => `${name}さんが「待った」を希望しています`,
    asked: "「待った」を申し込みました",
    extent: (moves) => (moves ? `${moves}手戻します。` : "最後の置き石を戻します。"),
    allow: "認める",
    decline: "断る",
    withdraw: "取り下げる",
    done: (moves) => (moves ? `${moves}手戻しました。` : "置き石を1子戻しました。"),
    dropped: "「待った」なしで対局を続けます。",
  },

  count: {
    title: "地の計算",
    begun: (how) => `地の計算に入ります。${how}`,
    how: "死に石を自動で判定しました。違う石や地は選んで直し、よければ同意してください。",
    howAllAlive: "すべて活き石として数えます。同意して終局するか、再開して死に石を打ち上げます。",
    watching: "対局者が結果を確認しています。",
    waiting: (name) => `同意しました。${name}さんを待っています。`,
    theyAccepted: (name) => `${name}がこの結果に同意しました。`,
    marked: (dead, lead) => `死に石は${dead}子。${lead}。`,
    proposing: "死に石を確認しています。",
    dame: "黒と白の両方に接しているので、地になりません。境界を閉じるには対局を再開してください。",
    uncounted: (points) => `◇の${points}目は欠け眼かセキのため、地に数えません。`,
    regionNeutral: "この領域全体を地から外す",
    regionCounts: "この領域全体を地にする",
    corrected: (neutral, counted) =>
      `${neutral ? `${neutral}目を地から外しました。` : ""}${counted ? `${counted}目を地に加えました。` : ""}`,
    territoryChanged: (lead) => `地が変わりました。${lead}。`,
    owner: (color) => (color ? `（${colors[color]}地）` : "（地ではありません）"),
    accept: "同意する",
    resume: "対局を再開",
    resumed: "対局を再開しました。",
    score: "内訳",
    parts: {
      territory: "地",
      stones: "活き石",
      prisoners: "アゲハマと死に石",
      komi: "コミ",
      compensation: "置き石の分",
      total: "合計",
    },
    leads: (color, points) => `${colors[color]}が${moku(points)}リード`,
    level: "同数です",
  },

  result: {
    points: (color, points) => `${colors[color]}${moku(points)}勝ち`,
    resignation: (color) => `${colors[color]}中押し勝ち`,
    time: (color) => `${colors[color]}時間切れ勝ち`,
    wins: (color) => `${colors[color]}勝ち`,
    draw: "持碁",
    void: "無勝負",
    voidWhy: "三コウなどの同形反復が生じたため、勝敗はつきません。",
    ranOut: (name) => `${name}の時間が切れました。`,
    youRanOut: "あなたの時間が切れました。",
    review: "一緒に検討する",
    reviewHere: "検討する",
    joinReview: "検討に参加",
    endReview: "全員の検討を終える",
    keptUntil: (date) =>
      `この対局は${date.toLocaleDateString("ja", { dateStyle: "long" })}まで同じリンクで見られます。`,
    over: "終局",
    youWon: "あなたの勝ちです。お見事！",
    won: (name) => `${name}さんの勝ちです。`,
    again: "新しい対局",
    evaluate: "どこで間違えた？",
  },

  moves: {
    title: "棋譜",
    none: "まだ着手はありません。",
    pass: "パス",
    move: (number, color, at) => `${number} ${at ?? "パス"}、${colors[color]}`,
    first: "最初へ",
    previous: "1手戻る",
    next: "1手進む",
    latest: "最新の手へ",
    lookingBack: "過去の局面",
    looking: (number, of) => `${number}手目／全${of}手`,
    awaited: "あなたの番です",
    back: "対局に戻る",
    analyse: "検討盤で試す",
  },
  share: { button: "観戦に招待", title: "観戦に招待する" },

  errors: {
    not_your_turn: "あなたの番ではありません。",
    off_board: "そこは盤の外です。",
    occupied: "そこにはすでに石があります。",
    suicide: "着手禁止点です。ダメがなく、相手の石も取れません。",
    ko: "コウです。同じ形に戻るので、先にほかの場所へ打ってください。",
    bad_settings: "この条件では対局を作成できません。路数、コミ、置き石、時間を確かめてください。",
  },

  computer: {
    name: "コンピューター",
    level: (level) => `レベル${level}`,
    strength: "強さ",
    levelNames: { 1: "はじめて", 3: "入門", 6: "初級", 10: "手加減なし" },
    strengthHint: "いつでも待ったができます。持ち時間が減るのはあなただけです。",
    noEngine:
      "このサーバーには囲碁エンジンがありません。管理者が GNU Go を入れて（apt install gnugo または brew install gnu-go）Parlor を起動し直すか、--go-engine で別のエンジンを指定すると使えます。",
    tooLarge: "コンピューターと打てるのは19路盤までです。",
    thinking: "コンピューターが考えています…",
    failed: "エンジンが動かなかったため、簡単な手を打ちました。待ったをすると、もう一度試せます。",
  },
} satisfies typeof en;
