import type en from "./en";

export default {
  mine: "あなたが主催のビンゴ",
  of: (host: string) => `${host}さんのビンゴ`,
  variant: (variant: string) => (variant === "words" ? "ことば" : `${variant}ボール`),
  round: (round: number) => `第${round}ラウンド`,
  prizes: (count: number) => `入賞${count}回`,
  phases: { waiting: "開始前", calling: "抽選中", finished: "終了" },
} satisfies typeof en;
