// Turns the server's overview into the boards that the organiser's page lists. No DOM.

import type { GroupTable, Participant } from "../../protocol";
import type { AnswerTo } from "../../state/room";

export type Overview = AnswerTo<"overview">;

const STUCK_AFTER_LOSSES = 3;

/** One game, or one person who has not opened theirs. */
export interface Board {
  key: string;
  table: GroupTable | null;
  /** Null for someone who was removed. */
  people: (Participant | null)[];
  away: Participant[];
  /** Why they may need help: the games lost in a row, or the minutes without a move. */
  stuck: { losses: number } | { minutes: number } | null;
}

export const byName = (one: Participant, other: Participant) =>
  one.name.localeCompare(other.name, undefined, { numeric: true });

function stuckAt(table: GroupTable, now: number, afterMs: number): Board["stuck"] {
  if (table.losses_in_a_row >= STUCK_AFTER_LOSSES) return { losses: table.losses_in_a_row };
  const idleMs = now - (table.moved_at ?? now);
  return idleMs >= afterMs ? { minutes: Math.round(idleMs / 60_000) } : null;
}

/** Pairs in the order of their tables, and others by name, so that no board changes its place. */
export function boardsOf(overview: Overview, now: number, stuckAfterMs: number): Board[] {
  const { people, tables, round } = overview;
  const byPlayer = new Map(people.map((person) => [person.player, person]));
  const board = (key: string, table: GroupTable | null, seated: Board["people"]): Board => {
    const isLive = !round?.is_over && !table?.result;
    const away = seated.flatMap((it) => (isLive && it && it.attendance !== "here" ? it : []));
    const mayBeStuck = isLive && table && away.length === 0;
    const stuck = mayBeStuck ? stuckAt(table, now, stuckAfterMs) : null;
    return { key, table, people: seated, away, stuck };
  };
  if (round?.pairing !== "computer") {
    const seatedAt = ({ players }: GroupTable) =>
      players.map((it) => byPlayer.get(it ?? "") ?? null);
    return tables.map((table) => board(String(table.number), table, seatedAt(table)));
  }
  const own = new Map(tables.map((table) => [table.players[0], table]));
  const sorted = [...people].sort(byName);
  return sorted.map((person) => board(person.player, own.get(person.player) ?? null, [person]));
}

/** Those who have no game in a paired round. */
export function unpaired({ people, tables }: Overview): Participant[] {
  const seated = new Set(tables.flatMap(({ players }) => players));
  return people.filter(({ player }) => !seated.has(player)).sort(byName);
}

/** Connected, though perhaps with the phone's screen off. */
export const isPresent = ({ attendance }: Participant) => attendance !== "away";
