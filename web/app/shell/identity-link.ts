import { signal } from "@preact/signals";
import { removeFragment } from "../browser/fragment";

export interface Identity {
  token: string;
  name: string;
}

/** The identity from an opened private link, until the user accepts or declines it. */
export const linkedIdentity = signal<Identity | null>(null);

/** A fragment is never sent to a server, so no log on the way can hold the token. */
export const privateLink = (root: string, { token, name }: Identity) =>
  `${root}/me#${new URLSearchParams({ token, name })}`;

/** Takes an identity out of the address, where it could be seen or copied. */
export function takeIdentityFromUrl(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("token");
  if (token === null) return;
  removeFragment();
  linkedIdentity.value = { token, name: fragment.get("name") ?? "" };
}
