import type en from "./en";

const game = (variant: string) => (variant === "words" ? "词语宾果" : `${variant} 球`);

export default {
  title: "纸卡",
  back: "返回主持台",

  make: {
    title: "1. 生成卡片",
    count: "卡片数量",
    button: "生成卡片",
    what: (variant) =>
      `将生成“${game(variant)}”卡，此玩法的每一轮都能用。如需其他玩法，请先在主持台更改。`,
    strips: "六张票为一联，每个号码恰好出现一次。",
    bad: (most) => `每次可生成 1 至 ${most} 张。`,
    sets: "已生成的卡片",
    set: (numbers, variant) => `${numbers}：${game(variant)}卡`,
    unfit: "不适用于此玩法",
    delete: (numbers) => `删除 ${numbers}`,
    deleteBody: "已打印的这些号码将无法再使用。结果和抽号证明不受影响。",
    deleteYes: "删除",
  },

  print: {
    title: "2. 打印",
    which: "要打印的卡号",
    whichHint: "同一卡号总是同一张卡，丢了可以重印。",
    tooMany: (most) => `每次最多打印 ${most} 张。`,
    perPage: "每页张数",
    size: "纸张大小",
    sizes: { a4: "A4", letter: "美式信纸" },
    button: (cards, pages) => `打印 ${cards} 张卡（${pages} 页）`,
    idle: "打印",
    preview: "打印预览",
    empty: "卡片会显示在这里。",
    more: (pages) => `另有 ${pages} 页`,
  },

  handedOut: {
    title: "3. 活动当天",
    label: "已发出的卡号",
    example: "例如 1-40, 45",
    save: "保存",
    none: "请在开始前登记，这些卡才会计入本轮。",
    noted: (cards) => `已发出 ${cards} 张。`,
    unsaved: "这些号码尚未保存。",
    notedBooks: (books) => `已发出 ${books} 份，本场各局均有效。`,
  },

  expiry: {
    until: (day) =>
      `即使不使用，房间和卡片也会保留到 ${day.toLocaleDateString("zh", { dateStyle: "long" })}。`,
    key: "如果这台电脑要换到别的网络，请先记下主持人密钥。",
  },

  runs: {
    to: "到",
    unreadable: (part) => `“${part}”不是卡号。请这样填写：1-40, 45`,
    unknown: (card, made) => `没有 ${card} 号纸卡。现有卡号为 ${made}。`,
  },

  card: { number: (card) => `${card} 号卡`, room: (code) => `房间 ${code}`, free: "免费" },

  books: {
    kind: "打印内容",
    books: "卡册",
    singles: "单张卡片",
    makeTitle: "1. 生成卡册",
    count: "卡册数量",
    what: (games) => `每册一个号码，每局一页，共 ${games} 页。请先排好节目单。`,
    cards: "每局张数",
    make: "生成卡册",
    bad: (most) => `可生成 1 至 ${most} 册。`,
    full: "房间的纸卡已达上限，请先删除一批。",
    sets: "已生成的卡册",
    set: (numbers, cards) => `${numbers} 号册，每局 ${cards} 张`,
    lacking: (games) => `缺少第 ${games.join("、")} 局的页面`,
    which: "要打印的册号",
    whichHint: "同一册号总是同一本卡册，下周可以重印。",
    tooMany: (most) => `每次最多打印 ${most} 册。`,
    perSheet: "每张纸的册数",
    cut: (games) => `请单面打印。每 ${games} 张叠在一起裁开，每一叠就是一本排好序的卡册。`,
    print: (books, sheets) => `打印 ${books} 册（${sheets} 张纸）`,
    empty: "卡册会显示在这里。",
  },

  date: {
    label: "活动日期",
    hint: "清空则不打印日期。",
    words: (day) => day.toLocaleDateString("zh", { dateStyle: "long" }),
  },

  callList: {
    title: "叫号清单",
    hint: "叫到一个就勾掉一个，也可以剪成纸条来抽签。",
    print: "打印叫号清单",
  },
} satisfies typeof en;
