import type { NimMove } from "../../protocol";
import type { Room } from "../../state/room";
import { useDraft } from "../../ui/draft";
import { useScopedState } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import type { Playback } from "./playback";
import { heapsAfter, type Take } from "./rules/position";
import { moverOf, ownSide } from "./rules/sides";
import { t } from "./text";

/** The UI state that the table and the coach share: the selected take and the review position. */
export interface Interaction {
  /** Whether this page may take stones now. */
  active: boolean;
  /** A take that the server has not answered yet. */
  sent: Take | null;
  /** The take that is lit and judged: the one pointed at, or else the chosen one. */
  preview: Take | null;
  /** The take that waits for the confirm button, after a tap or a hint. */
  chosen: Take | null;
  choose(take: Take | null): void;
  /** Follows the mouse or the keyboard's focus, and leaves the chosen take as it is. */
  point(take: Take | null): void;
  /** The heaps on the table: the game's, or those looked back at. */
  heaps: number[];
  /** When reviewing a finished game: the number of moves shown, and the move that was made next. */
  review: { at: number; move: NimMove; better: Take | null } | null;
  goTo(at: number): void;
  why: boolean;
  toggleWhy(): Promise<void>;
}

export function useInteraction(room: Room<"nim">, playback: Playback): Interaction {
  const view = room.view.value;
  const { round, lesson } = view;
  const finished = playback.stage === "finished";
  const sending = room.pending.value.find((action) => action.kind === "take");
  const isTurn = playback.stage === "player";
  const sent = isTurn && sending?.number === view.moves.length + 1 ? sending : null;
  const mayMove = view.shared_screen || ownSide(room) === moverOf(view);
  const active = room.you.value.role === "player" && isTurn && mayMove && !sent;

  const turn = `${round}:${view.moves.length}`;
  const [chosen, setChosen] = useScopedState<Take | null>(turn, null);
  const [pointed, point] = useScopedState<Take | null>(turn, null);
  // These outlast a reload. Each names its round, so that it lapses when the next one starts.
  const [looked, look] = useDraft(`nim.review.${room.code}`, { round: 0, at: 0 });
  const [explained, explain] = useDraft(`nim.why.${room.code}`, 0);

  const at = finished && looked.round === round ? looked.at : view.moves.length;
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
    preview: active ? (pointed ?? chosen) : null,
    chosen: active ? chosen : null,
    choose: (take) => {
      setChosen(take);
      point(null);
    },
    point,
    heaps: move ? heapsAfter(view.first_heaps, view.moves.slice(0, at)) : playback.heaps,
    review: move ? { at, move, better } : null,
    goTo,
    why,
    toggleWhy,
  };
}
