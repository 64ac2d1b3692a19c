// A copy of the token and name in a cookie. Safari clears a site's storage after seven days without
// a visit, but keeps a cookie that the server has set.

import { effect, signal } from "@preact/signals";
import { base } from "../browser/base-url";
import { readStored, writeStored } from "../browser/storage";
import { connection } from "./connection";
import type { Identity } from "./identity-link";
import { playerName, savePlayerName } from "./player-name";

/** The longest that the first page waits for the cookie. A later answer is still used. */
const RESTORE_WAIT_MS = 1_500;
const RENEW_MS = 24 * 3_600_000;

/**
 * A flag that is stored until the cookie has been read. While it is set the cookie is not written,
 * since it may hold an earlier identity.
 */
const UNREAD = "cookie-unread";

/** The player in the cookie, if it was read only after this browser had been given a new token. */
export const earlierIdentity = signal<Identity | null>(null);

const adoptions = signal(0);

/** Whether this browser has a token. A component that asks is drawn again if one is restored. */
export function hasToken(): boolean {
  adoptions.value;
  return readStored("token") !== null;
}

async function call(method: "POST" | "PUT", body?: string): Promise<Response> {
  // Under the page's `no-referrer`, older Firefox sends `Origin: null`, which the server refuses.
  const options = { method, body, keepalive: true, referrerPolicy: "strict-origin" } as const;
  const response = await fetch(new URL("identity/cookie", base), options);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

async function read(): Promise<void> {
  const found: Identity | null = await (await call("POST")).json();
  // Another tab, or a private link, has settled it meanwhile.
  if (!readStored(UNREAD)) return;
  const token = readStored("token");
  if (found && token === null) adoptIdentity(found);
  else if (found && found.token !== token) earlierIdentity.value = found;
  else writeStored(UNREAD, null);
}

async function save(): Promise<void> {
  if (readStored(UNREAD) && !earlierIdentity.peek()) await read();
  const token = readStored("token");
  if (token === null || readStored(UNREAD)) return;
  const body = JSON.stringify({ token, name: readStored("name") ?? playerName.peek() });
  const age = Math.abs(Date.now() - Number(readStored("cookie-at")));
  if (body === readStored("cookie") && age < RENEW_MS) return;
  await call("PUT", body);
  writeStored("cookie", body);
  writeStored("cookie-at", `${Date.now()}`);
}

let calls = Promise.resolve();

/** One at a time, so that the last write wins. What fails is tried again at the next welcome. */
function enqueue(task: () => Promise<void>): Promise<void> {
  calls = calls.then(task).catch(() => {});
  return calls;
}

/** Lets the stored identity replace whatever the cookie holds. */
export function overwriteCookie(): void {
  writeStored(UNREAD, null);
  earlierIdentity.value = null;
  void enqueue(save);
}

/** Makes this browser that player. */
export function adoptIdentity({ token, name }: Identity): void {
  writeStored("token", token);
  savePlayerName(name);
  overwriteCookie();
  adoptions.value++;
  connection.check();
}

/** Restores a lost identity, and keeps the cookie current from then on. Await it before a hello. */
export async function startIdentityCookie(): Promise<void> {
  effect(() => {
    playerName.value;
    if (connection.status.value === "online") void enqueue(save);
  });
  if (readStored("token") !== null) return;
  writeStored(UNREAD, "yes");
  await Promise.race([enqueue(read), new Promise((done) => setTimeout(done, RESTORE_WAIT_MS))]);
}
