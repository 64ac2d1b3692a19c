import type { Manifest, Tile } from "../games/game";
import { eagerCatalogue } from "../text/catalogue";
import art from "./art.svg";
import styles from "./style.css";

const tile = eagerCatalogue<Tile>({
  en: {
    name: "Group",
    who: "Running a class or a club?",
    blurb: "One code for everyone. Set a game or pair people up, and see every board.",
    start: "Start a group",
  },
  ja: {
    name: "グループ",
    who: "授業やクラブで使うなら",
    blurb: "コード1つで全員が参加。課題を出したり対戦を組んだりして、すべての盤面を見られます。",
    start: "グループを作る",
  },
  zh: {
    name: "小组",
    who: "带班级或社团？",
    blurb: "所有人用一个代码加入。布置对局或安排配对，每个棋盘都看得到。",
    start: "建一个小组",
  },
});

export const group: Manifest<"group"> = {
  tile,
  art,
  styles,
  loadGame: () => import("./index"),
  loadSummary: () => import("./summary"),
};
