import type { BingoView, Winner } from "../../../protocol";
import { ballsOf, HIDDEN } from "../rules/balls";
import { t } from "../text";
import { lettersWide } from "../typography/font-size";

/** A longer clue is set smaller, so that it does not hide the card on a phone. */
const SHORT_CLUE = 50;

interface Pair {
  clue: string;
  /** Null until it is revealed. */
  answer: string | null;
}

/** The clues so far, the latest first. Only the host has the `hidden` calls. */
export function calledPairs(view: BingoView, hidden: number[] = []): Pair[] {
  const { face } = ballsOf(view);
  const shown = view.calls.filter((ball) => ball !== HIDDEN);
  const calls = [...shown, ...hidden];
  const pair = (clue: string, call: number) => {
    const ball = calls[call];
    return { clue, answer: ball === undefined ? null : face(ball) };
  };
  return view.called_clues.map(pair).reverse();
}

export function Pairs({ pairs, label }: { pairs: Pair[]; label: string }) {
  return (
    <ul class="bingo-pairs" aria-label={label} translate={false}>
      {pairs.map(({ clue, answer }, place) => (
        <li key={pairs.length - place}>
          <bdi>{clue}</bdi> {answer !== null && <b dir="auto">{answer}</b>}
        </li>
      ))}
    </ul>
  );
}

/** Each clue of a win beside its answer. */
export function WinningClues({ view, winner }: { view: BingoView; winner: Winner }) {
  const { face } = ballsOf(view);
  const pairs = winner.clues?.map(({ ball, text }) => ({ clue: text, answer: face(ball) }));
  return pairs ? <Pairs pairs={pairs} label={t.clues.winning} /> : null;
}

/** The latest clue and, once it is revealed, its answer. */
export function LatestClue({ view }: { view: BingoView }) {
  const [latest] = calledPairs(view);
  return (
    <p
      class="bingo-clue"
      data-long={lettersWide(latest?.clue ?? "") > SHORT_CLUE || undefined}
      key={view.calls.length}
      translate={false}
    >
      <span class="visually-hidden">{t.clues.latest}</span>
      <bdi>{latest?.clue}</bdi> {latest?.answer && <b dir="auto">{latest.answer}</b>}
    </p>
  );
}
