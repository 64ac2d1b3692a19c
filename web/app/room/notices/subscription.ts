// This browser's push subscription, which all its games share.

import { signal } from "@preact/signals";
import { base } from "../../browser/base-url";
import { readStored, writeStored } from "../../browser/storage";
import type { PushTarget } from "../../protocol";
import { reachOf } from "../../shell/address";
import { registerWorker } from "../../shell/service-worker";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_MS = 20_000;
const MAX_REMEMBERED = 8;

/**
 * The endpoints that this browser has had, the latest first. A room lists an ended one until the
 * push service has refused a notice, and it must not be taken for another browser's.
 */
export const ownEndpoints = (): string[] => readStored("push-endpoints")?.split(" ") ?? [];

/** False while the latest of them is known to have been dropped, and has no successor. */
export const isLive = signal(true);

/** The key to subscribe with: null if the server has push off, and undefined until it has said. */
export const serverKey = signal<string | null | undefined>(undefined);

async function get<T>(path: string): Promise<T> {
  const response = await fetch(new URL(path, base));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

export async function fetchServerKey(): Promise<string | null> {
  const { key } = await get<{ key: string | null }>("push");
  serverKey.value = key;
  return key;
}

/** Null on the server's own computer, where a new public address is of no use. */
async function ownAddress(): Promise<string | null> {
  if (reachOf(base) !== "computer") return base.href;
  const addresses = await get<{ public: string | null }>("addresses");
  return addresses.public && new URL(addresses.public).href === base.href ? base.href : null;
}

/** Under a sub-path, `getRegistration` may give the worker of another app on the same site. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration(base.href);
  return registration?.scope === base.href ? registration : undefined;
}

/** Not `serviceWorker.ready`, which goes on giving a registration that has since been removed. */
async function activeRegistration(): Promise<ServiceWorkerRegistration> {
  const registration = await registerWorker();
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("The service worker was not installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function subscribeWith(key: string): Promise<PushSubscription> {
  const applicationServerKey = fromBase64Url(key);
  const { pushManager } = await activeRegistration();
  const existing = await pushManager.getSubscription();
  const existingKey = new Uint8Array(existing?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (existing && existingKey.join() === applicationServerKey.join()) return existing;
  isLive.value = false;
  // It was made for another key, as when the server's data has been replaced.
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function findTarget(isWanted: () => boolean): Promise<PushTarget | null> {
  const [key, address] = await Promise.all([fetchServerKey(), ownAddress()]);
  if (key === null || !isWanted()) return null;
  const { endpoint, keys } = (await subscribeWith(key)).toJSON();
  if (!endpoint || !keys?.p256dh || !keys.auth) throw new Error("The subscription has no keys.");
  const remembered = [...new Set([endpoint, ...ownEndpoints()])].slice(0, MAX_REMEMBERED);
  writeStored("push-endpoints", remembered.join(" "));
  isLive.value = true;
  return { endpoint, p256dh: keys.p256dh, auth: keys.auth, address };
}

/**
 * Gives the subscription, making one if need be, or null if the server has push off or it is no
 * longer wanted. Rejects if that fails or takes too long.
 */
export function ensureSubscription(isWanted: () => boolean): Promise<PushTarget | null> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("Subscribing took too long.")), SUBSCRIBE_MS);
    findTarget(isWanted).then(resolve, reject);
  });
}

/** The push service then refuses the next notice of each game, and the server drops it there. */
export async function endSubscription(): Promise<void> {
  const registration = await ownRegistration().catch(() => undefined);
  try {
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // Removing the worker ends it too.
  }
  await registration?.unregister().catch(() => {});
}

export async function closeNotifications(code: string): Promise<void> {
  try {
    const shown = await (await ownRegistration())?.getNotifications({ tag: code });
    for (const notification of shown ?? []) notification.close();
  } catch {
    // It then stays until the player dismisses it.
  }
}
