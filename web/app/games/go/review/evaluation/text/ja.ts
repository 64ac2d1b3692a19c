import type en from "./en";

export default {
  title: "KataGo の形勢判断",
  graph: "形勢の推移",
  move: (number) => `${number}手目`,
  lead: (lead) =>
    lead === 0
      ? "形勢は互角です。"
      : `${lead > 0 ? "黒" : "白"}が${Math.abs(lead).toFixed(1)}目優勢。`,
  progress: (done, total) => `KataGo が${total}局面のうち${done}局面を調べました。`,
  goOn: "残りも調べる",
  stopped: {
    failed: "KataGo が止まりました。ここまでの結果は残っています。",
    busy: "KataGo はほかの対局を調べています。数分後にもう一度お試しください。",
  },
  tooLarge: "KataGo で調べられるのは19路盤までです。",
  worst: "損の大きかった手",
  noMistakes: "2目以上損をした手はありません。",
  mistake: (number, color, at, loss) => `${number}手目、${color} ${at}、${loss}目の損`,
  estimate: "この局面を調べる",
  best: (at) => `KataGo の推奨は ${at}。`,
  played: (at, loss) => `実戦の ${at} は${loss}目の損。`,
  moves: "推奨手",
  territory: "地の予想",
  hints: {
    best: () => "KataGo の推奨手",
    good: (loss) => `${loss}目の損`,
    played: (loss) => `実戦の次の手、${loss}目の損`,
  },
  likely: (color) => `${color}地の見込み`,
  errors: { log_full: "この部屋には、これ以上結果を保存できません。" },
  earlier: "1手前へ",
  later: "1手先へ",
  noEstimate: "この局面はまだ調べていません。",
} satisfies typeof en;
