import type { BingoView } from "../../protocol";
import { Panel } from "../../ui/panel";
import { ballsOf } from "./balls";
import { t } from "./text";

/** Every ball, with those called lit. A screen reader hears only the called ones, a letter at a time. */
export function Board({ view }: { view: BingoView }) {
  const called = new Set(view.calls);
  const latest = view.calls.at(-1);
  return (
    <div class="bingo-board" translate={false}>
      {ballsOf(view).columns.map(({ letter, balls }, column) => (
        <div
          key={letter}
          data-column={column}
          role="img"
          aria-label={t.board.column(letter, balls.filter((ball) => called.has(ball)).map(String))}
        >
          <b>{letter}</b>
          {balls.map((ball) => (
            <span
              key={ball}
              data-called={called.has(ball) || undefined}
              data-latest={ball === latest || undefined}
            >
              {ball}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Calls({ view }: { view: BingoView }) {
  const balls = ballsOf(view);
  const count = <span class="badge">{t.board.count(view.calls.length, balls.count)}</span>;
  return (
    <Panel title={t.board.title} aside={count}>
      <Board view={view} />
      <details>
        <summary>{t.board.order}</summary>
        {view.calls.length === 0 && <p class="hint">{t.board.none}</p>}
        <ol class="bingo-order" aria-label={t.board.order}>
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
