import { eagerCatalogue } from "../../text/catalogue";
import type { Tile } from "../game";

export const tile = eagerCatalogue<Tile>({
  en: {
    name: "Bingo",
    who: "For a crowd",
    blurb: "You call the balls. Guests scan a code and play on their phones.",
    start: "Host bingo",
  },
  ja: {
    name: "ビンゴ",
    who: "大勢で",
    blurb: "あなたが抽選役。参加者はQRコードを読み取って、スマホで遊べます。",
    start: "ビンゴを開催する",
  },
  zh: {
    name: "宾果",
    who: "多人同乐",
    blurb: "你来抽号，来宾扫码后用手机参与。",
    start: "主持宾果",
  },
});
