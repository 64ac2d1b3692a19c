import { setSizeVariables, watchSize } from "../../../browser/element-size";
import type { BingoView } from "../../../protocol";
import { language } from "../../../text/catalogue";
import { Panel } from "../../../ui/panel";
import { type Balls, ballsOf, calledBalls } from "../rules/balls";
import { t } from "../text";
import { Ball } from "./ball";
import { calledPairs, Pairs } from "./clues";

/** Of a longer list of words, only those called are shown. */
export const MAX_LISTED = 60;
/** From this width, a letter's balls take one row. */
const WIDE_PX = 512;

/** In the order of the alphabet, to look a word up in. */
export function alphabetical(words: readonly number[], balls: Balls): number[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...words].sort((a, b) => compare(balls.face(a), balls.face(b)));
}

function measureBoard(board: HTMLElement | null) {
  if (!board) return;
  return watchSize(board, (width, height) => {
    board.toggleAttribute("data-wide", width >= WIDE_PX);
    setSizeVariables(board, width, height);
  });
}

function WordBoard({ view }: { view: BingoView }) {
  const balls = ballsOf(view);
  const called = new Set(view.calls);
  const shown = alphabetical(balls.count > MAX_LISTED ? view.calls : balls.all, balls);
  const label = t.board.called(shown.filter((ball) => called.has(ball)).map(balls.face));
  if (view.pictures.length > 0)
    return (
      <div class="bingo-words bingo-called-pictures" role="img" aria-label={label}>
        {view.calls.map((ball) => (
          <Ball key={ball} ball={ball} balls={balls} />
        ))}
      </div>
    );
  return (
    <div class="bingo-words" role="img" aria-label={label} translate={false}>
      {shown.map((ball) => (
        <bdi
          key={ball}
          data-column={balls.colour(ball)}
          data-called={called.has(ball) || undefined}
          data-latest={ball === view.calls.at(-1) || undefined}
        >
          {balls.face(ball)}
        </bdi>
      ))}
    </div>
  );
}

/**
 * Every ball, with those called lit. A screen reader hears only the called ones, a letter at a
 * time.
 */
export function Board({ view }: { view: BingoView }) {
  if (view.variant === "words") return <WordBoard view={view} />;
  const called = new Set(calledBalls(view));
  const latest = view.calls.at(-1);
  const { columns, all, colour, skipped } = ballsOf(view);
  const runs = view.variant === "75" ? columns : [{ letter: "", colour: 0, balls: all }];
  return (
    <div ref={measureBoard} class="bingo-board" data-variant={view.variant} translate={false}>
      {runs.map(({ letter, balls }, column) => {
        const lit = balls.filter((ball) => called.has(ball)).map(String);
        const label = letter ? t.board.column(letter, lit) : t.board.called(lit);
        return (
          <div key={letter} data-column={column} role="img" aria-label={label}>
            {letter && <b>{letter}</b>}
            {balls.map((ball) => (
              <span
                key={ball}
                data-column={colour(ball)}
                data-called={called.has(ball) || undefined}
                data-latest={ball === latest || undefined}
                data-wild={view.wild_balls.includes(ball) || undefined}
                data-skipped={skipped.has(ball) || undefined}
              >
                {skipped.has(ball) ? "–" : ball}
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** The panel of calls so far. `hidden` has the unrevealed answers, which only the host gets. */
export function Calls({ view, hidden }: { view: BingoView; hidden?: number[] }) {
  const balls = ballsOf(view);
  const count = <span class="badge">{t.board.count(view.calls.length, balls.count)}</span>;
  if (view.caller === "none") return null;
  if (view.has_clues)
    return (
      <Panel title={t.clues.title} aside={count}>
        <Pairs pairs={calledPairs(view, hidden)} label={t.clues.title} />
      </Panel>
    );
  return (
    <Panel title={t.board.title} aside={count}>
      <Board view={view} />
      <details>
        <summary>{t.board.order}</summary>
        {view.calls.length === 0 && <p class="hint">{t.board.none}</p>}
        <ol class="bingo-order" data-variant={view.variant} aria-label={t.board.order}>
          {view.calls.map((ball) => (
            <li key={ball} data-column={balls.colour(ball)}>
              {balls.name(ball)}
            </li>
          ))}
        </ol>
      </details>
    </Panel>
  );
}
