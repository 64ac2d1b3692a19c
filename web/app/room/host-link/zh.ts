import type en from "./en";

export default {
  title: "主持人私密链接",
  warning: "谁打开这个链接，谁就成为主持人。请勿投到大屏幕上。",
  qr: "主持人私密链接的二维码",
  link: "主持人链接",
  key: "主持人密钥",
  why: "扫码可把主持权转到另一台设备。也请记下密钥和房间号：即使电脑的地址变了，也能凭它们找回房间。",
  how: "用新地址打开房间，选择“我是主持人”并输入密钥。",
} satisfies typeof en;
