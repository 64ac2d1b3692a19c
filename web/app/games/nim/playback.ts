import { useEffect, useState } from "preact/hooks";
import type { NimMove, NimView } from "../../protocol";
import { heapsAfter } from "./rules/position";
import { isForTwo } from "./rules/sides";

const THINKING_MS = 650;
const HIGHLIGHT_MS = 800;

/** The game as far as the page has shown it. */
export interface Playback {
  moves: NimMove[];
  heaps: number[];
  /** At "player" a person is to move. */
  stage: "player" | "thinking" | "reaching" | "finished";
  /** The computer's move, while its stones are lit but not yet gone. */
  highlighted: NimMove | null;
}

/**
 * The computer's reply arrives together with the player's move. This holds it back, lights its
 * stones, and only then takes them. What was played before the page opened is shown at once,
 * but for an opening move by the computer.
 */
export function usePlayback(view: NimView): Playback {
  const now = `${view.round}:${view.moves.length}`;
  const [played, setPlayed] = useState(view.moves.length === 1 ? "" : now);
  const [lit, setLit] = useState("");
  const last = view.moves.at(-1);
  const held = !isForTwo(view) && last?.by === "computer" && played !== now ? last : null;
  const holding = held !== null;

  useEffect(() => {
    if (!holding) return;
    const timers = [
      setTimeout(() => setLit(now), THINKING_MS),
      setTimeout(() => setPlayed(now), THINKING_MS + HIGHLIGHT_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [now, holding]);

  if (held) {
    const moves = view.moves.slice(0, -1);
    const highlighted = lit === now ? held : null;
    return {
      moves,
      heaps: heapsAfter(view.first_heaps, moves),
      stage: highlighted ? "reaching" : "thinking",
      highlighted,
    };
  }
  // The player's move can be here a moment before the reply, or the result, that follows it.
  const awaitsReply = !isForTwo(view) && last?.by === "player";
  const awaiting = awaitsReply || view.heaps.every((size) => size === 0);
  const stage = view.phase === "finished" ? "finished" : awaiting ? "thinking" : "player";
  return { moves: view.moves, heaps: view.heaps, stage, highlighted: null };
}
