import type en from "./en";

export default {
  myGames: "マイゲーム",
  noGames: "まだゲームはありません。始めたゲームや参加したゲームがここに並びます。",
  unreachable: "サーバーに接続できません。つながりしだい表示します。",
  outOfDate: "再接続するまで、この一覧は更新されません。",
  waiting: (count: number) => `(${count}) あなたの番`,
  all: (count: number) => `${count}件すべて表示`,
  fewer: "折りたたむ",
  justNow: "たった今",
  yourMove: "あなたの番",
  theirMove: "相手の番",
  won: "勝ち",
  lost: "負け",
  draw: "持碁",
  noResult: "無勝負",
  unfinished: "未完了",
  hinted: "ヒントあり",
  against: (name: string) => `${name}さんと対局`,

  nameHint: "自動で保存され、次に参加するゲームから使われます。",
  record: "戦績",
  noRecord: "勝敗や連勝の記録がここに残ります。",
  pickGame: "ゲームを選ぶ",
  recent: "最近のゲーム",
  wins: "勝ち",
  losses: "負け",
  draws: "引分",
  streak: "連勝",
  bestStreak: "最多連勝",
  hintedWins: (count: number) => `ヒントありで${count}勝`,
  unfinishedGames: (count: number) => `未完了 ${count}件`,
  streakRule:
    "ヒントを使った勝ちは連勝に数えません。途中のゲームがあると、再開して勝つまで連勝は途切れます。",

  bingo: {
    mine: "あなたが主催のビンゴ",
    of: (host: string) => `${host}さんのビンゴ`,
    variant: (variant: string) => (variant === "words" ? "ことば" : `${variant}ボール`),
    round: (round: number) => `第${round}ラウンド`,
    prizes: (count: number) => `入賞${count}回`,
    phases: { waiting: "開始前", calling: "抽選中", finished: "終了" },
  },
  go: {
    board: (size: number) => `${size}路盤`,
    open: "対局相手を待っています",
    shared: "1台でふたり対局",
    colors: { black: "黒番", white: "白番" },
    phases: { waiting: "招待中", playing: "対局中", scoring: "地の計算中", finished: "終局" },
    resignation: "中押し",
    time: "時間切れ",
    points: (points: number) =>
      points === 0.5 ? "半目差" : `${Math.floor(points)}目${points % 1 ? "半" : ""}差`,
  },
  nim: {
    computer: "コンピューターと対戦",
    presets: { three_heaps: "3つの山", one_heap: "1つの山" },
    levels: { easy: "やさしい", classic: "ふつう", perfect: "最強" },
    stones: (count: number) => `${count}個の山`,
    limit: (count: number) => `1回に${count}個まで`,
    last: { loses: "最後の石を取ると負け", wins: "最後の石を取ると勝ち" },
  },

  link: {
    title: "別の端末で遊ぶ",
    why: "別の端末で専用リンクを開くと、名前・ゲーム・戦績を引き継げます。ブラウザーのデータを消したときの復元にも使えます。",
    notYet:
      "一度遊ぶと、引き継ぎ用の専用リンクをここに表示できます。別の端末で遊んだことがある方は、その端末の専用リンクを開いてください。",
    warning:
      "このリンクがあれば、誰でもあなたとして遊べます。人に送ったり、大画面に映したりしないでください。",
    show: "専用リンクを表示",
    hide: "専用リンクを隠す",
    label: "専用リンク",
    qr: "専用リンクのQRコード",
  },
  arrival: {
    done: "この端末にゲームを引き継ぎました。",
    doneAs: (name: string) => `${name}さんのゲームをこの端末に引き継ぎました。`,
    replace: "この端末にはすでにゲームがあります",
    replaceWhy:
      "これは別のプレイヤーのリンクです。切り替えると、マイページの専用リンクを控えていないかぎり、いまのゲームと戦績には戻れません。",
    keep: "いまのままにする",
    switch: "切り替える",
    unknown: "この専用リンクは使えません",
    unknownWhy:
      "リンクが途中で切れているか、別のサーバーのものです。この端末のデータはそのままです。",
    unreachable: "リンクを確認できませんでした",
    unreachableWhy: "サーバーに接続できません。この端末のデータはそのままです。",
  },
} satisfies typeof en;
