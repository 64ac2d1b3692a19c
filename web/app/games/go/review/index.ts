import { loadStyles } from "../../../browser/styles";
import href from "./style.css";

export { ReviewPage } from "./page";
export { PrivateBoard } from "./private-board";

export const stylesLoaded = loadStyles(href);
