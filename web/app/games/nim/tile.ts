import { eagerCatalogue } from "../../text/catalogue";
import type { Tile } from "../game";

export const tile = eagerCatalogue<Tile>({
  en: {
    name: "Nim",
    who: "For one or two",
    blurb: "Take stones in turn, and try not to take the last. Harder than it looks.",
    start: "Play Nim",
  },
  ja: {
    name: "ニム",
    who: "ひとりでも、ふたりでも",
    blurb: "交互に石を取り、最後の1個を取ったら負け。見た目より奥の深いゲームです。",
    start: "ニムで遊ぶ",
  },
  zh: {
    name: "尼姆",
    who: "单人或双人",
    blurb: "轮流取石子，别拿到最后一颗。看着简单，赢却不易。",
    start: "玩尼姆",
  },
});
