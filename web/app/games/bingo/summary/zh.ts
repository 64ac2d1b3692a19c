import type en from "./en";

export default {
  mine: "你主持的宾果",
  of: (host: string) => `${host}主持的宾果`,
  variant: (variant: string) => (variant === "words" ? "词语" : `${variant} 球`),
  round: (round: number) => `第 ${round} 轮`,
  prizes: (count: number) => `中奖 ${count} 次`,
  phases: { waiting: "未开始", calling: "抽号中", finished: "本轮结束" },
} satisfies typeof en;
