import { eagerCatalogue } from "../../text/catalogue";
import type { Tile } from "../game";

export const tile = eagerCatalogue<Tile>({
  en: {
    name: "Go",
    who: "For two",
    blurb: "Send a friend a link, and play on any board from 2×2 to 25×25.",
    start: "Play Go",
  },
  ja: {
    name: "囲碁",
    who: "ふたりで",
    blurb: "リンクを送るだけで対局できます。碁盤は2路から25路まで。",
    start: "囲碁を打つ",
  },
  zh: {
    name: "围棋",
    who: "双人对弈",
    blurb: "把链接发给朋友即可对局，2路到25路棋盘任选。",
    start: "下围棋",
  },
});
