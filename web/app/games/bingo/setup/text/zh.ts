import type en from "./en";

const list = (items: string[]) => new Intl.ListFormat("zh").format(items);

export default {
  open: "开设房间",
  game: "玩法",
  games: {
    "75": { name: "75 球", hint: "美式玩法：5×5，每列对应一个字母。" },
    "90": { name: "90 球", hint: "英式玩法：每张票三行，共十五个号码。" },
    "80": { name: "80 球", hint: "4×4，节奏稍快。" },
    "30": { name: "30 球", hint: "快速宾果：3×3，先满卡者获胜。" },
    words: { name: "词语", hint: "用你自己的词语、短句或表情代替号码。" },
  },
  cards: "每人卡数",
  tickets: "每人票数",
  strip: "六张为一整联，每个号码恰好出现一次。",
  calling: "叫号方式",
  ways: {
    hand: { name: "手动", hint: "每按一次按钮或空格键叫一球。" },
    timer: { name: "定时", hint: "自动出球，随时可以暂停。" },
    cage: { name: "自备道具", hint: "用自己的摇号机或抽签箱抽取，再逐个录入。" },
  },
  pace: "每球间隔（秒）",
  unsaved: "之前的修改尚未保存。",
  discard: "放弃修改",

  printed: {
    title: (numbers) => `已打印的 ${numbers} 号卡将无法使用`,
    undo: "改回原来的设置后即可再用。",
    yes: "仍然保存",
    unfit: (numbers) => `已打印的 ${numbers} 号卡不能用于当前设置。`,
    match: (numbers) => `改用 ${numbers} 号卡的设置`,
    quoted: (word) => `“${word}”`,
    more: (words) => `另外 ${words} 个词`,
    why: {
      variant: (game) => `这些卡是为其他玩法（${game}）生成的。`,
      rows: (rows) => `这些卡是 ${rows} × ${rows} 格的。`,
      free: "这些卡有中心免费格。",
      notFree: "这些卡没有中心免费格。",
      words: (added, dropped) =>
        [
          "词表必须与生成这些卡时的一致。",
          added.length > 0 ? `现在多了${list(added)}。` : "",
          dropped.length > 0 ? `现在少了${list(dropped)}。` : "",
        ].join(""),
    },
  },

  prizes: {
    pattern: "中奖图案",
    title: "奖项",
    hint: "用同一批卡，按此顺序开奖。",
    more: "更多图案",
    add: "添加奖项",
    label: "奖品（可选）",
    example: "一盒巧克力",
    labelOf: (place) => `奖项 ${place} 的奖品`,
    change: (place, pattern) => `${place}. ${pattern}：更换图案`,
    earlier: (place) => `将奖项 ${place} 前移`,
    later: (place) => `将奖项 ${place} 后移`,
    remove: (place) => `删除奖项 ${place}`,
    moved: (pattern, place) => `“${pattern}”现在是奖项 ${place}。`,
  },

  gallery: { title: "选择图案", source: "图案类型", named: "常见图案", draw: "自己画" },

  editor: {
    canvas: "要凑齐的格子",
    cell: (row, column, free) => `第 ${row} 行第 ${column} 列${free ? "，免费格" : ""}`,
    rotate: { label: "旋转", hint: "横放或倒置也算中奖。" },
    mirror: { label: "镜像", hint: "左右翻转也算中奖。" },
    anywhere: { label: "任意位置", hint: "在卡上任何位置都算中奖。" },
    ways: (ways) => `${ways} 种中奖方式`,
    empty: (onlyFree) => (onlyFree ? "只有免费格还不够，请再选一格。" : "请点选要凑齐的格子。"),
    clear: "清空",
    done: "使用此图案",
  },

  rules: {
    title: "自定规则",
    tie: "多人在同一球宾果时",
    tieOption: (seconds) => (seconds ? `${seconds} 秒内喊的人共享` : "先喊者得奖"),
    winners: "每个奖项的中奖人数",
    winnersOption: (winners) => (winners === 1 ? "有人中奖即止" : `直到 ${winners} 人中奖`),
    wait: "误喊之后",
    waitOption: (seconds) => (seconds ? `等 ${seconds} 秒才能再喊` : "不处罚"),
    auto_mark: { label: "自动标记", hint: "来宾仍需自己按“宾果！”" },
    late_cards_win: { label: "迟到者也能中奖", hint: "否则第一球之后发的卡从下一轮起生效。" },
    needs_latest_ball: { label: "中奖必须包含最新一球", hint: "下一球一出，这次宾果就算错过。" },
    free_center: { label: "中心免费格", hint: "正中一格开局即已标记。" },
    skip: "跳过用不到的列",
    skipHint: (columns) =>
      columns.length > 0 ? `按当前奖项，将跳过 ${list(columns)}。` : "当前奖项需要所有列。",
    brief: {
      usual: "先喊者得奖，来宾自己标记",
      tie: "并列共享",
      winners: (winners) => `${winners} 人中奖`,
      wait: "误喊须等待",
      auto: "自动标记",
      late: "迟到可中奖",
      latest: "须含最新一球",
      noCenter: "无免费格",
      skip: "跳过无用列",
    },
  },

  words: {
    size: "卡片大小",
    label: "你的词表",
    placeholder: "输入或粘贴：每行一个、用逗号分隔，或表格中的一列",
    open: "打开文件",
    short: (words, needed) =>
      words === 0
        ? `这种卡至少需要 ${needed} 个词。`
        : `已有 ${words} 个词，还需 ${needed - words} 个。`,
    over: (words, over) => `共 ${words} 个词，多了 ${over} 个。`,
    enough: (words) => `${words} 个词`,
    split: "词表的读法",
    lines: "每行一个",
    cells: "每行多个",
    columns: "使用的列",
    allColumns: "全部",
    column: (place, top) => `仅第 ${place} 列：${top}…`,
    understood: "识别出的词",
    remove: (word) => `删除“${word}”`,
    restore: (words) => `恢复 ${words} 个词`,
    repeats: (repeats) => `已去掉 ${repeats} 个重复项。`,
    tooLong: (entries, starts) =>
      `${entries} 项超过 60 个字符，已略去：${starts.map((start) => `“${start}…”`).join("")}`,
    faults: {
      spreadsheet: "这是表格文件。请复制其中一列粘贴到这里，或另存为 CSV。",
      document: "这是办公文档。请复制词语粘贴到这里，或另存为 .txt。",
      pdf: "这是 PDF。请复制词语粘贴到这里。",
      picture: "这是图片。请在这里输入或粘贴词语。",
      archive: "这是压缩包。请先解压，再打开里面的词表。",
      binary: "这不是文本文件。请粘贴词语，或打开 .txt 或 .csv 文件。",
      empty: "这个文件是空的。",
      rate_limited: "你所在的网络发送过于频繁，请稍后再试。",
      too_large: "内容太多，不适合作词表。请只保留需要的词。",
      unreachable: "词表未能发送到 Parlor。请检查网络后重试。",
    },
  },
} satisfies typeof en;
