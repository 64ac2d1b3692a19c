import { loadStyles } from "../../../../browser/styles";
// Imported only for the bundler. Without it the board and the texts that these parts also use go
// into separate chunks, which costs every guest another request.
import "../../board/diagram";
import href from "./style.css";

export { CancelInvitation, Cancelled } from "./cancel";
export { ClaimRequest, Grants, Rewind } from "./grant";
export { Offer } from "./offer";
export { OwnKey } from "./own-key";
export { Recover } from "./recover";
export { FormerSeat, Stranger } from "./watcher";

/** Never rejects, since the parts can be read without their styles. */
export const stylesLoaded = loadStyles(href).catch(() => {});
