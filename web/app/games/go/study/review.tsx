import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Board, Color, GoView, Move, Point } from "../../../protocol";
import { useEvents } from "../../../room/events";
import { announce } from "../../../shell/announcer";
import type { Room } from "../../../state/room";
import { Button } from "../../../ui/button";
import { useTitle } from "../../../ui/title";
import { toast } from "../../../ui/toast";
import { StoneIcon } from "../board/stone";
import { Chat } from "../chat";
import { showBoard, useWholeBoard } from "../landscape";
import { COLORS, colorAt, other } from "../points";
import { replay } from "../position";
import { nameOf, resultInWords } from "../result";
import { words } from "../text";
import { useFocusOnMount } from "./focus";
import { type Place, ReviewController } from "./review-controller";
import { moveInWords, placeInWords, Stepper } from "./stepper";
import { StudyBoard } from "./study-board";
import { t } from "./text";

/** Debounces screen reader announcements while stepping quickly. */
const ANNOUNCE_DELAY_MS = 250;

/** The tried moves with their colours, and whose turn follows them. */
function coloured(view: GoView, { from, line }: Place): { tried: Move[]; toPlay: Color } {
  const first = view.moves[from]?.color ?? view.to_play;
  const turn = (index: number) => (index % 2 === 0 ? first : other(first));
  return {
    tried: line.map((at, index) => ({ color: turn(index), at })),
    toPlay: turn(line.length),
  };
}

/** The number of each tried stone that is still on the board. */
function numbered(board: Board, tried: Move[]): Map<Point, number> {
  const numbers = new Map<Point, number>();
  tried.forEach(({ at }, index) => {
    if (at && colorAt(board, at)) numbers.set(at, index + 1);
  });
  return numbers;
}

function TriedMoves({ tried }: { tried: Move[] }) {
  return (
    <ol class="study-tried" aria-label={t.review.tried}>
      {tried.map(({ color, at }, index) => (
        <li key={index}>
          <small>{index + 1}</small> <StoneIcon color={color} /> {at ?? t.review.passed}
        </li>
      ))}
    </ol>
  );
}

/** The shared review board after a game. Both players control it, and watchers follow. */
export default function Review({ room, onLeave }: { room: Room<"go">; onLeave(): void }) {
  const view = room.view.value;
  const { moves, review, result } = view;
  const you = room.you.value;
  const canControl = you.role !== "watcher";
  const controller = useMemo(() => new ReviewController(room), [room]);
  const { place } = controller;
  const { from } = place;

  const played = useMemo(() => replay(view.first_board, moves), [view.first_board, moves]);
  const { tried, toPlay } = coloured(view, place);
  const trying = tried.length > 0;
  const board = useMemo(
    () => replay(played[from]?.board ?? view.board, tried).at(-1)?.board ?? view.board,
    [played, from, JSON.stringify(tried)],
  );

  const where = placeInWords(from, moves.length, moves[from - 1]);
  const newest = tried.at(-1);
  const said = newest ? t.review.said(tried.length, moveInWords(newest)) : where;
  useEffect(() => {
    const timer = setTimeout(() => announce(said), ANNOUNCE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [said]);
  useTitle(`${t.review.title} · ${words.heading(view.size)}`);

  const title = useFocusOnMount<HTMLHeadingElement>();
  useEffect(showBoard, []);
  useWholeBoard(true);
  useLayoutEffect(() => () => controller.dropPending(), [controller]);
  useEvents(room, (_, before) => {
    if (!before.review || room.view.peek().review) return;
    controller.dropPending();
    toast(t.review.ended);
  });

  const leave = () => {
    onLeave();
    // At a shared screen no other player is left to go on with it.
    if (canControl && view.shared_screen) void controller.end();
  };
  const mine = canControl && (controller.ahead || view.shared_screen || review?.by === you.color);
  const controlLabel = mine
    ? t.review.shownByYou
    : review && t.review.shownBy(nameOf(view, review.by));
  const here = room.presence.value?.here;
  const isAway = (color: Color) => {
    const person = view.players[color];
    return person && here && !here.includes(person.player);
  };

  return (
    <div class="study-review" data-trying={trying} style={{ "--lines": `${view.size}` }}>
      <div class="study-top">
        <div class="row spread">
          <h1 ref={title} tabIndex={-1}>
            {t.review.title}
          </h1>
          <Button size="small" icon="back" onClick={leave}>
            {t.review.leave}
          </Button>
        </div>
        <p class="study-names">
          {COLORS.map((color) => (
            <span key={color}>
              <StoneIcon color={color} /> {nameOf(view, color)}
              {isAway(color) && <small> {words.seat.away}</small>}
            </span>
          ))}
          {result && <span class="muted">{resultInWords(result)}</span>}
        </p>
      </div>
      <div class="study-stage">
        <StudyBoard
          board={board}
          last={trying ? null : moves[from - 1]?.at}
          numbers={trying ? numbered(board, tried) : undefined}
          ghost={canControl ? toPlay : null}
          onChoose={canControl ? (at) => colorAt(board, at) || controller.tryMove(at) : undefined}
        />
      </div>
      <div class="study-side">
        <section class="panel study-controls">
          <div>
            <div class="row spread study-state">
              <h2>{trying ? t.review.trying : t.review.record}</h2>
              {controlLabel && !view.shared_screen && <span class="badge">{controlLabel}</span>}
            </div>
            <p class="study-place">{trying ? t.review.branch(from) : where}</p>
          </div>
          {canControl && (
            <Stepper
              at={from}
              last={moves.length}
              said={said}
              canGoBack={trying || from > 0}
              canGoOn={!trying && from < moves.length}
              onStep={(by) => controller.step(by)}
              onGo={(to) => controller.go(to)}
            />
          )}
          {canControl && trying && (
            <Button size="small" variant="brass" onClick={() => controller.go(from)}>
              {t.review.clear}
            </Button>
          )}
          {trying && <TriedMoves tried={tried} />}
          {canControl ? (
            <div class="study-turn">
              <StoneIcon color={toPlay} />
              <p class="hint">{t.review.howTo(words.colors[toPlay])}</p>
              <Button size="small" onClick={() => controller.tryMove(null)}>
                {t.review.pass}
              </Button>
            </div>
          ) : (
            <p class="hint">{t.review.following}</p>
          )}
        </section>
        <Chat room={room} />
      </div>
    </div>
  );
}
