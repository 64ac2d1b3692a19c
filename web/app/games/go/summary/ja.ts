import type en from "./en";

export default {
  board: (size: number) => `${size}路盤`,
  open: "対局相手を待っています",
  invitation: "対局への招待",
  cancelled: "取り消し済み",
  noSeat: "着席していません",
  shared: "1台でふたり対局",
  colors: { black: "黒番", white: "白番" },
  phases: { waiting: "招待中", playing: "対局中", scoring: "地の計算中", finished: "終局" },
  resignation: "中押し",
  time: "時間切れ",
  points: (points: number) =>
    points === 0.5 ? "半目差" : `${Math.floor(points)}目${points % 1 ? "半" : ""}差`,
  against: (name: string) => `${name}さんと対局`,
  againstComputer: (level) => `コンピューター（レベル${level}）と対局`,
  computerWins: "コンピューターに勝ち",
  computerLosses: "コンピューターに負け",
  draw: "持碁",
  noResult: "無勝負",
  draws: "引分",
  record: "棋譜",
  study: "検討",
} satisfies typeof en;
