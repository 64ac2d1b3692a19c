// Unused here. Without it the bundler splits the board from the texts that these parts share with
// it, which costs every guest another request.
import "../../board/diagram";

export { CancelInvitation, Cancelled } from "./cancel";
export { ClaimRequest, Grants } from "./grant";
export { Offer } from "./offer";
export { OwnKey } from "./own-key";
export { Recover } from "./recover";
export { styled } from "./styled";
export { FormerSeat, Stranger } from "./watcher";
