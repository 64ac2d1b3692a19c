import { type Note, play, sounds } from "../../browser/sound";
import type { Event, GoEvent, GoView } from "../../protocol";
import { announce } from "../../shell/announcer";
import { toast } from "../../ui/toast";
import type { GoController } from "./controller";
import { reportIfCancelled } from "./prompt/rematch";
import { winnerOf } from "./rules/outcome";
import { COLORS, other, stonesOf } from "./rules/points";
import { t } from "./text";
import { howToCount, leadInWords, nameOf, resultInWords } from "./text/result";

const MAX_RATTLES = 5;
const PASS: Note[] = [{ hz: 440, length: 0.4, volume: 0.1 }];
const QUESTION: Note[] = [523, 698].map((hz, i) => ({ hz, at: i * 0.1, volume: 0.1 }));

/** The sound of a stone, at a slightly random pitch, followed by a rattle for captured stones. */
function stoneSound(captured: number): Note[] {
  const pitch = 0.94 + Math.random() * 0.12;
  const rattles = Array.from({ length: Math.min(captured, MAX_RATTLES) }, (_, i): Note => {
    const hz = 3600 + Math.random() * 1400;
    return { wave: "noise", hz, at: 0.2 + i * 0.06, length: 0.04, volume: 0.5 };
  });
  return [
    { wave: "noise", hz: 2600 * pitch, length: 0.045, volume: 0.9 },
    { wave: "noise", hz: 900 * pitch, length: 0.09, volume: 0.7 },
    { hz: 310 * pitch, length: 0.08, volume: 0.2 },
    ...rattles,
  ];
}

function onMove({ color, at, captured }: GoEvent & { kind: "played" }, view: GoView): void {
  play(at ? stoneSound(captured.length) : PASS);
  announce(at ? t.play.played(color, at, captured.length) : t.play.passed(nameOf(view, color)));
}

function onPhase(before: GoView, { view, color, ownColor }: GoController): void {
  if (view.cancelled) return;
  if (view.result) {
    const lost = ownColor !== null && winnerOf(view.result) === other(ownColor);
    play(lost ? sounds.loss : sounds.win);
    announce(resultInWords(view.result));
  } else if (view.phase === "scoring") {
    play(QUESTION);
    announce(t.count.begun(color ? howToCount(view) : t.count.watching));
  } else if (before.phase === "scoring") toast(t.count.resumed);
  else if (view.phase === "waiting") announce(t.free.done);
  else play(sounds.start);
}

/** A free handicap stone is no move, so it shows only as a change of the first board. */
function onPlacement(before: GoView, view: GoView): void {
  const had = stonesOf(before.first_board).map(({ at }) => at);
  const placed = stonesOf(view.first_board).find(({ at }) => !had.includes(at));
  if (!placed) return void toast(t.undo.done(0));
  play(stoneSound(0));
  announce(t.play.played("black", placed.at, 0));
}

function ask(question: string): void {
  play(QUESTION);
  announce(question);
}

function onPause(before: GoView, { view, color }: GoController): void {
  const { pause } = t;
  if (view.paused) ask(pause.paused);
  else if (before.paused) {
    play(sounds.start);
    toast(pause.ended);
  } else if (view.pause_request) {
    if (view.pause_request !== color) ask(pause.asking(nameOf(view, view.pause_request)));
  } else if (before.pause_request === color) toast(pause.dropped);
}

function onChange(before: GoView, view: GoView, controller: GoController): void {
  const undone = before.moves.length - view.moves.length;
  if (undone > 0 || view.phase !== before.phase) controller.lookAt(null);
  if (undone > 0) toast(t.undo.done(undone));
  else if (view.phase !== before.phase) onPhase(before, controller);
  else if (view.to_place !== before.to_place) onPlacement(before, view);
  else if (view.paused !== before.paused || view.pause_request !== before.pause_request) {
    onPause(before, controller);
  } else if (view.rematch && !before.rematch) {
    if (view.rematch.by !== controller.color) ask(t.rematch.offered(nameOf(view, view.rematch.by)));
  } else if (before.rematch && !view.rematch) {
    const isNews = controller.ownColor && !controller.isSending("cancel_rematch");
    if (isNews) void reportIfCancelled(before.rematch.room);
  } else if (before.review && !view.review) controller.leaveReview();
  else if (view.undo_request && !before.undo_request && view.undo_request !== controller.color) {
    ask(t.undo.asking(nameOf(view, view.undo_request)));
  } else if (before.undo_request && !view.undo_request) {
    if (before.undo_request === controller.color) toast(t.undo.dropped);
  } else if (view.score && `${view.dead}` !== `${before.dead}`) {
    announce(t.count.marked(view.dead.length, leadInWords(view.score.result)));
  } else if (
    view.score &&
    JSON.stringify(view.corrections) !== JSON.stringify(before.corrections)
  ) {
    announce(t.count.territoryChanged(leadInWords(view.score.result)));
  } else {
    const agreed = COLORS.find((color) => view.accepted[color] && !before.accepted[color]);
    if (agreed) announce(t.count.theyAccepted(nameOf(view, agreed)));
  }
}

/** Plays a sound and makes a screen reader announcement for a live event. */
export function commentOn(event: Event, before: GoView, controller: GoController): void {
  if (event.kind === "played") onMove(event, controller.view);
  else if (event.kind === "changed") onChange(before, controller.view, controller);
}
