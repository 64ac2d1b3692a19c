import type { GroupView, GroupYou } from "../protocol";
import type { Room } from "../state/room";
import { isolated } from "../text";
import { t } from "./text";

export type GroupRoom = Room<"group">;

/** A group has no events of its own. */
export const apply = <View>(view: View): View => view;

export const titleOf = ({ title, host }: GroupView): string => title ?? t.of(isolated(host.name));

export const runningRound = ({ round }: GroupView) => (round?.is_over ? null : round);

/** Whether this player has a game to play in the running round, opened or not. */
export function hasGame(view: GroupView, { seat, takes_part }: GroupYou): boolean {
  const round = runningRound(view);
  if (!round) return false;
  return seat
    ? seat.round === round.number && !seat.result
    : takes_part && round.pairing === "computer";
}

/** An unfinished game for two goes on after its round has ended. */
export const isInUnfinishedPair = ({ seat }: GroupYou): boolean =>
  !!seat?.room && seat.opponent !== null && !seat.result;

/** The table that this tab was last sent to, and when its page goes back to the group. */
export type Visit = { table: string; leaves: "at_round_end" | "for_next_game" | "never" } | null;

export const visitKey = (group: string) => `group.visit.${group}`;
