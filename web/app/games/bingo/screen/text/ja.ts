import type en from "./en";

export default {
  scan: "読み取って参加",
  locked: "受付は終了しました",
  passcode: "合言葉は主催者にお尋ねください",
  fullScreen: "全画面",
  voice: "音声",
  nicknames: "愛称",
  prizes: "今回の賞",
  ticket: "入場券が必要です",
  fair: "公正な抽選 ✓",
  space: (step) => `スペース：${step}`,
  steps: {
    start: "スタート",
    call: "次の玉",
    closeRaffle: "福引を終える",
    nextRound: "次の回",
    nextGame: "次のゲーム",
    interval: "休憩",
    nextCall: "次へ",
  },
  reveal: "R：答えを見せる",
} satisfies typeof en;
