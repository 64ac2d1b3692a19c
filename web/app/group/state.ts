import type { GroupView, GroupYou } from "../protocol";
import type { Room } from "../state/room";
import { isolated } from "../text";
import { t } from "./text";

export type GroupRoom = Room<"group">;

/** A group has no events of its own. */
export const apply = <View>(view: View): View => view;

export const titleOf = ({ title, host }: GroupView): string => title ?? t.of(isolated(host.name));

export const runningRound = ({ round }: GroupView) => (round?.is_over ? null : round);

/** Whether this player has a game to play now, opened or not. */
export function hasGame(view: GroupView, { seat, takes_part }: GroupYou): boolean {
  const round = runningRound(view);
  return !!round && (seat ? !seat.result : takes_part && round.pairing === "computer");
}

/** The draft with the table that this tab was last sent to, and whether it is still kept there. */
export const visitKey = (group: string) => `group.visit.${group}`;
export type Visit = { table: string; isFollowing: boolean } | null;
