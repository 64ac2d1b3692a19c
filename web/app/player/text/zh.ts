import type en from "./en";

export default {
  myGames: "我的游戏",
  noGames: "还没有游戏。你创建或加入的游戏会显示在这里。",
  unreachable: "无法连接服务器，恢复后会自动显示。",
  outOfDate: "重新连接前，此列表不会更新。",
  waiting: (count: number) => `(${count}) 轮到你了`,
  all: (count: number) => `显示全部 ${count} 局`,
  fewer: "收起",
  justNow: "刚刚",
  yourMove: "轮到你了",
  hide: {
    start: "隐藏游戏",
    done: "完成",
    hide: "隐藏",
    undo: "撤销",
    hidden: "已隐藏",
    restored: "已恢复到列表",
    why: "隐藏后链接和战绩仍会保留。游戏再次需要你，或你在其中行动、发言时，它会回到列表。",
    unfinished: "隐藏尚未结束的游戏？",
    unfinishedWhy: "游戏不会因此结束。如果有计时，你仍可能超时判负，且不会收到提醒。",
  },

  nameHint: "自动保存，下次加入游戏时使用。",
  record: "我的战绩",
  noRecord: "你的胜负和连胜都会记录在这里。",
  pickGame: "选个游戏",
  recent: "最近的游戏",

  link: {
    title: "在其他设备上玩",
    why: "在另一台设备上打开私密链接，名字、游戏和战绩都会带过去。浏览器数据被清除后，也可以用它找回。",
    notYet:
      "玩过之后，可以在这里获取私密链接，把游戏带到其他设备。如果已在别的设备上玩过，请打开那台设备上的私密链接。",
    warning: "任何人拿到此链接都能以你的身份游戏。请勿分享，也不要投到大屏幕上。",
    show: "显示私密链接",
    hide: "隐藏私密链接",
    label: "私密链接",
    qr: "私密链接的二维码",
  },
  importIdentity: {
    done: "现在可以在这台设备上继续你的游戏了。",
    doneAs: (name: string) => `已在这台设备上切换为${name}。`,
    replace: "这台设备上已有游戏",
    replaceWhy:
      "此链接属于另一位玩家。切换后将无法找回现有的游戏和战绩，除非你已在个人主页保存了自己的私密链接。",
    earlierWhy:
      "这个浏览器还找到了存储被清除之前的对局。只能保留一份：现在的对局，或之前那位玩家的对局。",
    keep: "保留现有游戏",
    switch: "切换玩家",
    unknown: "此私密链接无效",
    unknownWhy: "链接可能不完整，或属于其他服务器。这台设备上的数据没有改变。",
    unreachable: "无法验证链接",
    unreachableWhy: "无法连接服务器。这台设备上的数据没有改变。",
  },
} satisfies typeof en;
