import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BingoView, Winner } from "../../../protocol";
import { shownName } from "../../../text";
import { Panel } from "../../../ui/panel";
import { Ball, BallWord } from "../board/ball";
import { CardFace } from "../board/card";
import { WinningClues } from "../board/clues";
import { UpNext } from "../event/programme-list";
import { ballsOf, calledBalls, FREE } from "../rules/balls";
import { hasCell } from "../rules/cards";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { howWon, labelWon, MAX_SHOWN, nameOf, namesOf, paperName, whoWon, winnersOf } from "./wins";

const CONFETTI = 60;

export function WinningCard({ view, winner }: { view: BingoView; winner: Winner }) {
  // The calls do not have these if there is no caller, or the answers are hidden.
  const winning = winner.rows
    .flat()
    .flatMap((it, cell) => (it && hasCell(winner.mask, cell) ? it : []));
  return (
    <div class="bingo-card won">
      <CardFace
        label={t.win.card(nameOf(winner), winner.book ?? winner.card)}
        rows={winner.rows}
        balls={ballsOf(view)}
        marks={new Set([FREE, ...calledBalls(view, winner.calls), ...winning])}
        winning={winner.mask}
      />
      <div class="bingo-card-foot">
        <span>{winner.player === null ? paperName(winner) : t.hand.card(winner.card)}</span>
        <bdi>{shownName(winner)}</bdi>
      </div>
    </div>
  );
}

function WinningCards({ view, winners }: { view: BingoView; winners: Winner[] }) {
  return (
    <div class="bingo-winning-cards" data-variant={view.variant}>
      {winners.slice(0, MAX_SHOWN).map((winner) => (
        <Fragment key={winner.card}>
          <WinningCard view={view} winner={winner} />
          <WinningClues view={view} winner={winner} />
        </Fragment>
      ))}
      {winners.length > MAX_SHOWN && <p>{t.win.more(winners.length - MAX_SHOWN)}</p>}
    </div>
  );
}

export function Confetti() {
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
  const winners = winnersOf(view, view.prize);
  const latest = winners.at(-1);
  const label = latest && labelWon(view, latest);
  const mine = winners.some(({ player }) => player === room.player.value);
  const last = latest && view.calls[latest.calls - 1];
  const heading = useRef<HTMLHeadingElement>(null);
  // The focused button is gone after a win, so focus the heading, unless the user is typing.
  useLayoutEffect(() => {
    if (document.activeElement instanceof HTMLInputElement) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class="bingo-celebration">
      {latest && <Confetti />}
      <div class="bingo-cheer">
        {latest && <BallWord word={t.word} />}
        <h2 ref={heading} tabIndex={-1}>
          {mine ? t.win.you : latest ? whoWon(winners) : t.win.nobody}
        </h2>
        {mine && namesOf(winners).length > 1 && <p>{whoWon(winners)}</p>}
        {latest && label && <bdi class="bingo-won-label">{label}</bdi>}
        {latest && (
          <p class="bingo-last">
            {last !== undefined && <Ball ball={last} balls={ballsOf(view)} />}{" "}
            {howWon(view, latest)}
          </p>
        )}
        <UpNext view={view} />
      </div>
      <WinningCards view={view} winners={winners} />
      <div class="bingo-after">{children}</div>
    </div>
  );
}

/** The prizes of this round that the celebration is not showing. */
export function WonSoFar({ view }: { view: BingoView }) {
  const prizes = view.prizes.flatMap((_, prize) => {
    const winners = winnersOf(view, prize);
    const celebrated = view.phase === "finished" && prize === view.prize;
    return winners[0] && !celebrated ? { first: winners[0], winners } : [];
  });
  if (prizes.length === 0) return null;
  return (
    <Panel title={t.win.soFar}>
      {prizes.map(({ first, winners }) => (
        <details key={first.prize} open={first === prizes.at(-1)?.first}>
          <summary>
            {whoWon(winners)} {howWon(view, first)}{" "}
            {labelWon(view, first) && (
              <bdi class="badge bingo-label-won">{labelWon(view, first)}</bdi>
            )}
          </summary>
          <WinningCards view={view} winners={winners} />
        </details>
      ))}
    </Panel>
  );
}
