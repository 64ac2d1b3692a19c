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
  runningRound,
  titleOf,
  type Visit,
  visitKey,
} from "./state";
import { t } from "./text";

/** A second connection, so that the organiser sees who is here, and the page hears of a new round. */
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

/** It takes a player back to the group when their round ends, unless they came to an old game. */
export default function GroupBar({ group, table }: { group: string; table: string }) {
  const stage = useGroup(group);
  const room = stage.at === "inside" ? (stage.room as GroupRoom) : null;
  const view = room?.view.value;
  const you = room?.you.value;
  const isCurrent = !!view && !!runningRound(view) && you?.seat?.room === table;
  const isRemoved = stage.at === "refused" && stage.refused.code === "removed";
  const [visit, setVisit] = useDraft<Visit>(visitKey(group), null);
  useEffect(() => {
    if (isCurrent) return setVisit({ table, isFollowing: true });
    if (!(room || isRemoved) || visit?.table !== table || !visit.isFollowing) return;
    setVisit({ table, isFollowing: false });
    navigate(`r/${group}`, { replace: true });
  }, [room, isCurrent, isRemoved]);

  const isAwaitedElsewhere = !isCurrent && !!view && !!you && hasGame(view, you);
  const isUrged = isAwaitedElsewhere || (isCurrent && !!you?.seat?.result);
  return (
    <nav class="group-bar" aria-label={t.group}>
      <Link to={`r/${group}`} class={`button small ${isUrged ? "primary" : "quiet"}`}>
        <Icon name="back" /> {isAwaitedElsewhere ? t.goToGame : t.back}
      </Link>
      {view && (
        <span class="hint" dir="auto">
          {titleOf(view)}
        </span>
      )}
    </nav>
  );
}
