import type en from "./en";

export default {
  computer: "对战电脑",
  presets: { three_heaps: "三堆", one_heap: "一堆" },
  levels: { easy: "简单", classic: "经典", perfect: "完美" },
  stones: (count: number) => `一堆 ${count} 颗`,
  limit: (count: number) => `每次最多取 ${count} 颗`,
  last: { loses: "取最后一颗者输", wins: "取最后一颗者赢" },
  phases: { playing: "对局中", finished: "已结束" },
  unfinished: "未完成",
  hinted: "用过提示",
  streak: "连胜",
  bestStreak: "最高连胜",
  hintedWins: (count: number) => `${count} 胜用过提示`,
  unfinishedGames: (count: number) => `${count} 局未完成`,
  streakRule: "用过提示的胜局不计入连胜。未完成的对局会中断连胜，回去赢下后即可恢复。",
} satisfies typeof en;
