import { useEffect, useRef } from "preact/hooks";
import { type Note, play, sounds } from "../../browser/sound";
import type { NimMove, NimView } from "../../protocol";
import { announce } from "../../shell/announcer";
import type { Playback } from "./playback";
import { letterOf } from "./position";
import { t } from "./text";

/** The most clinks to play for one move. */
const MAX_CLINKS = 6;

export function describe(view: NimView, { by, heap, count }: NimMove, mine: boolean): string {
  const letter = letterOf(view, heap);
  if (by === "computer") return t.took(t.theComputer, count, letter);
  return mine ? t.youTook(count, letter) : t.took(view.player.name, count, letter);
}

export function heapsInWords(view: NimView, heaps: number[]): string {
  return heaps.map((size, i) => t.holding(t.heap(letterOf(view, i)), size)).join(", ");
}

/** Where the game stands, and what led there. `mine` is false for a watcher. */
export function commentary(view: NimView, playback: Playback, mine: boolean) {
  const { name } = view.player;
  const last = playback.moves.at(-1);
  const detail = last ? describe(view, last, mine) : t.rules[view.last_stone];
  if (playback.highlighted) return { headline: t.taking(playback.highlighted.count), detail };
  if (playback.stage === "thinking") return { headline: t.thinking, detail };
  if (playback.stage === "player") return { headline: mine ? t.yourTurn : t.turnOf(name), detail };

  const headline = view.winner === "computer" ? t.computerWins : mine ? t.youWin : t.wins(name);
  if (playback.heaps.some(Boolean))
    return { headline, detail: mine ? t.youGaveUp : t.gaveUp(name) };
  if (last?.by === "computer") return { headline, detail: t.tookLast(t.theComputer) };
  return { headline, detail: mine ? t.youTookLast : t.tookLast(name) };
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
export function useCommentary(view: NimView, playback: Playback, mine: boolean): void {
  const finished = playback.stage === "finished";
  const count = playback.moves.length;
  const before = useRef({ round: count || finished ? view.round : 0, count, finished });
  useEffect(() => {
    const was = before.current;
    before.current = { round: view.round, count, finished };
    const { headline, detail } = commentary(view, playback, mine);
    const last = playback.moves.at(-1);
    const heaps = heapsInWords(view, playback.heaps);
    if (was.round !== view.round) {
      play(sounds.start);
      announce(`${heaps}. ${headline}`);
    } else if (last && count !== was.count) {
      play(clinks(last));
      const position = playback.stage === "player" ? ` ${heaps}. ${headline}` : "";
      announce(describe(view, last, mine) + position);
    }
    if (finished && !was.finished) {
      play(view.winner === "player" ? sounds.win : sounds.loss);
      announce(`${detail} ${headline}`);
    }
  }, [view.round, count, finished]);
}
