// How a game describes itself in "My games" and in the player's record.
import type { Glance, PlayerRecord, Recap } from "../protocol";
import type { Kind } from "../state/room";
import { t } from "../text";

/** The texts of one game in a list. */
export interface Line {
  title: string;
  detail: string;
  status: string;
  tone?: "turn" | "won" | "hidden";
  /** The id of one of the room's pictures, and a colour to frame it, in place of the game's art. */
  picture?: string;
  colour?: string;
  /** The page of the room that the row opens, if that is not its main one. */
  subPage?: string;
}

export type Figure = [label: string, count: number];

/** One row of a game's statistics, such as those at one level. */
export interface StatsRow {
  key: string;
  title: string;
  detail: string;
  badges: string[];
  figures: Figure[];
}

/**
 * A game's section of the player's record: a few totals in a small panel, or rows in a wide one.
 */
type Stats = { totals: Figure[] } | { rows: StatsRow[]; note: string };

export interface Summary<K extends Kind = Kind> {
  /** Describes a room in "My games". `me` is the reader's player id. */
  currentLine(game: Extract<Glance, { kind: K }>, me: string | null): Line;
  /** Finished games are listed last. */
  isFinished(game: Extract<Glance, { kind: K }>): boolean;
  /** Describes a game in "Recent games". A group has none of its own. */
  pastLine?(game: Extract<Recap, { kind: K }>, round: number): Line;
  /** Null if there is nothing to show, as for a game that has no field in the record. */
  stats?(record: PlayerRecord): Stats | null;
}

export type Summaries = Record<Kind, Summary>;

export const wonOrLost = (won: boolean): Pick<Line, "status" | "tone"> =>
  won ? { status: t.results.won, tone: "won" } : { status: t.results.lost };
