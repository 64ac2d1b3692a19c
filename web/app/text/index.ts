import type { Refused } from "../net/connection";
import type { ErrorCode } from "../protocol";
import { catalogue } from "./catalogue";
import en from "./en";

export const t = catalogue(en);

export type ErrorTexts = Partial<Record<ErrorCode, string>>;

/** A refusal in the game's own words, the app's, or failing those the server's. */
export function errorText({ code, message }: Refused, own: ErrorTexts = {}): string {
  const shared: ErrorTexts = t.errors;
  return own[code] ?? shared[code] ?? message;
}
