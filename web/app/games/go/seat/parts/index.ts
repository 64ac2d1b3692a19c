import { loadStyles } from "../../../../browser/styles";
// Unused here. Without it the bundler splits the board from the texts that these parts share with
// it, which costs every guest another request.
import "../../board/diagram";
import href from "./style.css";

export { CancelInvitation, Cancelled } from "./cancel";
export { ClaimRequest, Grants } from "./grant";
export { Offer } from "./offer";
export { OwnKey } from "./own-key";
export { Recover } from "./recover";
export { FormerSeat, Stranger } from "./watcher";

/** Never rejects, since the parts can be read without their styles. */
export const styled = loadStyles(href).catch(() => {});
