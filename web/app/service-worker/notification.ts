import type { PushNotice } from "../protocol";
import { type Texts, texts } from "./texts";

/** Where a click on a notification leads. */
export interface Destination {
  link: string;
  /** A tab at this address will do in place of the link. Null if the link itself must be opened. */
  page: string | null;
}

/** Keeps a right-to-left name from reordering its sentence. */
const isolated = (name: string) => `\u2068${name}\u2069`;

/** Null for a push with no content, which the server sends if the service found one too large. */
function parse(content: string | undefined): PushNotice | null {
  try {
    const notice = JSON.parse(content ?? "");
    return typeof notice.room === "string" && typeof notice.key === "string" ? notice : null;
  } catch {
    return null;
  }
}

function rootOf(address: string | null, scope: string): string {
  try {
    const { protocol, origin, pathname } = new URL(address ?? scope);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/?$/, "/") : scope;
  } catch {
    return scope;
  }
}

function destinationOf({ address, room, key, reason }: PushNotice, scope: string): Destination {
  const page = `${rootOf(address, scope)}r/${encodeURIComponent(room)}`;
  const link = `${page}#seat=${encodeURIComponent(key)}`;
  // An open tab has lost the seat too, and only the key takes it back.
  return { link, page: reason === "seat_granted" ? null : page };
}

function wordingOf(notice: PushNotice | null, words: Texts): { title: string; body: string } {
  if (!notice) return { title: "Parlor", body: words.waiting };
  const name = notice.opponent ? isolated(notice.opponent) : null;
  // A newer server may know more reasons than a worker that could not be updated.
  const isKnown = Object.hasOwn(words.reasons, notice.reason);
  const body = isKnown ? words.reasons[notice.reason](name ?? words.opponent) : words.waiting;
  return { title: name ? words.gameWith(name) : words.game, body };
}

/** The notification for a push. `scope` is the address at which the worker was registered. */
export function notificationFor(
  content: string | undefined,
  scope: string,
  language: string | null,
) {
  const lang = language === "ja" || language === "zh" ? language : "en";
  const notice = parse(content);
  const { title, body } = wordingOf(notice, texts[lang]);
  const data: Destination = notice ? destinationOf(notice, scope) : { link: scope, page: scope };
  // A game's latest notification replaces its last, and still makes a sound.
  return { title, options: { body, lang, data, tag: notice?.room ?? "parlor", renotify: true } };
}
