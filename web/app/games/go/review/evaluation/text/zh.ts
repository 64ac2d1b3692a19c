import type en from "./en";

export default {
  title: "KataGo 形势判断",
  graph: "全局形势走向",
  move: (number) => `第${number}手`,
  lead: (lead) =>
    lead === 0
      ? "双方形势相当。"
      : `${lead > 0 ? "黑" : "白"}方领先${Math.abs(lead).toFixed(1)}目。`,
  progress: (done, total) => `KataGo 已分析 ${done}/${total} 个局面。`,
  goOn: "继续分析",
  stopped: {
    failed: "KataGo 已停止运行，已有的结果仍然保留。",
    busy: "KataGo 正在分析其他对局，请过几分钟再试。",
  },
  tooLarge: "KataGo 最大只能分析19路棋盘。",
  worst: "亏损最大的几手",
  noMistakes: "没有亏损达到2目的棋。",
  mistake: (number, color, at, loss) => `第${number}手，${color} ${at}，亏${loss}目`,
  estimate: "分析此局面",
  best: (at) => `KataGo 推荐 ${at}。`,
  played: (at, loss) => `实战的 ${at} 亏${loss}目。`,
  moves: "推荐选点",
  territory: "领地估计",
  hints: {
    best: () => "KataGo 的推荐",
    good: (loss) => `亏${loss}目`,
    played: (loss) => `实战的下一手，亏${loss}目`,
  },
  likely: (color) => `可能属于${color}`,
  errors: { log_full: "此房间无法再保存更多分析结果。" },
  earlier: "退一手",
  later: "进一手",
  noEstimate: "此局面尚未分析。",
} satisfies typeof en;
