import type en from "./en";

export default {
  colors: { black: "黑方", white: "白方" },
  newGame: "新对局",
  granted: (by, seat, moves) =>
    `${moves ? `第${moves}手之后` : "第一手之前"}，${by}让一台新设备坐上了${seat}的座位。`,
  revoked: (seat, moves, isRewound) =>
    `${seat}从${moves ? `第${moves}手之后` : "第一手之前"}入座的设备那里收回了座位${isRewound ? "，棋局已退回到那时" : ""}。`,
  rewind: {
    button: "撤销其间下的棋",
    title: "撤销别人代你下的所有棋？",
    why: "另一台设备坐过你的座位。如果是你本人，继续下即可。如果不是，可以在落子前撤销其间下的棋。",
    body: (kept, undone) =>
      `即使对局已经结束，也会退回到${kept ? `第${kept}手` : "开局"}。${undone ? `其后的 ${undone} 手（无论是谁下的）和` : ""}复盘内容将被永久删除。如果你之后在别的设备上下过棋，请保持不变。`,
  },

  key: {
    warning: "请勿告诉他人。这不是邀请链接：任何人拿到它都能以你的身份下棋。",
    key: "密钥",
    why: "请记下这两项，或复制链接。密钥在任何设备上都能用，服务器换了地址也一样。在首页的“房间号”中依次输入这两项，或粘贴链接即可。",
    link: "我的座位私密链接",
    copy: "复制私密链接",
    showQr: "二维码",
    qr: "打开你的座位的二维码",
    scan: "用你自己的另一台设备扫描，座位就会转到那台设备。",
  },
  offer: {
    why: "要下好几天？可以保存座位密钥，并在轮到你时收到通知。",
    newKey: "获准入座后，你有了新的密钥。请保存它，不要再用旧的密钥。",
    accept: "保存座位",
    dismiss: "不用了",
  },

  enter: {
    label: "座位密钥或链接",
    submit: "回到我的座位",
    badLink: "未能入座。",
    operator: "服务器管理员可以列出座位密钥：",
    errors: {
      wrong_key: "这不是本局座位的密钥。密钥由12个字母和数字组成，每局各不相同。",
      not_allowed: "这是对手座位的密钥，需要由对方在自己的设备上打开。",
      rate_limited: "此网络的尝试次数过多，请等一分钟再试。",
    },
  },
  ask: {
    title: "没有密钥？",
    why: "对手可以让你回到座位。",
    bothAway: "对手可以让你回到座位，但对方也不在线。你的请求会保留到对方回来。",
    nobodyAway: "没有密钥时，先在另一台设备上关闭本局，就可以请对手让你入座。",
    button: (opponent) => `请${opponent}让我入座`,
    errors: {
      not_allowed: "现在无法请求这个座位。如果你的另一台设备开着本局，请先关闭，或使用密钥。",
      rate_limited: "请求过多，请等一分钟再试。",
    },
  },
  claim: {
    lost: "这是你的对局吗？",
    waiting: (opponent) => `等待${opponent}同意你入座`,
    tell: (opponent) => `请打电话或发消息告诉${opponent}，让对方知道是你本人。`,
    opponentAway: (opponent) =>
      `${opponent}不在线，回来后会看到你的请求。也可以请服务器管理员查询座位密钥。`,
    withdraw: "撤回",
    useKey: "使用密钥",
    ended: "你未能入座",
    declined: (opponent) => `${opponent}拒绝了请求，或该座位的棋手在此期间回来过。`,
    lapsed: "该座位的棋手已重新连接，你的请求已失效。",
    replaced: "之后有其他人请求了这个座位。",
    takenBack: "座位已被收回",
    takenBackWhy: "原来的棋手回来了，你之前的密钥已失效。",
  },
  request: {
    title: (holder) => `有人请求坐${holder}的座位`,
    warning: (holder) =>
      `任何能观战的人都可以用任意名字提出请求。请打电话或发消息向${holder}确认是其本人。`,
    knownAs: (name) => `此人加入时用的名字是${name}。`,
    grant: "同意入座",
    decline: "拒绝",
    remove: "拒绝并移出",
    sure: (holder) => `确定这是${holder}本人吗？`,
    sureWhy: (holder) =>
      `此人将以${holder}的身份下棋，也可以认输。如果不是本人，${holder}可以收回座位，并撤销其间下的所有棋。`,
    removeTitle: "将此人移出本局？",
    removeWhy: "该浏览器将无法观战，也无法再次请求。凭座位密钥仍可进入。",
    errors: {
      stale: "该请求已结束。",
      not_allowed: "现在无法这样做，该座位的棋手可能已经回来了。",
    },
  },
  former: {
    title: "你的座位正在别处使用",
    byKey: "有人使用了座位密钥，多半是你的另一台设备。一个座位同时只能在一个浏览器中使用。",
    granted: (opponent) =>
      `${opponent}让一台新设备入座了。如果是你的设备，请在那里继续。如果不是，请收回座位，对方将失去座位。`,
    notInvitation:
      "你是受邀而来的吗？那么朋友误把私密链接发给了你。请对方取消邀请，再邀你下新的一局。",
    reclaim: "收回我的座位",
  },

  cancel: {
    button: "取消邀请",
    title: "取消这个邀请？",
    body: "之后任何人都无法入座，链接会显示邀请已取消。",
    no: "继续等待",
    tooLate: "对手刚刚入座，已无法取消。",
    done: "这个邀请已取消",
    byYou: "你在对局开始前取消了邀请，不计入任何人的战绩。",
    by: (creator) => `${creator}在对局开始前取消了邀请。请向对方要新的链接，或自己创建一局。`,
  },
  callOff: {
    button: "取消再战",
    title: "取消这次再战？",
    body: "你的邀请将被撤回。你可以在上一局的页面重新邀请。",
    no: "继续等待",
    done: "再战已取消",
    why: "对局开始前，邀请已被拒绝或撤回。",
  },
} satisfies typeof en;
