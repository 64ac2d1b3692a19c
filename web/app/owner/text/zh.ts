import type en from "./en";

export default {
  title: "你的服务器",
  private: "仅你可见",
  qr: "本服务器地址的二维码",
  reach: {
    computer: "只有这台电脑可以访问：",
    network: "当前网络内（例如同一个 Wi-Fi）的人都可以通过这个地址访问：",
    anywhere: "知道这个地址的人在任何地方都可以访问：",
  },
  stopped: "Parlor 没有在运行。重新启动后，所有游戏都会继续。",
  usedLink: "管理面板的链接只能用一次，而且很快失效。请再次启动 Parlor 以获得新链接。",
  tunnel: {
    start: "让别处的朋友加入",
    stop: "不再让别处的朋友加入",
    connecting: "正在获取在任何地方都能用的地址…",
    open: "别处的朋友可以加入了。地址经过 Cloudflare，可能要稍等片刻才能用，而且每次都不同。",
    retrying:
      "别处的朋友暂时无法加入。Parlor 会继续尝试，请检查互联网连接。地址可能会变，恢复后请重新发送邀请。",
    cannot_run: "无法启动 cloudflared。请重新下载，并替换旧文件。",
  },
  install: {
    why: "这需要 Cloudflare 的免费程序 cloudflared，无需账号。",
    download: "下载 cloudflared",
    unpack: "双击下载的文件来解压。",
    move: "把文件移到 Parlor 的文件夹：",
    again: "再按一次“让别处的朋友加入”。",
  },
  rooms: {
    title: "房间和密钥",
    why: "凭密钥，主持人可以在任何设备上取回房间，棋手可以取回座位。打开房间即可输入，请不要交给其他人。",
    none: "还没有房间。",
    show: "显示密钥",
    hide: "隐藏密钥",
    noKeys: "这个房间没有密钥。",
    more: (shown, total) => `共 ${total} 个，这里显示 ${shown} 个。要列出全部：`,
  },
  backup: {
    latest: (date) => `最新备份（${date}）：`,
    damaged: (date) => `最新备份（${date}）发现数据有损坏：`,
    none: "还没有备份。游戏保存在",
    elsewhere: "游戏保存在 PostgreSQL 中，请用它自己的工具备份。",
  },
  stop: {
    button: "停止 Parlor",
    title: "停止 Parlor？",
    body: "所有人都会断开。每局游戏都已保存，下次启动时继续。",
    yes: "停止",
  },
} satisfies typeof en;
