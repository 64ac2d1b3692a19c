import { useEffect, useLayoutEffect } from "preact/hooks";
import { Link, navigate } from "../../shell/router";
import type { Room } from "../../state/room";
import { Loading, Notice } from "../../ui/notice";
import { useScopedState } from "../../ui/scope";
import type { PageProps } from "../game";
import { GamePage } from "./game-page";
import { Lobby } from "./lobby";
import { t } from "./text";

function PastRound({ room, round }: { room: Room<"nim">; round: number }) {
  const [past, setPast] = useScopedState<Room<"nim"> | "gone" | null>(round, null);
  useEffect(() => {
    void room.ask({ kind: "past_round", round }).then(({ answer }) => {
      if (answer?.kind !== "past_round") return setPast("gone");
      setPast(room.frozenAt({ ...room.view.peek(), ...answer.game }));
    });
  }, [room, round]);
  if (!past) return <Loading />;
  if (past !== "gone") return <GamePage room={past} isPast />;
  return (
    <Notice icon="search" title={t.past.gone} why={t.past.goneWhy}>
      <Link to={`r/${room.code}`}>{t.past.latest}</Link>
    </Notice>
  );
}

/** A number after the code names a round. */
export function Page({ room, subPage }: PageProps<"nim">) {
  const { round, phase } = room.view.value;
  const wanted = /^\d{1,9}$/.test(subPage ?? "") ? Number(subPage) : null;
  // Drop the current round's number from the address, so that the page follows the next round.
  useLayoutEffect(() => {
    if (wanted === round) navigate(`r/${room.code}`, { replace: true });
  }, [wanted]);
  if (wanted !== null && wanted !== round) return <PastRound room={room} round={wanted} />;
  if (phase === "waiting") return <Lobby room={room} mayJoin={subPage !== "watch"} />;
  return <GamePage room={room} isPast={false} />;
}
