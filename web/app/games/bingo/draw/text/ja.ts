import type en from "./en";

export default {
  title: (round) => `第${round}回の抽選`,
  holds: "抽選に問題はありません",
  fails: "抽選に不整合があります",
  failsWhat: "証明を保存して、主催者に見せてください。",
  faults: {
    format: "このページでは証明を読み取れません。",
    commitment: "秘密の値が、サーバーが事前に確約したものと違います。",
    seal: "ルールかカードが、封印されたものと違います。",
    balls: "同じ玉が2回あるか、玉の並びが正しくありません。",
    receipt: "終了後に証明の内容が変更されています。",
    otherRound: "別の回の証明です。",
    otherCommitment: "確約値が、このページに示されたものと違います。",
    otherPhrase: "フレーズが、このページに示されたものと違います。",
    otherSeal: "ルールかカードが、このページに示されたものと違います。",
    otherReceipt: "終了時に公表された証明と違います。",
  },
  faultsAt: {
    call: (call) => `${call}球目が、秘密の値とフレーズから導かれる玉と違います。`,
    winner: (card) => `カード${card}は、受け取った賞の形がそろっていませんでした。`,
    otherCall: (call) => `${call}球目が、このページに示された玉と違います。`,
    otherCard: (card) => `あなたのカード${card}が証明にないか、内容が違います。`,
  },

  shows: "確認できたこと",
  order: (calls) => `玉の順番（${calls}球）は、サーバーの秘密の値とフレーズのとおりです。`,
  sealed: (cards) => `ルールとカード${cards}枚は、最初の玉の前に封印されていました。`,
  winners: "当選カードはすべて本当にそろっていました。",
  observed: "このページがゲーム中に見た確約値や玉と一致します。",
  own: () => "あなたのカードもそのまま含まれています。",
  noneLate: "あとから配られたカードはありません。",

  late: "あとから配られたカード",
  lateCard: (card, paper, calls) =>
    `${paper ? "紙の" : ""}カード${card}（${calls === 0 ? "最初の玉の前" : `${calls}球目のあと`}）`,
  lateWon: "当選",
  lateWhy: "封印後に配られたため、サーバーはすでに順番を知り得ました。",

  showsNot: "確認できないこと",
  alone:
    "主催者がサーバーを運用し、フレーズも一人で決めると、都合のよい結果になるまで試せてしまいます。直前に会場から募れば防げます。",
  noPhrase: "この回はフレーズがなく、順番はサーバーだけで決まりました。",
  people: "誰がどのカードを持っていたか、誰の宣言が先だったかは分かりません。",
  unobserved: "このページは終了後に開かれました。開始前に控えた確約値と比べてください。",

  hashes: "ハッシュ値",
  commitment: "確約値",
  secret: "秘密の値",
  seal: "封印",
  receipt: "控え",
  save: "証明を保存",
  offline: "ファイルは誰でもオフラインで検証できます：",
} satisfies typeof en;
