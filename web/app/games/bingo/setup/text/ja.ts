import type en from "./en";

const list = (items: string[]) => new Intl.ListFormat("ja").format(items);

export default {
  open: "ルームを開く",
  game: "何で遊びますか？",
  games: {
    "75": { name: "75ボール", hint: "おなじみのビンゴ。5×5のカードを使います。" },
    "90": { name: "90ボール", hint: "イギリス式。3段に15個の数字が並ぶチケットを使います。" },
    "80": { name: "80ボール", hint: "4×4で、少し早く決まります。" },
    "30": { name: "30ボール", hint: "スピードビンゴ。3×3を最初に全部そろえた人の勝ちです。" },
    words: { name: "ことば", hint: "数字の代わりに、好きなことばや絵文字を使います。" },
    tambola: {
      name: "タンボラ（ハウジー）",
      hint: "早い者5つ、各段、四隅、フルハウスを同時に競います。",
    },
    clues: {
      name: "ヒント",
      hint: "意味や訳、計算問題を読み上げ、カードにはその答えが並びます。",
    },
    pictures: {
      name: "絵と写真",
      hint: "数字が読みにくい人や小さな子どもと、手持ちの写真で遊べます。",
    },
    meeting: {
      name: "読み上げなし",
      hint: "会議や映画で起きたことに、各自が印をつけます。",
    },
  },
  cards: "1人あたりのカード",
  tickets: "1人あたりのチケット",
  strip: "6枚で、すべての数字が1回ずつ入った1シートになります。",
  calling: "抽選方法",
  ways: {
    hand: { name: "手動", hint: "ボタンかスペースキーで1球ずつ引きます。" },
    timer: { name: "タイマー", hint: "自動で玉が出ます。いつでも一時停止できます。" },
    cage: { name: "手持ちの道具", hint: "お手持ちの抽選器やくじで引き、結果を入力します。" },
  },
  pace: "玉の間隔（秒）",
  unsaved: "前回の変更はまだ保存されていません。",
  discard: "変更を破棄",

  printed: {
    title: (numbers) => `印刷したカード${numbers}が使えなくなります`,
    undo: "設定を元に戻すと、また使えます。",
    yes: "このまま保存",
    unfit: (numbers) => `印刷したカード${numbers}は、この設定では使えません。`,
    match: (numbers) => `カード${numbers}の設定に合わせる`,
    quoted: (word) => `「${word}」`,
    more: (words) => `ほか${words}個`,
    why: {
      variant: (game) => `別のゲーム（${game}）用のカードです。`,
      rows: (rows) => `${rows} × ${rows}マスのカードです。`,
      free: "中央がフリーのカードです。",
      notFree: "中央がフリーではないカードです。",
      words: (added, dropped) =>
        [
          "カードを作ったときと同じリストが必要です。",
          added.length > 0 ? `増えたことば：${list(added)}。` : "",
          dropped.length > 0 ? `足りないことば：${list(dropped)}。` : "",
        ].join(""),
    },
  },

  prizes: {
    pattern: "そろえる形",
    title: "賞",
    hint: "同じカードのまま、この順に競います。",
    more: "ほかの形",
    add: "賞を追加",
    label: "景品（任意）",
    example: "チョコレートの詰め合わせ",
    labelOf: (place) => `${place}番目の賞の景品`,
    change: (place, pattern) => `${place}. ${pattern}：形を変更`,
    earlier: (place) => `${place}番目の賞を前へ`,
    later: (place) => `${place}番目の賞を後ろへ`,
    remove: (place) => `${place}番目の賞を削除`,
    moved: (pattern, place) => `「${pattern}」を${place}番目にしました。`,
    anyOrder: "すべて同時に対象になります。",
  },

  gallery: { title: "形を選ぶ", source: "形の種類", named: "定番", draw: "自分で描く" },

  editor: {
    canvas: "そろえるマス",
    cell: (row, column, free) => `${row}行${column}列${free ? "、フリー" : ""}`,
    rotate: { label: "回転", hint: "横向きや逆さまでも当選です。" },
    mirror: { label: "反転", hint: "左右が逆でも当選です。" },
    anywhere: { label: "どこでも", hint: "カードのどの位置でも当選です。" },
    ways: (ways) => `そろえ方は${ways}通り`,
    empty: (onlyFree) =>
      onlyFree
        ? "フリーのマスだけでは足りません。ほかのマスも選んでください。"
        : "そろえるマスをタップしてください。",
    clear: "クリア",
    done: "この形にする",
  },

  rules: {
    title: "ローカルルール",
    tie: "同じ玉で複数人がビンゴのとき",
    tieOption: (seconds) => (seconds ? `${seconds}秒以内の宣言は全員当選` : "早い者勝ち"),
    winners: "各賞の当選者数",
    winnersOption: (winners) =>
      winners === 1 ? "最初の1人で終了" : `${winners}人が当選するまで続ける`,
    wait: "お手つきのとき",
    waitOption: (seconds) => (seconds ? `${seconds}秒休み` : "ペナルティなし"),
    auto_mark: { label: "自動で印をつける", hint: "「ビンゴ！」は参加者が自分で押します。" },
    late_cards_win: {
      label: "途中参加でも当選できる",
      hint: "オフの場合、最初の玉のあとに配ったカードは次の回から有効です。",
    },
    needs_latest_ball: {
      label: "最新の玉でのビンゴのみ有効",
      hint: "次の玉が出ると、そのビンゴは見逃しになります。",
    },
    free_center: { label: "中央はフリー", hint: "中央のマスは最初から開いています。" },
    skip: "賞に関係しない列は抽選しない",
    skipHint: (columns) =>
      columns.length > 0
        ? `今の賞では${list(columns)}を除きます。`
        : "今の賞にはすべての列が必要です。",
    brief: {
      usual: "早い者勝ち、印は自分でつける",
      tie: "同時当選あり",
      winners: (winners) => `当選${winners}人`,
      wait: "お手つきは休み",
      auto: "自動で印",
      late: "途中参加も当選可",
      latest: "最新の玉のみ",
      noCenter: "フリーなし",
      skip: "不要な列を除く",
    },
    wild: "ワイルドナンバー",
    wildHint: "引かなくても出た玉として扱います。全マスなど長いゲーム向きです。",
    wilds: {
      none: "なし",
      last_digit: "最初の玉と下1桁が同じ数字",
      odd_or_even: "最初の玉に合わせて奇数か偶数",
      odd: "奇数",
      even: "偶数",
    },
    anyOrder: "すべての賞を同時に競う",
  },

  words: {
    size: "カードの大きさ",
    label: "ことばのリスト",
    placeholder: "入力または貼り付け（1行に1つ、読点区切り、表計算の列など）",
    open: "ファイルを開く",
    short: (words, needed) =>
      words === 0
        ? `このカードには${needed}個以上のことばが必要です。`
        : `${words}個です。あと${needed - words}個追加してください。`,
    over: (words, over) => `${words}個です。${over}個多すぎます。`,
    enough: (words) => `${words}個のことば`,
    split: "リストの読み方",
    lines: "1行に1つ",
    cells: "1行に複数",
    columns: "使う列",
    allColumns: "すべて",
    column: (place, top) => `${place}列目：${top}…`,
    understood: "読み取ったことば",
    remove: (word) => `「${word}」を削除`,
    restore: (words) => `${words}個を元に戻す`,
    repeats: (repeats) => `重複${repeats}個を除きました。`,
    tooLong: (entries, starts) =>
      `60文字を超える${entries}個を除きました：${starts.map((start) => `「${start}…」`).join("")}`,
    pairsLabel: "ことばとヒントのリスト",
    pairsPlaceholder: "1行に1組、または表計算の2列：\nパリ、フランスの首都",
    useClues: "2列目をヒントにする",
    swap: "ことばとヒントを入れ替える",
    wordColumn: "ことばの列",
    clueColumn: "ヒントの列",
    noClue: "ヒントなし",
    needsClue: (word) => `「${word}」にヒントがありません。追加するか、削除してください。`,
    longClue: (word, most) => `「${word}」のヒントが${most}文字を超えています。短くしてください。`,
    withoutWord: (clues, starts) =>
      `ことばのない${clues}個を除きました：${starts.map((start) => `「${start}…」`).join("")}`,
    leaveHeadings: "タイトルと見出しを除く",
    numbering: "先頭の数字",
    keepNumbers: "残す",
    stripNumbers: "取り除く",
    otherReading: (choice, words, sample) =>
      `${choice}場合は${words}個：${sample.map((word) => `「${word}」`).join("")}…`,
    changes: {
      lines: "1行に1つの",
      cells: "1行に複数の",
      keep_numbers: "残す",
      strip_numbers: "取り除く",
      all_columns: "すべての列を使う",
      first_column: "1列目だけの",
    },
    sheet: "シート",
    unformatted: "日付や小数の表示形式は失われます。残すには、セルをコピーして貼り付けてください。",
    badJson: (line) => `JSONのようですが、${line}行目付近に誤りがあります。`,
    faults: {
      spreadsheet: "破損しているか、保護されたブックです。セルをコピーして貼り付けてください。",
      document: "文書ファイルです。ことばをコピーして貼り付けるか、.txtで保存してください。",
      pdf: "PDFです。ことばをコピーして貼り付けてください。",
      picture: "画像です。ことばを入力するか貼り付けてください。",
      archive: "圧縮ファイルです。展開して、中のリストを開いてください。",
      binary: "テキストとして読めません。ことばを貼り付けるか、UTF-8で保存してください。",
      empty: "このファイルは空です。",
      rate_limited: "このネットワークからの送信が多すぎます。少し待ってからお試しください。",
      too_large: "リストとしては大きすぎます。必要なことばだけをコピーしてください。",
      unreachable: "リストをParlorに送れませんでした。接続を確認して、もう一度お試しください。",
    },
  },

  prizeOptions: {
    open: "オプション",
    title: (place) => `${place}番目の賞のオプション`,
    either: "どの形でも当選",
    add: "別の形を追加",
    jackpot: "ジャックポット",
    jackpotHint:
      "決めた球数以内で当選すると、賞に上乗せされます。ワイルドナンバーは球数に含めません。",
    calls: "球数の上限",
    label: "ジャックポットの景品（任意）",
    done: "完了",
  },

  preview: "カードのプレビュー",
  voice: { label: "読み上げの言語", same: "ページと同じ言語" },

  lists: {
    label: "元にするリスト",
    fresh: "新しいリスト",
    own: (place, first, words) => `自分のリスト${place}：${first.join("、")}…（${words}）`,
    forget: "このリストを削除",
    replaceTitle: "入力した内容を置き換えますか？",
    replace: "置き換える",
  },

  pictures: {
    label: "絵と写真",
    add: "画像を追加",
    hint: "ここに写真をドロップします。ファイル名が名前になり、あとで変えられます。",
    tally: (pictures, needed) =>
      needed > 0 ? `${pictures}枚：あと${needed}枚必要です` : `${pictures}枚`,
    caption: (place) => `画像${place}の名前`,
    clash: "画像ごとに別々の名前が必要です。",
    unreadable: (file) => `${file} はこのブラウザで表示できる画像ではないか、30 MBを超えています。`,
    repeated: (file) => `${file} はすでにあります。`,
    tooMany: (most) => `1ゲームの画像は${most}枚までです。残りは追加されませんでした。`,
  },
} satisfies typeof en;
