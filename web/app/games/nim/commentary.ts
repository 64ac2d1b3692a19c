import { useEffect, useRef } from "preact/hooks";
import { type Note, play, sounds } from "../../browser/sound";
import type { NimMove, NimView, Side } from "../../protocol";
import { announce } from "../../shell/announcer";
import type { Playback } from "./playback";
import { hasPassed } from "./rules/challenges";
import { letterOf } from "./rules/position";
import { isForTwo, moverOf, nameOf, otherSide } from "./rules/sides";
import { t } from "./text";

/** The most clinks to play for one move. */
const MAX_CLINKS = 6;

/** `me` is the side that is called "you", if any. */
export function describe(view: NimView, { by, heap, count }: NimMove, me: Side | null): string {
  const letter = letterOf(view, heap);
  if (by === me) return t.youTook(count, letter);
  return t.took(nameOf(view, by) ?? t.theComputer, count, letter);
}

export function heapsInWords(view: NimView, heaps: number[]): string {
  return heaps.map((size, i) => t.holding(t.heap(letterOf(view, i)), size)).join(", ");
}

/** Where the game stands, and what led there. */
export function commentary(view: NimView, playback: Playback, me: Side | null) {
  const named = (side: Side) => nameOf(view, side) ?? t.theComputer;
  const last = playback.moves.at(-1);
  const detail = last ? describe(view, last, me) : t.rules[view.last_stone];
  if (playback.highlighted) return { headline: t.taking(playback.highlighted.count), detail };
  if (playback.stage === "player") {
    const mover = moverOf(view);
    return { headline: mover === me ? t.yourTurn : t.turnOf(named(mover)), detail };
  }
  if (playback.stage !== "finished" || !view.winner) {
    return { headline: isForTwo(view) ? t.sending : t.thinking, detail };
  }

  const headline = resultOf(view, view.winner, me);
  if (!last || playback.heaps.some(Boolean)) {
    const loser = otherSide(view.winner);
    return { headline, detail: loser === me ? t.youGaveUp : t.gaveUp(named(loser)) };
  }
  return { headline, detail: last.by === me ? t.youTookLast : t.tookLast(named(last.by)) };
}

function resultOf(view: NimView, winner: Side, me: Side | null): string {
  if (winner === me) return hasPassed(view) ? t.ladder.passed : t.youWin;
  const name = nameOf(view, winner);
  return name ? t.wins(name) : t.computerWins;
}

function clinks({ by, count }: NimMove): Note[] {
  const pitch = by === "player" ? 1568 : 1175;
  return Array.from({ length: Math.min(count, MAX_CLINKS) }, (_, i) => ({
    hz: pitch * 2 ** (i / 6),
    at: i * 0.055,
    volume: 0.07,
  }));
}

/** Plays and announces each move when playback shows it, which is later than it arrives. */
export function useCommentary(view: NimView, playback: Playback, me: Side | null): void {
  const finished = playback.stage === "finished";
  const count = playback.moves.length;
  const before = useRef({ round: count || finished ? view.round : 0, count, finished });
  useEffect(() => {
    const was = before.current;
    before.current = { round: view.round, count, finished };
    const { headline, detail } = commentary(view, playback, me);
    const last = playback.moves.at(-1);
    const heaps = heapsInWords(view, playback.heaps);
    if (was.round !== view.round) {
      play(sounds.start);
      announce(`${heaps}. ${headline}`);
    } else if (last && count !== was.count) {
      play(clinks(last));
      const position = playback.stage === "player" ? ` ${heaps}. ${headline}` : "";
      announce(describe(view, last, me) + position);
    }
    if (finished && !was.finished) {
      const isCheered = me ? view.winner === me : isForTwo(view) || view.winner === "player";
      play(isCheered ? sounds.win : sounds.loss);
      announce(`${detail} ${headline}`);
    }
  }, [view.round, count, finished]);
}
