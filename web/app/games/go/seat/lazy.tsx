import type { ComponentType } from "preact";
import { translated } from "../../../text/catalogue";
import { lazy } from "../lazy";

type Parts = typeof import("./parts");

/** Everything about seats that a quick game never shows is fetched as one file. */
export async function loadParts(): Promise<Parts> {
  const parts = await import("./parts");
  await Promise.all([parts.stylesLoaded, translated()]);
  return parts;
}

const fetched = <P extends object>(pick: (parts: Parts) => ComponentType<P>) =>
  lazy(async () => ({ default: pick(await loadParts()) }));

/** For a part among others on the page: it shows no spinner, and takes no room until it is there. */
function inline<P extends object>(pick: (parts: Parts) => ComponentType<P>) {
  const Part = fetched(pick);
  return (props: P) => (
    <div class="go-seat-part">
      <Part {...props} />
    </div>
  );
}

export const OwnKey = fetched((parts) => parts.OwnKey);
export const Recover = fetched((parts) => parts.Recover);
export const Cancelled = fetched((parts) => parts.Cancelled);
export const CancelInvitation = inline((parts) => parts.CancelInvitation);
export const ClaimRequest = inline((parts) => parts.ClaimRequest);
export const FormerSeat = inline((parts) => parts.FormerSeat);
export const Grants = inline((parts) => parts.Grants);
export const Offer = inline((parts) => parts.Offer);
export const Rewind = inline((parts) => parts.Rewind);
export const Stranger = inline((parts) => parts.Stranger);
