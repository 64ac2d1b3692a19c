import { loadStyles } from "../../../../browser/styles";
import href from "./style.css";

export { describe, Layer } from "./layer";
export { Panel } from "./panel";
export { Results } from "./results";

export const stylesLoaded = loadStyles(href);
