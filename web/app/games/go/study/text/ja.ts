import type en from "./en";

export default {
  steps: {
    label: "手数",
    first: "最初へ",
    previous: "1手戻る",
    next: "1手進む",
    last: "最後へ",
    start: (of) => `開始局面（全${of}手）`,
    none: "着手なし",
    at: (number, of) => `${number}手目／全${of}手`,
    move: (color, at) => `${color} ${at ?? "パス"}`,
    keys: "← → で1手ずつ、Shiftキーと一緒に押すと10手ずつ動きます。",
  },

  board: {
    keys: "矢印キーで盤上を移動し、Enterキーで選びます。Escキーで盤から抜けます。",
  },

  open: {
    title: "棋譜を開く",
    drop: "SGF・GIB・NGF・UGFファイルをここにドロップ",
    choose: "ファイルを選ぶ",
    file: "棋譜ファイル",
    paste: "またはテキストを貼り付け",
    read: "テキストを読み込む",
    reading: "棋譜を読み込んでいます…",
    failed: (name) => `${name ?? "このテキスト"}を読み込めませんでした。`,
    refusals: {
      not_sgf: "SGF・GIB・NGF・UGF形式の棋譜ではありません。",
      bad_syntax: "SGFの書式が壊れています。",
      bad_value: "棋譜に正しくない値があります。",
      bad_move: "棋譜に打てない手があります。",
      unsupported: "この種類の棋譜には対応していません。",
      no_such_game: "その対局はファイルにありません。",
      too_large: "このサーバーで読める大きさを超えています。",
      interrupted: "送信が途中で切れました。もう一度お試しください。",
      rate_limited: "このネットワークからの送信が多すぎます。少し待ってからお試しください。",
      busy: "サーバーが混み合っています。少し待ってからお試しください。",
    },
    unreachable: "サーバーに接続できません。少し待ってからお試しください。",
    notAFile: "この端末ではファイルを開けませんでした。",
    another: "別の棋譜を開く",
  },

  collection: {
    holds: (games) => `このファイルには${games}局あります。1局選んでください。`,
    search: "対局者や日付で検索",
    nothing: "該当する対局はありません。",
    more: (games) => `さらに表示（残り${games}局）`,
    moves: (moves) => `${moves}手`,
    failed: (number) => `${number}局目を読み込めませんでした。`,
    back: "ほかの対局",
  },

  record: {
    comment: "コメント",
    noComment: "この手にコメントはありません。",
    handicap: (stones) => `${stones}子局`,
    komi: (komi) => `コミ${komi}目`,
    rules: (rules) => rules,
    captured: (stones) => `アゲハマ ${stones}`,
    toPlay: (color) => `${color}番`,
    playOn: "ここから打ち継ぐ",
    withoutLiberties: (at) => `${at}の石にダメがないため、この局面からは対局を始められません。`,
    study: "この棋譜を検討する",
    studier: "主催者",
    tooLarge: "この棋譜は大きすぎて、このサーバーでは検討できません。",
    noRules: "ルールの記載なし",
    noKomi: "コミの記載なし",
  },

  notes: {
    label: "推定した内容",
    cutShort: "ファイルが途中で切れているようです。手順が欠けている可能性があります。",
    nearestRules: (rules, written) => `ファイルの「${written}」に最も近い${rules}とみなしました。`,
    unknownRules: (written) =>
      `ファイルのルール「${written}」は判別できません。続きを打つ前にルールを選んでください。`,
    rulesFromKomi: (rules) => `ルールの記載がないため、コミから${rules}と推定しました。`,
    assumedKomi: (komi, written) => `ファイルのコミ「${written}」を${komi}目とみなしました。`,
    handicapFromMoves: (stones) =>
      `黒が最初に${stones}手続けて打っているため、${stones}子局とみなしました。`,
    handicapPlaced: (points) =>
      `置き石の位置の記載がないため、${points.join("、")}と推定しました。`,
    other: "このファイルには、ほかにも推定した内容があります。",
  },

  editor: {
    title: "局面を作る",
    size: "碁盤の大きさ",
    tool: "置く石",
    erase: "消す",
    toolHint: "置いた石をもう一度選ぶと取り除けます。",
    turn: "手番",
    undo: "元に戻す",
    clear: "すべて消す",
    withoutLiberties: (at, chains) =>
      `${at}${chains === 1 ? "" : `など${chains}か所`}の石にダメがありません。取り除くか、ダメを空けてください。`,
    stones: (black, white) => `盤上に黒${black}子、白${white}子。`,
    use: "この局面から打つ",
  },
} satisfies typeof en;
