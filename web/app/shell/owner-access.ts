import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";

/** From the link that the server opened, until it is exchanged for the secret. It works once. */
export const ownerTicket = signal<string | null>(null);

/** Good until the server stops. */
export const ownerSecret = signal(readStored("owner"));

// A new start opens a new tab, and the older ones get the panel back from it.
addEventListener("storage", () => {
  ownerSecret.value = readStored("owner");
});

export function setOwnerSecret(secret: string | null): void {
  writeStored("owner", secret);
  ownerSecret.value = secret;
}

export function takeOwnerTicketFromUrl(): void {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (ticket === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  ownerTicket.value = ticket;
}
