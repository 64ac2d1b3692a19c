import { eagerCatalogue } from "../../../text/catalogue";

/** The few texts that every page needs. The rest, in `text/`, load with `parts/`. */
export const labels = eagerCatalogue({
  en: {
    ownKey: "Your seat’s key",
    useKey: "Get your seat back",
    iAm: (name: string) => `I am ${name}`,
    request: "Seat request",
    seated: "You have your seat back.",
  },
  ja: {
    ownKey: "自分の席のキー",
    useKey: "席に戻る",
    iAm: (name: string) => `私が${name}です`,
    request: "着席の申し出",
    seated: "席に戻りました。",
  },
  zh: {
    ownKey: "我的座位密钥",
    useKey: "找回座位",
    iAm: (name: string) => `我是${name}`,
    request: "入座请求",
    seated: "你已回到座位。",
  },
});
