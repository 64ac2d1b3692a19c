import { eagerCatalogue } from "../../text/catalogue";
import type { Tile } from "../game";

export const tile = eagerCatalogue<Tile>({
  en: {
    name: "Go",
    who: "For two",
    blurb: "Send a friend a link, play the computer, or study a game.",
    start: "Play Go",
  },
  ja: {
    name: "囲碁",
    who: "ふたりで",
    blurb: "リンクを送って対局。コンピューターとの対局や棋譜の検討も。",
    start: "囲碁を打つ",
  },
  zh: {
    name: "围棋",
    who: "双人对弈",
    blurb: "发链接给朋友对局，也可与电脑对弈或研究棋谱。",
    start: "下围棋",
  },
});
