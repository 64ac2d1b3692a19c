import type en from "./en";

export default {
  title: (round) => `第 ${round} 轮的抽号`,
  holds: "抽号验证通过",
  fails: "抽号未通过验证",
  failsWhat: "请保存证明，并交给主持人查看。",
  faults: {
    format: "本页无法读取这份证明。",
    commitment: "密值与服务器事先承诺的不符。",
    seal: "规则或卡片与封存时不符。",
    balls: "有重复的球，或球的排列有误。",
    receipt: "本轮结束后，证明被改动过。",
    otherRound: "这是另一轮的证明。",
    otherCommitment: "承诺值与本页看到的不符。",
    otherPhrase: "短语与本页看到的不符。",
    otherSeal: "规则或卡片与本页看到的不符。",
    otherReceipt: "这不是本轮结束时公布的证明。",
  },
  faultsAt: {
    call: (call) => `第 ${call} 球无法由密值和短语推出。`,
    winner: (card) => `${card} 号卡并未达成所获奖项。`,
    otherCall: (call) => `第 ${call} 球与本页看到的不符。`,
    otherCard: (card) => `你的 ${card} 号卡不在证明中，或内容不符。`,
  },

  shows: "可以证明",
  order: (calls) => `出球顺序（共 ${calls} 球）由服务器的密值和短语决定。`,
  sealed: (cards) => `规则和 ${cards} 张卡在第一球之前已封存。`,
  winners: "每张中奖卡都确实中了奖。",
  observed: "与本页在游戏中看到的承诺值和叫号一致。",
  own: () => "你的卡在其中，未被改动。",
  noneLate: "没有后发的卡。",

  late: "后发的卡",
  lateCard: (card, paper, calls) =>
    `${card} 号${paper ? "纸" : ""}卡，${calls === 0 ? "第一球之前" : `第 ${calls} 球之后`}`,
  lateWon: "已中奖",
  lateWhy: "这些卡在封存之后发出，那时服务器已能知道顺序。",

  showsNot: "不能证明",
  alone:
    "如果主持人既运行服务器又独自选定短语，就能反复尝试直到结果合意。临开场时向全场征集短语可以防止这一点。",
  noPhrase: "本轮没有短语，顺序完全由服务器决定。",
  people: "无法说明谁持有哪张卡，也无法说明谁先喊宾果。",
  unobserved: "本页是在本轮结束后打开的。请与开场前记下的承诺值核对。",

  hashes: "哈希值",
  commitment: "承诺值",
  secret: "密值",
  seal: "封存值",
  receipt: "回执",
  save: "保存证明",
  offline: "任何人都能离线验证这个文件：",
} satisfies typeof en;
