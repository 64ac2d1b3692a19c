import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BingoView, Winner } from "../../protocol";
import { Panel } from "../../ui/panel";
import { Ball, BallWord } from "./ball";
import { ballsOf, FREE } from "./balls";
import { CardFace } from "./card";
import { type BingoRoom, patternOf } from "./state";
import { t } from "./text";

/** A crowd may share a prize: this many are named and shown, and the rest counted. */
const MAX_SHOWN = 4;
const CONFETTI = 60;

export function whoWon(winners: Winner[]): string {
  const people = new Map(winners.map((winner) => [winner.player ?? winner.card, winner.name]));
  const names = [...people.values()].slice(0, MAX_SHOWN);
  return t.win.names(names, people.size - names.length);
}

const how = (view: BingoView, winner: Winner) =>
  t.win.how(t.patterns[patternOf(view, winner.prize)].name, winner.calls);

function WinningCard({ view, winner }: { view: BingoView; winner: Winner }) {
  return (
    <div class="bingo-card won">
      <CardFace
        label={t.win.card(winner.name, winner.card)}
        rows={winner.rows}
        balls={ballsOf(view)}
        marks={new Set([FREE, ...view.calls.slice(0, winner.calls)])}
        winning={winner.mask}
      />
      <div class="bingo-card-foot">
        <span>{t.hand.card(winner.card)}</span>
        <bdi>{winner.name}</bdi>
      </div>
    </div>
  );
}

function Confetti() {
  return (
    <div class="bingo-confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i
          key={i}
          data-column={i % 5}
          style={{
            left: `${(i * 61.8) % 100}%`,
            animationDelay: `${(i * 277) % 1500}ms`,
            animationDuration: `${2400 + ((i * 431) % 1600)}ms`,
            "--drift": `${((i * 53) % 160) - 80}px`,
          }}
        />
      ))}
    </div>
  );
}

/** The end of a round. `children` say what comes next. */
export function Celebration({ room, children }: { room: BingoRoom; children: ComponentChildren }) {
  const view = room.view.value;
  const winners = view.winners.filter(({ prize }) => prize === view.prize);
  const [first] = winners;
  const mine = winners.some(({ player }) => player === room.player.value);
  const last = view.calls.at(-1);
  const heading = useRef<HTMLHeadingElement>(null);
  // The win takes away the button that had the focus; someone writing in the chat is left alone.
  useLayoutEffect(() => {
    if (document.activeElement instanceof HTMLInputElement) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class="bingo-celebration">
      {first && <Confetti />}
      <div class="bingo-cheer">
        {first && <BallWord word={t.word} />}
        <h2 ref={heading} tabIndex={-1}>
          {mine ? t.win.you : first ? whoWon(winners) : t.win.nobody}
        </h2>
        {mine && winners.length > 1 && <p>{whoWon(winners)}</p>}
        {first && last !== undefined && (
          <p class="bingo-last">
            <Ball ball={last} balls={ballsOf(view)} /> {how(view, first)}
          </p>
        )}
      </div>
      <div class="bingo-winning-cards">
        {winners.slice(0, MAX_SHOWN).map((winner) => (
          <WinningCard key={winner.card} view={view} winner={winner} />
        ))}
      </div>
      <div class="bingo-after">{children}</div>
    </div>
  );
}

/** The prizes of this round that the celebration is not showing. */
export function WonSoFar({ view }: { view: BingoView }) {
  const prizes = view.prizes.flatMap((_, prize) => {
    const winners = view.winners.filter((winner) => winner.prize === prize);
    const celebrated = view.phase === "finished" && prize === view.prize;
    return winners[0] && !celebrated ? { first: winners[0], winners } : [];
  });
  if (prizes.length === 0) return null;
  return (
    <Panel title={t.win.soFar}>
      {prizes.map(({ first, winners }) => (
        <details key={first.prize} open={first === prizes.at(-1)?.first}>
          <summary>
            {whoWon(winners)} {how(view, first)}
          </summary>
          <div class="bingo-winning-cards">
            {winners.slice(0, MAX_SHOWN).map((winner) => (
              <WinningCard key={winner.card} view={view} winner={winner} />
            ))}
          </div>
        </details>
      ))}
    </Panel>
  );
}
