import { language } from "../text/catalogue";
import { t } from "./text";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function relativeTime(at: number, now: number): string {
  const age = now - at;
  if (age < MINUTE) return t.justNow;
  if (age >= 7 * DAY)
    return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
  const [length, unit] =
    age < HOUR
      ? ([MINUTE, "minute"] as const)
      : age < DAY
        ? ([HOUR, "hour"] as const)
        : ([DAY, "day"] as const);
  return new Intl.RelativeTimeFormat(language.value).format(-Math.floor(age / length), unit);
}
