import type { PaperColor, Theme } from "../../../protocol";

/** The main colour of each theme, as in `styles/themes.css`, for where that is not loaded. */
export const THEMES: Record<Theme | "green", string> = {
  green: "#1f5c45",
  blue: "#1d4b7c",
  red: "#7d2430",
  purple: "#533080",
  black: "#33363b",
};

/** In the order in which halls use them. Each is light enough for black type. */
export const PAPER: Record<PaperColor, string> = {
  blue: "#8fc1f5",
  orange: "#ffb066",
  green: "#93d98b",
  yellow: "#ffe566",
  pink: "#ffadd2",
  grey: "#c9c9c9",
  olive: "#c2c46e",
  brown: "#cfa680",
  red: "#ff8f87",
  purple: "#c7a8f2",
  aqua: "#86e0dc",
  white: "#ffffff",
};
