import { signal } from "@preact/signals";
import { base } from "../browser/base-url";
import { readStored, writeStored } from "../browser/storage";

type Reach = "computer" | "network" | "anywhere";

interface Addresses {
  public: string | null;
  lan: string[];
}

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_NAME = /^(\[f[cde].*|[^.:]+|.+\.(local|lan|home|internal|home\.arpa))$/;

export function reachOf({ hostname }: URL): Reach {
  if (LOOPBACK.test(hostname)) return "computer";
  return PRIVATE_V4.test(hostname) || PRIVATE_NAME.test(hostname) ? "network" : "anywhere";
}

const addresses = signal<Addresses | null>(null);

/** Not cached, because a laptop's address changes when it joins another network. */
export async function refreshAddresses(): Promise<void> {
  try {
    addresses.value = await (await fetch(new URL("addresses", base))).json();
  } catch {
    addresses.value ??= { public: null, lan: [] };
  }
}

const picked = signal(readStored("address"));

// A big screen in another tab follows the host's choice.
addEventListener("storage", () => {
  picked.value = readStored("address");
});

/** With null, invitations use the best address again. */
export function pickAddress(root: string | null): void {
  writeStored("address", root);
  picked.value = root;
}

export interface Invite {
  url: string;
  reach: Reach;
  /** The address that `url` starts with, and all that it could start with, best first. */
  root: string;
  roots: string[];
}

/** The best address for another device, or null until the server has said its addresses. */
export function bestRoot(): Omit<Invite, "url"> | null {
  const known = addresses.value;
  if (!known) return null;
  const opened = reachOf(base) === "computer" ? null : base.href;
  const plain = (root: string) => root.replace(/\/$/, "");
  const all = [known.public, opened, ...known.lan].flatMap((root) => (root ? plain(root) : []));
  const roots = [...new Set(all)];
  // A saved choice that is not available on this network is ignored, but kept for later.
  const root = roots.find((root) => root === picked.value) ?? roots[0] ?? plain(base.href);
  return { reach: reachOf(new URL(root)), root, roots };
}

export function invitationTo(code: string): Invite | null {
  const best = bestRoot();
  return best && { ...best, url: new URL(`${best.root}/r/${code}`).href };
}
