import type en from "./en";

export default {
  scan: "扫码参加",
  locked: "房间已锁定",
  passcode: "请向主持人索取口令",
  fullScreen: "全屏",
  voice: "语音",
  nicknames: "别称",
  prizes: "本轮奖项",
  ticket: "需要入场券",
  fair: "公平抽号 ✓",
  space: (step) => `空格：${step}`,
  steps: {
    start: "开始",
    call: "下一球",
    closeRaffle: "结束抽奖",
    nextRound: "下一轮",
    nextGame: "下一局",
    interval: "休息",
    nextCall: "下一个",
  },
  reveal: "R：揭晓答案",
} satisfies typeof en;
