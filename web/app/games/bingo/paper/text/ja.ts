import type en from "./en";

const game = (variant: string) => (variant === "words" ? "ことばビンゴ" : `${variant}ボール`);

export default {
  title: "紙のカード",
  back: "進行画面に戻る",

  make: {
    title: "1. カードを作る",
    count: "枚数",
    button: "カードを作る",
    what: (variant) =>
      `${game(variant)}用のカードで、このゲームのどの回でも使えます。別のゲームにするには、先に進行画面で変更してください。`,
    strips: "チケット6枚で、すべての数字が1回ずつ入った1シートになります。",
    bad: (most) => `一度に作れるのは1〜${most}枚です。`,
    sets: "作成済みのカード",
    set: (numbers, variant) => `${numbers}：${game(variant)}用`,
    unfit: "このゲームでは使えません",
    delete: (numbers) => `${numbers}を削除`,
    deleteBody: "この番号で印刷したものは使えなくなります。結果と検証用の記録は残ります。",
    deleteYes: "削除",
  },

  print: {
    title: "2. 印刷する",
    which: "印刷するカード",
    whichHint: "同じ番号なら必ず同じカードになるので、なくしても刷り直せます。",
    tooMany: (most) => `一度に印刷できるのは${most}枚までです。`,
    perPage: "1ページの枚数",
    size: "用紙サイズ",
    sizes: { a4: "A4", letter: "レター" },
    button: (cards, pages) => `${cards}枚を印刷（${pages}ページ）`,
    idle: "印刷",
    preview: "印刷するページ",
    empty: "ここにカードが表示されます。",
    more: (pages) => `ほか${pages}ページ`,
  },

  handedOut: {
    title: "3. 当日",
    label: "配ったカードの番号",
    example: "例：1-40, 45",
    save: "保存",
    none: "開始前に入力すると、参加中のカードとして数えられます。",
    noted: (cards) => `${cards}枚を配布済みです。`,
    unsaved: "この番号はまだ保存されていません。",
    notedBooks: (books) => `${books}件を配布済みです。本日の全ゲームで有効です。`,
  },

  expiry: {
    until: (day) =>
      `使わなくても、このルームとカードは${day.toLocaleDateString("ja", { dateStyle: "long" })}まで保存されます。`,
    key: "このパソコンを別のネットワークで使うなら、先に主催者キーを控えてください。",
  },

  runs: {
    to: "から",
    unreadable: (part) => `「${part}」は番号ではありません。1-40, 45 のように入力してください。`,
    unknown: (card, made) => `${card}番の紙のカードはありません。作成済みは ${made} です。`,
  },

  card: { number: (card) => `カード${card}`, room: (code) => `ルーム ${code}`, free: "フリー" },

  books: {
    kind: "印刷するもの",
    books: "冊子",
    singles: "カード単体",
    makeTitle: "1. 冊子を作る",
    count: "冊数",
    what: (games) =>
      `1冊に1つの番号がつき、ゲームごとに1ページ（全${games}ページ）あります。先にプログラムを仕上げてください。`,
    cards: "1ゲームあたりの枚数",
    make: "冊子を作る",
    bad: (most) => `作れるのは1〜${most}冊です。`,
    full: "紙のカードが上限に達しています。先にどれかを削除してください。",
    sets: "作成済みの冊子",
    set: (numbers, cards) => `冊子${numbers}、1ゲーム${cards}枚`,
    lacking: (games) => `第${games.join("・")}ゲームのページがありません`,
    which: "印刷する冊子",
    whichHint: "同じ番号なら必ず同じ冊子になるので、来週も刷り直せます。",
    tooMany: (most) => `一度に印刷できるのは${most}冊までです。`,
    perSheet: "用紙1枚あたりの冊数",
    cut: (games) =>
      `片面で印刷し、${games}枚ずつ重ねて切ると、そのまま順番どおりの冊子になります。`,
    print: (books, sheets) => `${books}冊を印刷（用紙${sheets}枚）`,
    empty: "ここに冊子が表示されます。",
  },

  date: {
    label: "開催日",
    hint: "空にすると印刷しません。",
    words: (day) => day.toLocaleDateString("ja", { dateStyle: "long" }),
  },

  callList: {
    title: "読み上げリスト",
    hint: "読んだものに印をつけたり、切り分けてくじにしたりできます。",
    print: "読み上げリストを印刷",
  },
} satisfies typeof en;
