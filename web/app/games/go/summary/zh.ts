import type en from "./en";

export default {
  board: (size: number) => `${size}路`,
  open: "等待对手加入",
  invitation: "对局邀请",
  cancelled: "已取消",
  noSeat: "你未入座",
  shared: "同屏对弈",
  colors: { black: "执黑", white: "执白" },
  phases: { waiting: "邀请中", playing: "对局中", scoring: "点目中", finished: "已结束" },
  resignation: "中盘",
  time: "超时",
  points: (points: number) => `相差 ${points} 目`,
  against: (name: string) => `与${name}对局`,
  againstComputer: (level) => `与电脑对弈（难度${level}）`,
  computerWins: "胜电脑",
  computerLosses: "负于电脑",
  draw: "和棋",
  noResult: "无胜负",
  draws: "和",
  record: "棋谱",
  study: "复盘",
} satisfies typeof en;
