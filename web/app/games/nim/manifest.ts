import type { Manifest } from "../game";
import art from "./art.svg";
import styles from "./style.css";
import { tile } from "./tile";

export const nim: Manifest<"nim"> = {
  tile,
  art,
  styles,
  loadGame: () => import("./index"),
  loadTable: () => import("./table"),
  loadSummary: () => import("./summary"),
};
