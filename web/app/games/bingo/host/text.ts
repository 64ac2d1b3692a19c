import { eagerCatalogue } from "../../../text/catalogue";

export const t = eagerCatalogue({
  en: {
    title: "Title of the event",
    minutes: "Minutes",
    message: "Message on the screen (optional)",
    example: "Tea and cake at the back",
  },
  ja: {
    title: "イベント名",
    minutes: "時間（分）",
    message: "画面に出すメッセージ（任意）",
    example: "後方にお茶とお菓子があります",
  },
  zh: {
    title: "活动名称",
    minutes: "分钟",
    message: "屏幕上的留言（可选）",
    example: "后方备有茶点",
  },
});
