import type en from "./en";

export default {
  title: "入場券",
  makeTitle: "1. 入場券を作る",
  count: "入場券の枚数",
  why: "1枚につき1回しか使えないので、入り直してもカードは増えません。",
  cards: "1枚あたりのカード数",
  make: "入場券を作る",
  bad: (most) => `一度に作れるのは1〜${most}枚です。`,
  full: "入場券が上限に達しています。先にどれかを削除してください。",
  sets: "作成済みの入場券",
  set: (numbers, cards) => `入場券${numbers}、各カード${cards}枚`,
  used: (tickets) => `${tickets}枚使用済み`,
  delete: (numbers) => `入場券${numbers}を削除`,
  deleteBody: "未使用のものは使えなくなります。配布済みのカードはそのままです。",
  deleteYes: "削除",
  required: "入場券を必須にする",
  requiredHint: "すでにカードを持っている人は、次の開催まで使えます。",
  which: "印刷する入場券",
  address: (root) =>
    `QRコードの行き先は ${root} です。当日アドレスが変わった場合は、大画面のコードから入り、入場券のコードを入力してもらいます。`,
  print: (tickets, sheets) => `未使用の${tickets}枚を印刷（用紙${sheets}枚）`,
  empty: "ここに未使用の入場券が表示されます。",
  worth: (ticket, cards) => `入場券${ticket}：カード${cards}枚`,
  how: "読み取るか、参加時にこのコードを入力：",
} satisfies typeof en;
