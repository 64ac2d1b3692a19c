import type { Color, GoView, Outcome } from "../../../protocol";
import { isolated, joinParts } from "../../../text";
import { isComputer } from "../rules/computer";
import { winnerOf } from "../rules/outcome";
import { removesDead } from "../rules/terms";
import { t } from "./index";

export function resultInWords(result: Outcome): string {
  const winner = winnerOf(result);
  if (!winner) return result === "0" ? t.result.draw : t.result.void;
  const margin = result.slice(2);
  if (margin === "R") return t.result.resignation(winner);
  if (margin === "T") return t.result.time(winner);
  const points = Number(margin);
  return points > 0 ? t.result.points(winner, points) : t.result.wins(winner);
}

/** The result that a count would give, before both have accepted it. */
export function leadInWords(result: Outcome): string {
  const leader = winnerOf(result);
  return leader ? t.count.leads(leader, Number(result.slice(2))) : t.count.level;
}

export const howToCount = (view: GoView): string =>
  removesDead(view) ? t.count.how : t.count.howAllAlive;

export function nameOf(view: GoView, color: Color): string {
  if (isComputer(view, color)) return t.computer.name;
  const person = view.players[color];
  return person && !view.shared_screen ? isolated(person.name) : t.colors[color];
}

/** A result in one of SGF's usual forms is put in words, and any other is shown as written. */
export function writtenResultInWords(written: string): string {
  const usual = written.match(/^[BW]\+(?:[\d.]+$|R(?=(?:esign)?$)|T(?=(?:ime)?$))|^(?:0|Void)$/);
  return usual ? resultInWords(usual[0]) : written;
}

/** Joins facts from a record into one line. Any of them may be in a right-to-left script. */
export const joinFacts = (facts: (string | false | 0 | null | undefined)[]): string =>
  joinParts(...facts.map((fact) => fact && isolated(fact)));
