import type en from "./en";

const list = (items: string[]) => new Intl.ListFormat("ja").format(items);

export default {
  title: (host) => `${host}さんのビンゴ`,
  word: "BINGO",
  round: (round) => `第${round}回`,

  joinPage: {
    invited: "ビンゴへのご招待",
    cards: (cards) => `1人${cards}枚`,
    join: () => "カードを受け取る",
    lost: "前にカードを持っていた方は、参加してから主催者に頼むと戻してもらえます。",
    moved:
      "この端末にはもうカードがありません。主催者が別の端末に移した場合は、そちらで続けてください。",
    late: "この回はもう始まっています。今から一緒に遊べますが、当選できるのは次の回からです。",
    watch: "見るだけ",
    locked: "主催者が受付を締め切ったため、カードは配られません。見ることはできます。",
    back: (name) => `${name}さん、おかえりなさい。この端末には本日のカードがまだありません。`,
  },

  lobby: {
    guests: (guests) => `${guests}人が参加中`,
    waiting: (host) => `${host}さんの開始を待っています`,
  },

  caller: {
    label: "抽選",
    latest: "最新の玉",
    before: "その前の玉",
    eyesDown: "さあ、始まります！",
    call: (call, balls) => `${call}球目／全${balls}球`,
    spoken: (letter, face) => (letter ? `${letter}の${face}番` : `${face}番`),
    paused: "一時停止中",
    resumed: "抽選を再開します。",
    empty: "すべての玉が出ました",
    tie: "ビンゴ！ほかにいませんか？",
    held: "カードを確認中…",
    playOn: (won, wanted) => `当選 ${won}／${wanted}人`,
    takenBack: (ball) => `${ball}は取り消されました。`,
    nextPrize: (prize) => `次は「${prize}」`,
    moved: "進行は別の端末に引き継がれました。",
    none: "起きたことのマスに印をつけましょう",
    disallowed: "司会がビンゴを取り消しました。ゲームは続きます。",
    last: "これで最後です",
  },

  voice: {
    speak: "玉を読み上げる",
    on: "読み上げを始めます。",
    none: "このブラウザには日本語の音声がありません。玉は画面に表示されます。",
    muted: "消音中のため、読み上げも止まっています。",
    nicknames: "伝統的な愛称",
    example: "英語でのみ使えます。",
  },

  rules: {
    title: "この回のルール",
    tie: (seconds) => `最初の宣言から${seconds}秒以内なら同時当選です。`,
    winners: (winners) => `各賞とも${winners}人が当選するまで続けます。`,
    latest: "最新の玉でそろったビンゴだけが有効です。次の玉の前に宣言してください。",
    wait: (seconds) => `お手つきをすると${seconds}秒休みです。`,
    skipped: "どの賞にも関係しない列は抽選しません。",
    wild: (which) => `${which}。出た玉として扱われ、自動で印がつきます。`,
    noCaller: "読み上げはなく、自分でつけた印で判定します。ビンゴのカードは全員に表示されます。",
    clues: "ヒントを聞いて、その答えがカードにあれば印をつけます。",
    anyOrder: "すべての賞が同時に対象です。1回の宣言で、そろっている賞をすべて獲得します。",
  },

  leaderboard: { title: "本日の当選者", wins: (wins) => `${wins}回`, you: "あなた" },

  draw: {
    title: "公正な抽選",
    cage: "本物の抽選器を使うため、このページで検証できる抽選はありません。",
    promise: "サーバーは秘密の値を確約済みです。この回が終わると抽選を検証できます。",
    commitment: "確約値",
    seal: "封印",
    phrase: "フレーズ",
    noPhrase: "なし",
    check: "抽選を検証",
    checkRound: (round) => `第${round}回を検証`,
    unloadable: "検証機能を読み込めませんでした。接続してからもう一度お試しください。",
    checkLast: "前回の抽選を検証",
  },

  board: {
    title: "出た玉",
    count: (calls, balls) => `${calls}／${balls}`,
    column: (letter, called) => `${letter}：${list(called) || "まだありません"}`,
    called: (called) => `出た玉：${list(called) || "まだありません"}`,
    order: "出た順",
    none: "まだ玉は出ていません。",
  },

  hand: {
    title: "あなたのカード",
    card: (serial) => `カード${serial}`,
    free: "フリー",
    swap: "交換",
    swapCard: (serial) => `カード${serial}を交換`,
    swapped: "新しいカードになりました。",
    how: "数字をタップすると印がつき、もう一度タップすると消えます。",
    toGo: (cells) => (cells === 1 ? "リーチ！" : `あと${cells}つ`),
    covered: "そろいました！",
    coveredAloud: (serial) => `カード${serial}がそろいました。「ビンゴ！」を押してください。`,
    late: "次の回から",
    lateWhy: "途中からの参加なので、当選できるのは次の回からです。印をつけて一緒に楽しみましょう！",
    larger: "大きな文字",
    auto: "印は自動でつきます。そろったら「ビンゴ！」を押してください。",
    howWords: "マスをタップすると印がつき、もう一度タップすると消えます。",
    marked: (cell) => `${cell}、印あり`,
    missed: "見逃し",
    won: "当選！",
    none: (host) => `今はカードがありません。${host}さんに配ってもらえます。`,
    wait: (seconds) => `あと${seconds}秒`,
    bingo: "ビンゴ！",
    missing: (serial, balls, more) =>
      `まだです！カード${serial}は${list(balls)}${more > 0 ? `ほか${more}個` : ""}が出ていません。`,
    dismiss: "閉じる",
    markFirst: "まだです！先に形をすべてそろえてください。",
  },

  win: {
    bingo: "ビンゴ！",
    you: "当選おめでとう！",
    names: (names, more) => `${list(names)}${more > 0 ? `ほか${more}人` : ""}が当選！`,
    how: (pattern, calls) => `${calls}球目で「${pattern}」`,
    prize: (name, place) => `賞${place ?? ""}：${name}`,
    card: (name, serial) => `${name}の当選カード、${serial}番`,
    cell: (cell) => `${cell}、当選マス`,
    soFar: "ここまでの当選",
    paperCard: (serial) => `紙のカード${serial}`,
    more: (cards) => `ほか${cards}枚`,
    nobody: "この回は終了しました",
    next: (host) => `${host}さんが次の回を始めます。`,
    book: (book) => `冊子${book}`,
    jackpot: (label) => `ジャックポット！${label}`,
  },

  errors: {
    not_yours: "そのカードはもうあなたのものではありません。",
    late_card: "このカードは最初の玉のあとに配られました。当選できるのは次の回からです。",
    not_a_win: "まだです！そのカードはそろっていません。",
    too_late: "そろっていますが、ひと足先に宣言した人がいました。",
    already_won: "そのカードか持ち主は、すでにこの賞に当選しています。",
    missed_ball: "最新の玉でそろったビンゴだけが有効です。このカードはその前にそろっていました。",
    must_wait: "お手つきのため、少しお待ちください。",
    already_called: "その玉はもう出ています。",
    no_balls_left: "すべての玉が出ました。",
    ticket_needed: "入場券が必要です。読み取るか、コードを入力してください。",
    wrong_ticket: "このルームの入場券ではありません。コードをご確認ください。",
    ticket_used: "その入場券は使用済みです。ご自身のものなら主催者にお申し出ください。",
  },

  namesake: (name) => `同じ名前の方がいるため、「${name}」と表示されます。`,

  programme: {
    title: "プログラム",
    game: (number, name) => `第${number}ゲーム${name && `：${name}`}`,
    prize: (pattern, reward) => (reward ? `${pattern}：${reward}` : pattern),
    next: "次は",
    afterInterval: "休憩のあとは",
    over: "これが最後のゲームでした。",
  },

  interval: { title: "休憩", over: "まもなく再開", of: (minutes) => `休憩 ${minutes}分` },

  raffle: {
    title: "福引",
    ticket: (ticket) => `${ticket}番`,
    won: (who) => `福引の当選は${who}！`,
  },

  ticket: {
    label: "入場券のコード",
    hint: "入場券のQRコードを読み取るか、横のコードを入力してください。",
    added: (cards) => `カードが${cards}枚になりました。`,
  },

  clues: {
    title: "これまでのヒント",
    latest: "最新のヒント",
    winning: "ビンゴになった答えとヒント",
    answer: (answer) => `答えは「${answer}」です。`,
    errors: { not_a_win: "まだです！これまでのヒントの答えではないマスがあります。" },
  },

  prizeBoard: {
    title: "賞",
    open: "まだ残っています",
    won: "獲得者",
  },
} satisfies typeof en;
