import type en from "./en";

const from = (heap: string | null) => (heap ? `山${heap}から` : "");

export default {
  nim: "ニム",
  game: "ゲーム",
  games: {
    three_heaps: "3つの山",
    one_heap: "1つの山",
    marienbad: "1-3-5-7",
    twenty_one: "21",
    own: "カスタム",
  },
  gameHints: {
    three_heaps: "山は毎回変わります。1つの山から好きなだけ石を取れます。",
    one_heap: "大きな山が1つ。1回に取れる数に上限があります。",
    marienbad: "有名な4つの山。先手か後手か、よく考えて。",
    twenty_one: "石は21個、1回に3個まで。先手か後手か、よく考えて。",
  },
  own: {
    heaps: "石の山",
    heapsHint: "山は7つまで、石は各1〜99個です。",
    badHeap: "石の数は1〜99で入力してください。",
    add: "山を増やす",
    remove: "山を減らす",
    limit: "1回に取れる数",
    noLimit: "上限なし",
    badLimit: "1〜99で入力してください。上限なしなら空欄にします。",
  },
  lastStone: "最後の石を取ると",
  lastStones: { loses: "負け", wins: "勝ち" },
  first: "先手",
  allowHints: "ヒントを使えるようにする",
  noHints: "ヒントなし",
  level: "コンピューターの強さ",
  levels: { easy: "やさしい", classic: "ふつう", perfect: "最強" },
  levelHints: {
    easy: "すぐ勝てるとき以外は、気まぐれに取ります。",
    classic: "必勝法を知っていますが、山が3つだとたまに間違えます。",
    perfect: "絶対に間違えません。",
  },
  start: "ゲームを始める",
  anonymous: "プレイヤー",

  you: "あなた",
  computer: "コンピューター",
  heap: (heap) => `山${heap ?? ""}`,
  holding: (heap, count) => `${heap}：${count}個`,
  take: (count, heap) => `${from(heap)}${count}個取る`,
  tooMany: (limit) => `1回に取れるのは${limit}個までです。`,

  yourTurn: "あなたの番です",
  turnOf: (name) => `${name}さんの番です`,
  sending: "取っています…",
  thinking: "コンピューターが考え中…",
  taking: (count) => `コンピューターが${count}個取ります`,
  youWin: "あなたの勝ち！",
  wins: (name) => `${name}さんの勝ち`,
  computerWins: "コンピューターの勝ち",
  youTook: (count, heap) => `${from(heap)}${count}個取りました。`,
  took: (name, count, heap) => `${name}が${from(heap)}${count}個取りました。`,
  theComputer: "コンピューター",
  youTookLast: "あなたが最後の石を取りました。",
  tookLast: (name) => `${name}が最後の石を取りました。`,
  youGaveUp: "降参しました。",
  gaveUp: (name) => `${name}さんが降参しました。`,
  point: "選んだ石から後ろをまとめて取ります。",
  pointNearEnd: (limit) =>
    limit > 1 ? `後ろの${limit}個から選んでください。` : "いちばん後ろの石を選んでください。",
  pointCrowded: "山の石を選んでから、数を調整します。",
  minus: "1個減らす",
  plus: "1個増やす",
  limit: (limit) => `1回${limit}個まで`,
  watching: (name) => `${name}さんのゲームを観戦中です。`,
  playYourself: "自分でゲームを始める",

  again: "もう一度",
  otherGame: "設定を変える",
  leave: "退出",
  giveUp: "降参する",
  giveUpTitle: "降参しますか？",
  giveUpBody: "コンピューターの勝ちになり、次のゲームを始められます。",
  keepPlaying: "続ける",
  invite: "観戦に招待",

  rules: {
    title: "遊び方",
    turns: "コンピューターと交互に石を取ります。",
    any: (heaps) => (heaps > 1 ? "1つの山から好きなだけ取れます。" : "好きなだけ取れます。"),
    limited: (limit, heaps) =>
      `1回に${heaps > 1 ? "1つの山から" : ""}${limit > 1 ? "1〜" : ""}${limit}個取ります。`,
    loses: "最後の石を取ったほうが負けです。",
    wins: "最後の石を取ったほうが勝ちです。",
    keys: "キーボード：矢印キーで選び、Enterで取ります。",
  },
  moves: "これまでの手",
  move: (count, heap) => `${from(heap)}${count}個`,

  music: "静かなBGM",
  aloud: "せりふを読み上げる",

  coach: {
    title: "コーチ",
    warning: "どちらかを使うと「ヒントあり」と記録され、勝っても連勝には数えません。",
    hinted: "ヒントあり",
    hint: "ヒント",
    showWhy: "しくみを見る",
    hideWhy: "しくみを隠す",
    winning: (count, heap) =>
      `${from(heap)}${count}個取りましょう。この先も間違えなければ勝てます。`,
    stalling: (count, heap) =>
      `相手が間違えないかぎり勝てません。${from(heap)}${count}個取って、ミスを待ちましょう。`,
    gaveAway: (move, count, heap) =>
      `敗着は${move}手目です。${from(heap)}${count}個取れば勝てました。`,
    neverWinnable:
      "ミスはありません。勝てる手が一度もありませんでした。先手と後手を替えてみましょう。",
    gaveUpWinning: "降参した局面には、まだ勝てる手がありました。",
    afterWin: "お見事！手を戻して、勝てた理由を確かめてみましょう。",
  },
  why: {
    heap: "山",
    rest: "余り",
    count: "組の数",
    odd: "奇数",
    even: "偶数",
    split: "それぞれの山を、8個、4個、2個、1個のような組に、大きいほうから分けます。",
    splitRests: "余りを1個、2個、4個…の組に分けます。",
    groups: (size) =>
      `${size}個ずつの組はよけておきます。相手が何個取っても、合わせて${size}個になるように取れるからです。`,
    leaveGroups: (lastLoses) =>
      lastLoses
        ? "余りが1になるように残しましょう。その1個が最後の石になり、相手が取ることになります。"
        : "余りが0になるように残せば、最後の石を取れます。",
    leaveLone: (lastLoses) =>
      lastLoses ? "1個だけ残せば、相手はそれを取るしかありません。" : "全部取りましょう。",
    balanced: "どの列も偶数です。どう取っても奇数の列ができます。",
    unbalanced: "奇数の列があります。すべて偶数にする手が必勝手です。",
    nearEnding: "2以上の行は1つだけ。ここで方針が変わります。1の行だけを奇数個残しましょう。",
    ending: (ones) =>
      `2以上の行はなく、1の行が${ones}個です。交互になくなるので、奇数個で番が来たほうが最後の石を取ります。`,
    endingLater: "最後の石を取ると負けなので、終盤だけは1の行を奇数個残します。",
    moverWins: "この局面は、手番の側が必勝です。",
    moverLoses: "相手が間違えなければ、手番の側の負けです。",
    triedWins: "この手なら勝てます。",
    triedLoses: "この手だと、コンピューターに必勝手があります。",
  },
  review: {
    back: "前の手",
    forward: "次の手",
    start: "振り返る",
    lesson: "敗着を見る",
    move: (move, moves) => `${move}手目（全${moves}手）`,
    gaveAway: (move) => `${move}手目が敗着`,
    instead: (count, heap) => `${from(heap)}${count}個（光っている石）なら勝てました。`,
  },
  record: {
    title: "このゲームの成績",
    streak: "連勝",
    best_streak: "最多連勝",
    wins: "勝ち",
    losses: "負け",
    hinted: "ヒントありの勝ちでは、連勝は増えも途切れもしません。",
  },
  classLink: {
    title: "授業用リンク",
    scan: "読み取ってゲーム開始",
    qr: "授業用リンクのQRコード",
    link: "授業用リンクのURL",
    against: (level, youStart) =>
      `強さは「${level}」、${youStart ? "あなた" : "コンピューター"}が先手です。`,
    retry: "もう一度試す",
    broken: "この授業用リンクは使えません",
    askAgain:
      "途中で切れたか、入力ミスかもしれません。リンクをもらい直すか、QRコードを読み取ってください。",
    faults: {
      heaps: "山は1〜7つ、石は各1〜99個の指定が必要です。",
      max_take: "1回に取れる数は1〜99の指定が必要です。",
      level: "強さの指定が正しくありません。",
      last_stone: "最後の石のルールの指定が正しくありません。",
      first: "先手の指定が正しくありません。",
      hints: "ヒントの有無の指定が正しくありません。",
    },
  },
  says: {
    hello: {
      easy: "わあ、きらきら！好きな石を取っちゃおう。",
      classic: "どうぞおかけください。コツなら少々。",
      perfect: "ようこそ。石は二度数えておきました。",
    },
    moved: [
      "これをいただきましょう。",
      "さあ、どうぞ。",
      "ねらっていたんです。",
      "ごゆっくり。待つのは得意です。",
    ],
    single: ["ひとつだけ、いただきます。", "コレクションにひとつ。", "ほんのひと口。"],
    handful: ["あ、取っておくつもりでした？", "ポケットがあればなあ。"],
    cleared: ["片づくと気持ちがいいですね。", "山がひとつ、すっきり。"],
    confident: ["ふふ、計算どおりです。", "いい眺めですねえ。"],
    worried: ["あまり真剣に数えないでくださいね。", "おや、ファンが回りだしました。"],
    won: ["今回は私の勝ち。もう一回？", "いい勝負でした。実はコツがあるんです。"],
    beaten: ["参りました。お見事です！", "数え直しても…私の負けですね。"],
    spared: ["わかりました。並べ直しましょうか？"],
  },

  errors: { illegal_take: "その山からその数は取れません。" },
} satisfies typeof en;
