import { useState } from "preact/hooks";
import type { NimMove } from "../../protocol";
import type { Room } from "../../state/room";
import { attempt } from "../../ui/toast";
import type { Playback } from "./playback";
import { heapsAfter, type Take } from "./position";
import { t } from "./text";

/** The UI state that the table and the coach share: the selected take and the review position. */
export interface Interaction {
  /** Whether this page may take stones now. */
  active: boolean;
  /** A take that the server has not answered yet. */
  sent: Take | null;
  preview: Take | null;
  /** Whether the preview is selected and waits for the confirm button. */
  held: boolean;
  choose(take: Take | null, held?: boolean): void;
  /** The heaps on the table: the game's, or those looked back at. */
  heaps: number[];
  /** When reviewing a finished game: the number of moves shown, and the move that was made next. */
  review: { at: number; move: NimMove; better: Take | null } | null;
  goTo(at: number): void;
  why: boolean;
  toggleWhy(): void;
}

export function useInteraction(room: Room<"nim">, playback: Playback): Interaction {
  const view = room.view.value;
  const { round, lesson } = view;
  const finished = playback.stage === "finished";
  const sending = room.pending.value.find((action) => action.kind === "take");
  const sent = (playback.stage === "player" && sending) || null;
  const active = room.you.value.role === "player" && playback.stage === "player" && !sent;

  // State is keyed by turn or round, so that it resets if another tab plays on.
  const turn = `${round}:${view.moves.length}`;
  const [chosen, setChosen] = useState<{ turn: string; take: Take | null; held: boolean }>();
  const [looked, look] = useState<{ round: number; at: number }>();
  const [explained, explain] = useState(0);

  const at = finished && looked?.round === round ? looked.at : view.moves.length;
  const move = view.moves[at];
  const better = lesson?.number === at + 1 ? lesson.better : null;
  const goTo = (at: number) => look({ round, at: Math.max(0, Math.min(at, view.moves.length)) });
  const why = explained === round;

  const toggleWhy = async () => {
    if (why) return explain(0);
    const free = view.hinted || view.phase === "finished";
    if (!free && !(await attempt(room.act({ kind: "explain" }), t.errors))) return;
    if (finished && !move) goTo((lesson?.number ?? 1) - 1);
    explain(round);
  };

  return {
    active,
    sent,
    preview: active && chosen?.turn === turn ? chosen.take : null,
    held: chosen?.turn === turn && chosen.held,
    choose: (take, held = false) => setChosen({ turn, take, held }),
    heaps: move ? heapsAfter(view.first_heaps, view.moves.slice(0, at)) : playback.heaps,
    review: move ? { at, move, better } : null,
    goTo,
    why,
    toggleWhy,
  };
}
