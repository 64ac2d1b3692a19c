import type en from "./en";

export default {
  steps: {
    label: "手数",
    first: "回到开局",
    previous: "上一手",
    next: "下一手",
    last: "跳到终局",
    start: (of) => `起始局面，共${of}手`,
    none: "没有着手",
    at: (number, of) => `第${number}手，共${of}手`,
    move: (color, at) => `${color} ${at ?? "停一手"}`,
    keys: "按 ← → 逐手查看，按住 Shift 每次十手。",
  },

  board: {
    keys: "用方向键在棋盘上移动，按回车键选点，按 Esc 键退出选点。",
  },

  open: {
    title: "打开棋谱",
    drop: "把SGF、GIB、NGF或UGF文件拖到这里",
    choose: "选择文件",
    file: "棋谱文件",
    paste: "或粘贴棋谱文本",
    read: "读取文本",
    reading: "正在读取棋谱…",
    failed: (name) => `无法读取${name ?? "这段文本"}。`,
    refusals: {
      not_sgf: "这不是SGF、GIB、NGF或UGF棋谱。",
      bad_syntax: "SGF格式已损坏。",
      bad_value: "棋谱中有无效的值。",
      bad_move: "棋谱中有无法落下的着手。",
      unsupported: "不支持这类棋谱。",
      no_such_game: "文件中没有这一局。",
      too_large: "文件超出了服务器可读取的大小。",
      interrupted: "上传中断了，请重试。",
      rate_limited: "你所在的网络发送过于频繁，请稍后再试。",
      busy: "服务器正忙，请稍后再试。",
    },
    unreachable: "无法连接服务器，请稍后再试。",
    notAFile: "此设备无法打开该文件。",
    another: "打开其他棋谱",
  },

  collection: {
    holds: (games) => `此文件共有${games}局，请选择一局。`,
    search: "搜索棋手或日期",
    nothing: "没有符合的对局。",
    more: (games) => `显示更多（还有${games}局）`,
    moves: (moves) => `${moves}手`,
    failed: (number) => `无法读取第${number}局。`,
    back: "其他对局",
  },

  record: {
    comment: "解说",
    noComment: "这一手没有解说。",
    handicap: (stones) => `让${stones}子`,
    komi: (komi) => `贴${komi}目`,
    rules: (rules) => rules,
    captured: (stones) => `提子 ${stones}`,
    toPlay: (color) => `轮到${color}`,
    playOn: "从这里接着下",
    withoutLiberties: (at) => `${at}处的棋没有气，无法从此局面开始对局。`,
    study: "研究这份棋谱",
    studier: "房主",
    tooLarge: "这份棋谱太大，无法在此服务器上研究。",
  },

  notes: {
    label: "推测的内容",
    cutShort: "文件可能不完整，着手可能有缺失。",
    nearestRules: (rules, written) => `文件中的规则是“${written}”，已按最接近的${rules}处理。`,
    unknownRules: (written) => `无法识别文件中的规则“${written}”，续下前请选择规则。`,
    rulesFromKomi: (rules) => `文件未注明规则，根据贴目推测为${rules}。`,
    assumedKomi: (komi, written) => `文件中的贴目是“${written}”，已按${komi}目处理。`,
    handicapFromMoves: (stones) => `黑方开局连下${stones}子，已按让${stones}子处理。`,
    handicapPlaced: (points) => `文件未注明让子的位置，推测为${points.join("、")}。`,
    other: "此文件还有其他推测的内容。",
  },

  editor: {
    title: "摆棋",
    size: "棋盘大小",
    tool: "摆放",
    erase: "擦除",
    toolHint: "再点一次棋子即可拿掉。",
    turn: "先行方",
    undo: "撤销",
    clear: "清空棋盘",
    withoutLiberties: (at, chains) =>
      `${at}${chains === 1 ? "处的" : `等处的${chains}块`}棋没有气。请拿掉，或给它留一口气。`,
    stones: (black, white) => `盘上有黑子${black}颗、白子${white}颗。`,
    use: "从此局面开始下",
  },
} satisfies typeof en;
