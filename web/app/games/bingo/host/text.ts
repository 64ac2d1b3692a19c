import { eagerCatalogue } from "../../../text/catalogue";

export const t = eagerCatalogue({
  en: {
    title: "Title of the event",
    minutes: "Minutes",
    message: "Message on the screen (optional)",
    example: "Tea and cake at the back",
    pictures: {
      sending: (left: number) => `Sending pictures: ${left} to go…`,
      missing: (pictures: number) => `Pictures missing: ${pictures}. Guests see their captions.`,
      elsewhere: "They were chosen on another device. Open the room there, or add them again.",
    },
  },
  ja: {
    title: "イベント名",
    minutes: "時間（分）",
    message: "画面に出すメッセージ（任意）",
    example: "後方にお茶とお菓子があります",
    pictures: {
      sending: (left) => `画像を送信中：残り${left}枚…`,
      missing: (pictures) => `${pictures}枚の画像がありません。参加者には名前だけが表示されます。`,
      elsewhere: "別の端末で選ばれた画像です。その端末で部屋を開くか、もう一度追加してください。",
    },
  },
  zh: {
    title: "活动名称",
    minutes: "分钟",
    message: "屏幕上的留言（可选）",
    example: "后方备有茶点",
    pictures: {
      sending: (left) => `正在发送图片：还剩 ${left} 张…`,
      missing: (pictures) => `缺少 ${pictures} 张图片，来宾只能看到名称。`,
      elsewhere: "这些图片是在另一台设备上选的。请在那台设备上打开房间，或重新添加。",
    },
  },
});
