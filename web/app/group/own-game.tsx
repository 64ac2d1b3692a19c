import { useEffect, useState } from "preact/hooks";
import { manifestOf } from "../games";
import type { Refused } from "../net/connection";
import { navigate } from "../shell/router";
import { errorText, isolated } from "../text";
import { Button } from "../ui/button";
import { useDraft } from "../ui/draft";
import { ErrorMessage } from "../ui/field";
import { Spinner } from "../ui/notice";
import {
  type GroupRoom,
  hasGame,
  isInUnfinishedPair,
  runningRound,
  type Visit,
  visitKey,
} from "./state";
import { t } from "./text";

const RETRY_MS = 3_000;

/** Asks for the room of this player's game until it is there. Returns any refusal. */
function useOpenGame(room: GroupRoom, isNeeded: boolean): Refused | null {
  const [refused, setRefused] = useState<Refused | null>(null);
  useEffect(() => {
    if (!isNeeded) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const ask = async () => {
      const outcome = await room.act({ kind: "open_game" });
      if (isOver) return;
      setRefused(outcome?.code === "stale" ? null : outcome);
      timer = setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [room, isNeeded, room.view.value.round?.number]);
  return isNeeded ? refused : null;
}

function sentenceOf(room: GroupRoom): string {
  const view = room.view.value;
  const you = room.you.value;
  const { seat } = you;
  if (seat?.result) return t.results[seat.result];
  if (isInUnfinishedPair(you)) return t.against(isolated(seat?.opponent ?? ""));
  if (!runningRound(view)) return view.round ? t.roundOver : t.waiting(isolated(view.host.name));
  if (!hasGame(view, you)) return you.has_bye ? t.bye : t.noGame;
  return seat?.opponent ? t.against(isolated(seat.opponent)) : t.againstComputer;
}

/** This player's game in the latest round. With `autoNavigate`, the page goes to it once. */
export function OwnGame({ room, autoNavigate }: { room: GroupRoom; autoNavigate: boolean }) {
  const view = room.view.value;
  const you = room.you.value;
  const { seat } = you;
  const { round } = view;
  const isDue = hasGame(view, you);
  const isAwaited = isDue || isInUnfinishedPair(you);
  const refused = useOpenGame(room, isDue && !seat?.room);
  const [visited, setVisited] = useDraft<Visit>(visitKey(room.code), null);
  const visit = () => {
    if (!seat?.room) return;
    const leaves = isInUnfinishedPair(you) ? "for_next_game" : isDue ? "at_round_end" : "never";
    setVisited({ table: seat.room, leaves });
    navigate(`r/${seat.room}${seat.key ? `#seat=${seat.key}` : ""}`);
  };
  useEffect(() => {
    if (autoNavigate && isDue && seat?.room !== visited?.table) visit();
  }, [isDue, seat?.room]);
  return (
    <div class="stack group-own-game">
      {round && (
        <p class="eyebrow">
          {t.round(round.number)} · {manifestOf(round.game.kind)?.tile.name}
        </p>
      )}
      <h2 aria-live="polite">{sentenceOf(room)}</h2>
      {refused && <ErrorMessage>{errorText(refused)}</ErrorMessage>}
      {seat?.room ? (
        <Button variant={isAwaited ? "primary" : undefined} onClick={visit}>
          {isAwaited ? t.goToGame : t.lookAtGame}
        </Button>
      ) : (
        isDue && (
          <p class="row">
            <Spinner /> {t.opening}
          </p>
        )
      )}
      {!isAwaited && autoNavigate && <p class="hint">{t.stay}</p>}
    </div>
  );
}
