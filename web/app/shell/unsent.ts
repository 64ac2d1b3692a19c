// Says so when a page is left or reloaded with an action that the server has not confirmed. It is
// not sent later, since by then it may no longer be what the player wants.

import { readStored, writeStored } from "../browser/storage";
import { t } from "../text";
import { toast } from "../ui/toast";
import { connection } from "./connection";

const SHOWN_MS = 12_000;

function report(state: string | null): void {
  if (state === "unsent" || state === "unconfirmed") toast(t[state], "error", SHOWN_MS);
}

/** Call it just before a room is left. */
export const reportUnsent = () => report(connection.waitingAction());

/** Call it once the app has started. */
export function reportUnsentOfLastVisit(): void {
  report(readStored("unsent"));
  writeStored("unsent", null);
}

addEventListener("pagehide", () => {
  const state = connection.waitingAction();
  if (state) writeStored("unsent", state);
});
// The page has come back from the browser's cache, and still has the action to send.
addEventListener("pageshow", ({ persisted }) => persisted && writeStored("unsent", null));
