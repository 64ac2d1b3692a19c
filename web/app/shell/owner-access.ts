import { signal } from "@preact/signals";
import { removeFragment } from "../browser/fragment";
import { readStored, writeStored } from "../browser/storage";

/** From the link that the server opened, until it is exchanged for the secret. It works once. */
export const ownerTicket = signal<string | null>(null);

function storedSecret(): string | null {
  const secret = readStored("owner");
  return secret === readStored("owner-expired") ? null : secret;
}

/** Authorises the owner's requests. It is valid until the server stops. */
export const ownerSecret = signal(storedSecret());

// A restarted server opens a new tab. Older tabs take the new secret from its storage.
addEventListener("storage", () => {
  ownerSecret.value = storedSecret();
});

export function setOwnerSecret(secret: string): void {
  writeStored("owner", secret);
  ownerSecret.value = secret;
}

/** It is not removed from storage, where another tab may just have put a newer one. */
export function expireOwnerSecret(secret: string): void {
  writeStored("owner-expired", secret);
  ownerSecret.value = storedSecret();
}

export function takeOwnerTicketFromUrl(): void {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (ticket === null) return;
  removeFragment();
  ownerTicket.value = ticket;
}
