import { signal } from "@preact/signals";
import { base } from "../shell/base";

export type Reach = "computer" | "network" | "anywhere";

interface Addresses {
  public: string | null;
  lan: string[];
}

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_NAME = /^(\[f[cde].*|[^.:]+|.+\.(local|lan|home|internal|home\.arpa))$/;

function reachOf({ hostname }: URL): Reach {
  if (LOOPBACK.test(hostname)) return "computer";
  return PRIVATE_V4.test(hostname) || PRIVATE_NAME.test(hostname) ? "network" : "anywhere";
}

const addresses = signal<Addresses | null>(null);

/** Asks again each time: a laptop's address changes between home and hall. */
export async function refreshAddresses(): Promise<void> {
  try {
    addresses.value = await (await fetch(new URL("addresses", base))).json();
  } catch {
    addresses.value ??= { public: null, lan: [] };
  }
}

/** The best link to a room for someone else, or null until the server has said its addresses. */
export function invitationTo(code: string): { url: string; reach: Reach } | null {
  const known = addresses.value;
  if (!known) return null;
  const opened = reachOf(base) === "computer" ? null : base.href;
  const root = known.public ?? opened ?? known.lan[0] ?? base.href;
  const url = new URL(`${root.replace(/\/$/, "")}/r/${code}`);
  return { url: url.href, reach: reachOf(url) };
}
