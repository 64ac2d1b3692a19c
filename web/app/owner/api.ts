// The server's `/owner` routes.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { base } from "../browser/base-url";
import { pickAddress, refreshAddresses } from "../shell/address";
import { expireOwnerSecret, ownerSecret, ownerTicket, setOwnerSecret } from "../shell/owner-access";

export interface Install {
  url: string;
  is_archive: boolean;
  folder: string;
}

export type Tunnel =
  | { state: "off" | "connecting" | "open" }
  | { state: "missing"; install: Install }
  | { state: "cannot_run" | "retrying"; problem: string | null };

export interface Status {
  /** Null for a server that has an address of its own. */
  tunnel: Tunnel | null;
  /** Null for PostgreSQL. */
  folder: string | null;
  backup: { file: string; date: string; is_damaged: boolean } | null;
}

export interface Rooms {
  rooms: { code: string; kind: string; active_at: number }[];
  total: number;
}

export type Keys = { key: string; holder: string }[];

const POLL_MS = 2_000;

/** Null until the first answer. */
const status = signal<Status | "unreachable" | null>(null);

function send(method: string, path: string, bearer: string | null): Promise<Response> {
  const headers = { Authorization: `Bearer ${bearer}` };
  return fetch(new URL(`owner/${path}`, base), { method, headers });
}

/** Null if there is no answer. A secret that the server no longer knows is forgotten. */
async function ask<T>(method: string, path: string): Promise<T | null> {
  const secret = ownerSecret.peek();
  try {
    const response = await send(method, path, secret);
    if (response.status === 403 && secret) expireOwnerSecret(secret);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Resolves to whether this browser is now the owner's. */
export async function redeemTicket(ticket: string): Promise<boolean> {
  const response = await send("POST", "session", ticket).catch(() => null);
  if (response?.ok) setOwnerSecret(await response.json());
  else if (ownerSecret.peek()) await ask("GET", "status");
  ownerTicket.value = null;
  return ownerSecret.peek() !== null;
}

let latestRequest = 0;

async function updateStatus(method: string, path: string): Promise<void> {
  const request = ++latestRequest;
  const answer = await ask<Status>(method, path);
  // After the status, so that an open tunnel is never shown with an older address.
  if (answer) await refreshAddresses();
  if (request === latestRequest) status.value = answer ?? "unreachable";
}

/** Keeps `status` current while the component is shown. */
export function useStatus(): Status | "unreachable" | null {
  const isReady = ownerSecret.value !== null && ownerTicket.value === null;
  useEffect(() => {
    let isShown = isReady;
    const poll = async () => {
      if (!isShown) return;
      await updateStatus("GET", "status");
      setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      isShown = false;
    };
  }, [isReady]);
  return status.value;
}

export function switchTunnel(on: boolean): Promise<void> {
  if (on) pickAddress(null);
  return updateStatus(on ? "PUT" : "DELETE", "tunnel");
}

export const listRooms = () => ask<Rooms>("GET", "rooms");
export const listKeys = (code: string) => ask<Keys>("GET", `rooms/${code}/keys`);

/** The server may be gone before it answers, so the next status says whether it worked. */
export async function stopServer(): Promise<void> {
  await ask("POST", "stop");
  await updateStatus("GET", "status");
}
