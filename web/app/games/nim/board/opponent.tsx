import { useEffect } from "preact/hooks";
import type { NimView } from "../../../protocol";
import { speak, stopSpeaking } from "../../../shell/speech";
import { aloud } from "../audio-settings";
import type { Playback } from "../playback";
import { analyze } from "../rules/analysis";
import { heapsAfter } from "../rules/position";
import { t } from "../text";

const HANDFUL = 6;

/**
 * The computer's possible remarks. They reveal who is winning only in a game that is already marked
 * as hinted.
 */
function remarks(view: NimView, { stage, moves, heaps }: Playback): string[] {
  const { says } = t;
  if (stage === "finished") {
    if (view.winner === "player") return says.beaten;
    return heaps.some(Boolean) ? says.spared : says.won;
  }
  const upTo = moves.slice(0, moves.map(({ by }) => by).lastIndexOf("computer") + 1);
  const last = upTo.at(-1);
  if (!last || upTo.length < 2) return [says.hello[view.level]];
  const left = heapsAfter(view.first_heaps, upTo);
  if (view.hinted) return analyze(view, left).moverWins ? says.worried : says.confident;
  if (left[last.heap] === 0) return says.cleared;
  if (last.count >= HANDFUL) return says.handful;
  return last.count === 1 ? says.single : says.moved;
}

const MOUTHS = {
  calm: "M15 27q5 3 10 0",
  busy: "M17 28h6",
  glad: "M14 25q6 8 12 0z",
  sad: "M15 29q5-4 10 0",
};

/** The computer's face, and what it last said. */
export function Opponent({ view, playback }: { view: NimView; playback: Playback }) {
  const lines = remarks(view, playback);
  const turns = playback.moves.filter(({ by }) => by === "computer").length;
  const line = lines[(view.round + turns) % lines.length] ?? "";
  useEffect(() => {
    if (!aloud.value) return;
    speak(line);
    return stopSpeaking;
  }, [line, aloud.value]);
  const ended = view.winner === "computer" ? "glad" : "sad";
  const mood =
    playback.stage === "finished" ? ended : playback.stage === "player" ? "calm" : "busy";
  return (
    <div class="nim-opponent" data-mood={mood}>
      <svg viewBox="0 0 40 40" role="img" aria-label={t.computer}>
        <path d="m20 0 3.5 3.5L20 7l-3.5-3.5z" fill="#dc3550" />
        <path d="M19 6h2v4h-2zM0 18h40v9H0z" fill="var(--brass-dark)" />
        <rect x="3" y="9" width="34" height="28" rx="9" fill="var(--brass)" />
        <rect x="7" y="13" width="26" height="20" rx="6" fill="var(--walnut)" />
        <g fill="none" stroke="var(--lamp)" stroke-linecap="round" stroke-linejoin="round">
          <path class="nim-eyes" d="M15 19v1.5M25 19v1.5" stroke-width="3" />
          <path d={MOUTHS[mood]} stroke-width="1.6" />
        </g>
      </svg>
      <p>{line}</p>
    </div>
  );
}
