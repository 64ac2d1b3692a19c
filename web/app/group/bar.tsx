import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { checkOnWaking, newConnection } from "../shell/connection";
import { Link, navigate } from "../shell/router";
import { RoomSession } from "../state/room-session";
import { useDraft } from "../ui/draft";
import { Icon } from "../ui/icon";
import {
  apply,
  type GroupRoom,
  hasGame,
  isInUnfinishedPair,
  runningRound,
  titleOf,
  type Visit,
  visitKey,
} from "./state";
import { t } from "./text";

/**
 * Joins the group on a second connection, so that the organiser sees this player as present and the
 * page learns of a new round.
 */
function useGroup(code: string) {
  const [connection, session] = useMemo(() => {
    const own = newConnection();
    return [own, new RoomSession(own, code, { resume: true }, async () => ({ apply }))] as const;
  }, [code]);
  useLayoutEffect(() => {
    void session.open();
    const stopChecking = checkOnWaking(connection);
    return () => {
      stopChecking();
      session.close();
    };
  }, [session]);
  return session.stage.value;
}

/**
 * The strip above a game in a group. It takes a player back to the group when their round ends. If
 * their game for two is unfinished, it waits until they have a new game. Someone who opened an old
 * game to look at it is left there.
 */
export default function GroupBar({ group, table }: { group: string; table: string }) {
  const stage = useGroup(group);
  const room = stage.at === "inside" ? (stage.room as GroupRoom) : null;
  const view = room?.view.value;
  const you = room?.you.value;
  const seat = you?.seat?.room === table ? you.seat : null;
  const isCurrent = !!view && !!seat && seat.round === runningRound(view)?.number;
  const isUnfinished = !!you && isInUnfinishedPair(you);
  const isAwaitedElsewhere = !seat && !!view && !!you && hasGame(view, you);
  const refusal = stage.at === "refused" ? stage.refused.code : null;
  const [visit, setVisit] = useDraft<Visit>(visitKey(group), null);
  useEffect(() => {
    if (isCurrent)
      return setVisit({ table, leaves: isUnfinished ? "for_next_game" : "at_round_end" });
    const leaves = visit?.table === table ? visit.leaves : "never";
    const isRoundOver = !!room && leaves === "at_round_end";
    if (leaves !== "never" && (isRoundOver || isAwaitedElsewhere || refusal === "removed")) {
      navigate(`r/${group}`, { replace: true });
    }
  }, [room, isCurrent, isUnfinished, isAwaitedElsewhere, refusal]);

  if (refusal === "no_such_room") return <div class="group-bar" />;
  const isHighlighted = isAwaitedElsewhere || !!seat?.result;
  return (
    <nav class="group-bar" aria-label={t.group}>
      <Link to={`r/${group}`} class={`button small ${isHighlighted ? "primary" : "quiet"}`}>
        <Icon name="back" /> {isAwaitedElsewhere ? t.goToGame : t.back}
      </Link>
      {/* The organiser may have decided a game that the board shows as unfinished. */}
      <span class="hint" dir="auto" role="status">
        {seat?.result ? <strong>{t.results[seat.result]}</strong> : view && titleOf(view)}
      </span>
    </nav>
  );
}
