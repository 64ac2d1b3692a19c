import type en from "./en";

const list = (items: string[]) => new Intl.ListFormat("ja").format(items);

export default {
  screen: "大画面",
  newTab: "（新しいタブで開きます）",
  results: "結果をダウンロード（CSV）",

  lobby: {
    nobody: "まだ誰もいません",
    guests: (guests) => `${guests}人が参加中`,
    paper: (cards) => `紙のカード${cards}枚が参加中`,
    invite: "スマホのカメラでコードを読み取るか、リンクを開いてもらいます。",
    ready: "全員にカードが行き渡ったら始めましょう。",
    scan: "読み取って参加",
    game: (variant, cards) =>
      `${variant === "words" ? "ことば" : `${variant}ボール`}、1人${cards}枚`,
    start: "スタート",
    change: "ゲームを変更",
    save: "変更を保存",
    redeal: "配り直す",
    redealYes: "カードを配り直す",
    redealTitle: "全員のカードを配り直しますか？",
    redealBody: "スマホのカードがすべて新しくなります。紙のカードはそのままです。",
    redealt: "全員に新しいカードを配りました。",
    seal: "抽選にフレーズを加える（任意）",
    phrase: "会場からのフレーズ",
    phraseHint:
      "会場から言葉を募ってください。シャッフルに混ぜるので、誰も玉の順番を仕組めません。",
    sealed: "ここを開いている間はカードが封印されます。全員がそろってから開いてください：",
    commitment: "サーバー側の値は確約済みです：",
  },

  networkHelp: {
    title: "参加者が入れないときは",
    noNetwork:
      "スマホからこのパソコンに接続できません。ネットワークにつながっていないか、Parlorがこのパソコンからの接続しか受け付けていません。",
    wifi: "スマホはモバイル通信ではなく、このパソコンと同じWi-Fiにつないでください。",
    address: "このパソコンには複数のアドレスがあります。上で別のものを選んでください。",
    firewall: "ファイアウォールが原因かもしれません。parlor-serverを許可してください。",
    hotspot:
      "会場のWi-Fiは端末どうしの通信を遮断しがちです。スマホのテザリングに、このパソコンと参加者をつないでください。",
    paper: "紙のカードならネットワークは不要です。",
  },

  controls: {
    label: "主催者の操作",
    first: "最初の玉を引く",
    call: "次の玉を引く",
    callNow: "今すぐ引く",
    pause: "一時停止",
    resume: "再開",
    next: "次の回へ",
    nextHint: "開始前にゲームやカードを変更できます。",
    pace: "ペース",
    byHand: "手動",
    every: (seconds) => `${seconds}秒ごと`,
    cardCheck: "紙のカードを確認",
    end: "この回を終了",
    endTitle: "この回を終了しますか？",
    endBody: "抽選を打ち切ります。決まった当選はそのままで、残りの賞は当選者なしになります。",
    space: "スペース",
    keys: { call: "玉を引く", pause: "一時停止", cardCheck: "ビンゴの声が上がったら" },
  },

  cage: {
    title: "抽選器から出た玉は？",
    ball: "玉の番号",
    word: "引いたことば",
    call: "発表",
    hint: "入力してEnterを押すか、下でタップします。",
    unknown: (typed) => `「${typed}」はこの回にありません。`,
    several: (typed) =>
      `「${typed}」を含むことばが複数あります。続きを入力するか、タップしてください。`,
    more: (words) => `ほか${words}個。何文字か入力すると見つかります。`,
    again: (ball) => `${ball}はもう出ています。`,
    takeBack: (ball) => `${ball}を取り消す`,
    takeBackTitle: (ball) => `${ball}を取り消しますか？`,
    takeBackBody: "この玉で当選が出ています。その当選も取り消されます。",
  },

  cardCheck: {
    title: "紙のカードを確認",
    held: "抽選を止めています。賞はまだ確定しません。",
    over: "この回は終了しましたが、同じ玉でそろったカードは同時当選になります。",
    number: "カード番号",
    check: "確認",
    unknown: (card) => `${card}番の紙のカードはありません。`,
    notNumber: "カードの下に印刷された番号を入力してください。",
    card: (card) => `カード${card}`,
    wins: (card) => `カード${card}は当選です！`,
    shares: (card) => `カード${card}も同時当選です！`,
    missing: (card, balls, more) =>
      `まだです。カード${card}は${list(balls)}${more > 0 ? `ほか${more}個` : ""}が出ていません。`,
    notHandedOut:
      "このカードは開始前に配布済みとして登録されていません。当選にすることはできます。",
    name: "当選者の名前（任意）",
    award: "当選にする",
    awarded: (card) => `カード${card}が当選しました。ほかにもいれば番号を入力してください。`,
    release: "続ける",
    errors: {
      too_late: "そろっていますが、この賞はもう決まりました。",
      already_won: "そのカードはすでにこの賞に当選しています。",
    },
  },

  guests: {
    title: "参加者",
    here: (guests) => `${guests}人`,
    cards: (cards) => `参加カード${cards}枚`,
    oneAway: (cards) => `リーチ${cards}枚`,
    none: "入室した参加者がここに並びます。",
    search: "参加者を検索",
    noMatch: "その名前の人はいません。",
    more: "一覧にない人は名前で検索してください。",
    you: "あなた",
    away: "離席中",
    holds: (cards) => `${cards}枚`,
    toGo: (balls) => (balls === 0 ? "ビンゴ" : balls === 1 ? "リーチ" : `あと${balls}つ`),
    fewer: "1枚減らす",
    another: "1枚増やす",
    late: "今配るカードが当選できるのは次の回からです。",
    remove: "退室させる",
    removeTitle: (name) => `${name}さんを退室させますか？`,
    removeBody: "カードとチャットの発言も消えます。新しい入室を防ぐには受付を締め切ってください。",
    removeYes: "退室させる",
  },

  lost: {
    open: "なくしたカードを戻す",
    sameName: (name) =>
      `${name}さんが2人います（1人は離席中）。カードをなくして入り直した方ですか？`,
    twoPeople: "別の人です",
    whichOld: (name) =>
      `${name}さんが入り直した場合は、元のカードを持っている名前を選んでください。`,
    whichNew: (name) => `${name}さんに好きな名前で入り直してもらい、その名前を選んでください。`,
    nobody: "ほかの参加者はいません。",
    guest: (name, here) => `${name}さん（${here ? "在室" : "離席中"}）`,
    question: (from, to) => `${from}のカードを${to}に渡しますか？`,
    effect: (to) =>
      `印と当選も引き継がれます。${to}が今持っているカードはなくなります。元には戻せません。`,
    reversed: "向きをご確認ください。この回で当選できるカードが、当選できないカードに替わります。",
    yes: "カードを渡す",
    done: (name) => `${name}さんにカードを戻しました。`,
  },

  paper: {
    title: "紙のカード",
    none: "スマホがない人も、紙のカードで一緒に遊べます。",
    unfit: "紙のカードは別のゲーム用のため、このゲームでは使えません。",
    print: "カードを作って印刷",
  },

  options: {
    title: "ルームの設定",
    play: "自分も参加する",
    lock: "受付を締め切る",
    lockHint: "新しい人にはカードを配りません。持っている人は戻れます。",
    chat: "参加者のチャットを許可",
    passcode: "合言葉",
    passcodeOff: "新しい参加者と大画面に入力を求めます。",
    passcodeOn: "合言葉を設定済みです。新しい参加者と大画面に入力を求めます。",
    setPasscode: "合言葉を設定",
    dropPasscode: "合言葉を解除",
  },
} satisfies typeof en;
