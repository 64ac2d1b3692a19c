import type en from "./en";

export default {
  computer: "コンピューターと対戦",
  presets: { three_heaps: "3つの山", one_heap: "1つの山" },
  levels: { easy: "やさしい", classic: "ふつう", perfect: "最強" },
  stones: (count: number) => `${count}個の山`,
  limit: (count: number) => `1回に${count}個まで`,
  last: { loses: "最後の石を取ると負け", wins: "最後の石を取ると勝ち" },
  phases: { playing: "対局中", finished: "終局" },
  unfinished: "未完了",
  hinted: "ヒントあり",
  streak: "連勝",
  bestStreak: "最多連勝",
  hintedWins: (count: number) => `ヒントありで${count}勝`,
  unfinishedGames: (count: number) => `未完了 ${count}件`,
  streakRule:
    "ヒントを使った勝ちは連勝に数えません。途中のゲームがあると、再開して勝つまで連勝は途切れます。",
  against: (name: string) => `${name}さんと対戦`,
  forTwo: "2人対戦",
  oneScreen: "1つの画面で2人",
  invitation: "あなたの招待",
  waiting: "相手待ち",
  round: (round: number) => `第${round}局`,
  challenge: (step: number) => `チャレンジ${step}`,
  challenges: "チャレンジ",
  passed: "クリア",
} satisfies typeof en;
