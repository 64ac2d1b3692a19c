import type { Refused } from "../net/connection";
import type { ErrorCode } from "../protocol";
import { catalogue, language } from "./catalogue";
import en from "./en";

export const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

export type ErrorTexts = Partial<Record<ErrorCode, string>>;

/** For these codes the server's message is more specific than ours, but it is only in English. */
const DETAILED: ErrorCode[] = ["bad_request", "bad_settings"];

/** The text for a refusal: the game's own if it has one, or else the app's. */
export function errorText({ code, message }: Refused, own: ErrorTexts = {}): string {
  const shared: ErrorTexts = t.errors;
  const fromServer = language.value === "en" && message ? message : undefined;
  const detail = DETAILED.includes(code) ? fromServer : undefined;
  return own[code] ?? detail ?? shared[code] ?? fromServer ?? t.refused;
}

/** Wraps a name in bidi isolates, so that a right-to-left one cannot reorder its sentence. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** A name, with the number that tells it from another guest's. */
export const shownName = ({ name, namesake }: { name: string; namesake?: number | null }) =>
  namesake ? `${name} (${namesake})` : name;

/** Joins short facts into one line, and leaves out those that are empty or false. */
export const joinParts = (...parts: (string | false | 0 | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

/** The local date as YYYY-MM-DD. `toISOString` would give UTC's, so this uses Sweden's format. */
export const isoDate = (date: Date) => date.toLocaleDateString("sv");

/** The IANA name of the browser's time zone. */
export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
