import type en from "./en";

const list = (items: string[]) => new Intl.ListFormat("zh").format(items);

export default {
  title: (host) => `${host}的宾果`,
  word: "BINGO",
  round: (round) => `第 ${round} 轮`,

  joinPage: {
    invited: "邀请你参加",
    cards: (cards) => `每人 ${cards} 张`,
    join: () => "领取卡片",
    lost: "之前领过卡片？加入后可请主持人帮你找回。",
    moved: "这台设备上已没有你的卡片。如果主持人已将卡片转到另一台设备，请在那里继续。",
    late: "本轮已经开始。你现在可以跟着玩，从下一轮起可以中奖。",
    watch: "只旁观",
    locked: "主持人已锁定房间，不再发卡。你仍可以旁观。",
    back: (name) => `欢迎回来，${name}。这台设备上还没有本场的卡片。`,
  },

  lobby: { guests: (guests) => `已有 ${guests} 位来宾`, waiting: (host) => `等待${host}开始` },

  caller: {
    label: "叫号",
    latest: "最新一球",
    before: "之前的球",
    eyesDown: "准备，开始！",
    call: (call, balls) => `第 ${call} 球，共 ${balls} 球`,
    spoken: (letter, face) => (letter ? `${letter}，${face}号` : `${face}号`),
    paused: "已暂停",
    resumed: "继续叫号。",
    empty: "所有球都已开出",
    tie: "宾果！还有人吗？",
    held: "正在验卡…",
    playOn: (won, wanted) => `已有 ${won}/${wanted} 人中奖`,
    takenBack: (ball) => `${ball} 已撤回。`,
    nextPrize: (prize) => `下一项：${prize}`,
    moved: "主持权已转到另一台设备。",
    none: "发生了哪件事，就标记哪一格",
    disallowed: "主持人取消了一次中奖，游戏继续。",
    last: "这是最后一个",
  },

  voice: {
    speak: "语音叫号",
    on: "语音已开启。",
    none: "此浏览器没有中文语音，叫号仍会显示在屏幕上。",
    muted: "已静音，语音也不会播放。",
    nicknames: "传统别称",
    example: "仅限英语。",
  },

  rules: {
    title: "本轮规则",
    tie: (seconds) => `第一人喊宾果后 ${seconds} 秒内喊的人共享奖项。`,
    winners: (winners) => `每个奖项产生 ${winners} 位中奖者为止。`,
    latest: "中奖必须包含最新一球，请在下一球之前喊宾果。",
    wait: (seconds) => `误喊须等待 ${seconds} 秒。`,
    skipped: "各奖项都用不到的列不叫号。",
    wild: (which) => `${which}，视为已叫出，并会自动标记。`,
    noCaller: "没有人叫号，以你的标记为准。中奖的卡片所有人都能看到。",
    clues: "听提示，如果答案在你的卡上，就标记它。",
    anyOrder: "所有奖项同时开放。喊一次，就能拿下卡上已凑齐的全部奖项。",
  },

  leaderboard: { title: "本场中奖榜", wins: (wins) => `${wins} 次`, you: "你" },

  draw: {
    title: "公平抽号",
    cage: "球来自实体摇号机，本页没有可验证的抽号。",
    promise: "服务器已对一个密值作出承诺。本轮结束后即可验证抽号。",
    commitment: "承诺值",
    seal: "封存值",
    phrase: "短语",
    noPhrase: "无",
    check: "验证抽号",
    checkRound: (round) => `验证第 ${round} 轮`,
    unloadable: "验证工具未能加载，请联网后重试。",
    checkLast: "验证上一轮抽号",
  },

  board: {
    title: "已叫号码",
    count: (calls, balls) => `${calls}/${balls}`,
    column: (letter, called) => `${letter}：${list(called) || "暂无"}`,
    called: (called) => `已叫：${list(called) || "暂无"}`,
    order: "叫号顺序",
    none: "还没有叫号。",
  },

  hand: {
    title: "你的卡片",
    card: (serial) => `${serial} 号卡`,
    free: "免费",
    swap: "换卡",
    swapCard: (serial) => `换卡：${serial} 号卡`,
    swapped: "已换成新卡。",
    how: "点一下号码做标记，再点一下取消。",
    toGo: (cells) => `还差 ${cells} 个`,
    covered: "凑齐了！",
    coveredAloud: (serial) => `${serial} 号卡凑齐了，请按“宾果！”`,
    late: "下轮生效",
    lateWhy: "你在第一球之后才加入，从下一轮起可以中奖。先跟着标记玩玩吧！",
    larger: "大字",
    auto: "卡片会自动标记。凑齐后请按“宾果！”",
    howWords: "点一下格子做标记，再点一下取消。",
    marked: (cell) => `${cell}，已标记`,
    missed: "已错过",
    won: "中奖！",
    none: (host) => `你现在没有卡片，可以请${host}发给你。`,
    wait: (seconds) => `等待 ${seconds} 秒`,
    bingo: "宾果！",
    missing: (serial, balls, more) =>
      `还没中！${serial} 号卡还差 ${list(more > 0 ? [...balls, `另外 ${more} 个`] : balls)}。`,
    dismiss: "关闭",
    markFirst: "还不行！请先标记完整个图案。",
  },

  win: {
    bingo: "宾果！",
    you: "你中奖了！",
    names: (names, more) => `${list(more > 0 ? [...names, `另外 ${more} 人`] : names)}中奖！`,
    how: (pattern, calls) => `第 ${calls} 球达成“${pattern}”`,
    prize: (name, place) => `奖项${place ? ` ${place}` : ""}：${name}`,
    card: (name, serial) => `${name}的中奖卡，${serial} 号`,
    cell: (cell) => `${cell}，中奖格`,
    soFar: "已开奖项",
    paperCard: (serial) => `${serial} 号纸卡`,
    more: (cards) => `另有 ${cards} 张卡`,
    nobody: "本轮结束",
    next: (host) => `${host}将开始下一轮。`,
    book: (book) => `${book} 号册`,
    jackpot: (label) => `大奖！${label}`,
  },

  errors: {
    not_yours: "这张卡已经不是你的了。",
    late_card: "这张卡是第一球之后发的，从下一轮起可以中奖。",
    not_a_win: "还没中！这张卡还没凑齐。",
    too_late: "卡是凑齐了，可惜有人抢先一步。",
    already_won: "这张卡或持卡人已经得过这个奖。",
    missed_ball: "中奖必须包含最新一球，而这张卡在那之前就已凑齐。",
    must_wait: "误喊之后需要稍等片刻。",
    already_called: "这个球已经叫过了。",
    no_balls_left: "所有球都已叫完。",
    ticket_needed: "需要入场券。请扫码或输入券码。",
    wrong_ticket: "这不是本房间的入场券，请核对券码。",
    ticket_used: "这张入场券已被使用。如果是你的，请联系主持人。",
  },

  namesake: (name) => `已有同名来宾，你将显示为“${name}”。`,

  programme: {
    title: "节目单",
    game: (number, name) => `第 ${number} 局${name && `：${name}`}`,
    prize: (pattern, reward) => (reward ? `${pattern}：${reward}` : pattern),
    next: "下一局",
    afterInterval: "休息之后",
    over: "这是最后一局。",
  },

  interval: { title: "中场休息", over: "马上继续", of: (minutes) => `休息 ${minutes} 分钟` },

  raffle: { title: "抽奖", ticket: (ticket) => `${ticket} 号券`, won: (who) => `${who}抽中了！` },

  ticket: {
    label: "入场券码",
    hint: "请扫描入场券上的二维码，或输入旁边的券码。",
    added: (cards) => `你现在有 ${cards} 张卡。`,
  },

  clues: {
    title: "已出的提示",
    latest: "最新提示",
    winning: "中奖的答案及其提示",
    answer: (answer) => `答案是“${answer}”。`,
    errors: { not_a_win: "还不行！其中有一格不是已出提示的答案。" },
  },

  prizeBoard: {
    title: "奖项",
    open: "尚未送出",
    won: "得主",
  },
} satisfies typeof en;
