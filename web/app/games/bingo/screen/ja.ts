import type en from "./en";

export default {
  scan: "読み取って参加",
  locked: "受付は終了しました",
  passcode: "合言葉は主催者にお尋ねください",
  fullScreen: "全画面",
  voice: "音声",
  nicknames: "愛称",
  prizes: "今回の賞",
} satisfies typeof en;
