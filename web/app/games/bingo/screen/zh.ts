import type en from "./en";

export default {
  scan: "扫码参加",
  locked: "房间已锁定",
  passcode: "请向主持人索取口令",
  fullScreen: "全屏",
  voice: "语音",
  nicknames: "别称",
  prizes: "本轮奖项",
} satisfies typeof en;
