export { CancelInvitation, Cancelled } from "./cancel";
export { ClaimRequest, Grants } from "./grant";
export { Offer, OwnKey } from "./own-key";
export { Recover } from "./recover";
export { FormerSeat, Stranger } from "./watcher";
