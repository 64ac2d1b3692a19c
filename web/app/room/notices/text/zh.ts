import type en from "./en";

export default {
  label: "轮到我时通知我",
  off: "适用于你的所有围棋对局，关闭页面也能收到。",
  asking: "请在浏览器询问时允许通知。",
  subscribing: "正在开启…",
  here: "已为你的所有围棋对局开启。你正在看对局时不会通知。",
  elsewhere: "通知会发到你当初开启它的浏览器或地址。",
  hereToo: "在这里接收通知",

  insecure: "通知需要 https 地址，而此页面用的是 http。",
  notInstalled:
    "在 iPhone 或 iPad（iOS 16.4 及以上）上，请点“共享”，选“添加到主屏幕”，再到该应用里开启。",
  oldIos: "通知需要 iOS 16.4 或更高版本。",
  unsupported: "这个浏览器（或这个窗口）无法接收通知。",
  blocked: "此网站的通知已被屏蔽，请先在浏览器设置中允许。",
  serverOff: "这台服务器已关闭通知。",

  dismissed: "通知未获允许。再次开启会重新询问。",
  failed: "未能开启通知。请重试，或换一个浏览器。",
  serviceRefused: "这台服务器不向此浏览器的推送服务发送通知，请换一个浏览器。",
} satisfies typeof en;
