import type { Color, Event, GoEvent, GoView } from "../../protocol";
import { announce } from "../../shell/announcer";
import { type Note, play, sounds } from "../../shell/sound";
import { toast } from "../../ui/toast";
import { COLORS, other } from "./points";
import { howToCount, leadInWords, nameOf, resultInWords, winnerOf } from "./result";
import type { Table } from "./table";
import { words } from "./text";

const MAX_RATTLES = 5;
const PASS: Note[] = [{ hz: 440, length: 0.4, volume: 0.1 }];
const QUESTION: Note[] = [523, 698].map((hz, i) => ({ hz, at: i * 0.1, volume: 0.1 }));

/** The stone's click over the board's hollow knock, never twice the same; then prisoners in the lid. */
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

function onMove({ color, at, captured }: GoEvent, view: GoView): void {
  play(at ? stoneSound(captured.length) : PASS);
  announce(
    at ? words.play.played(color, at, captured.length) : words.play.passed(nameOf(view, color)),
  );
}

function onPhase(before: GoView, view: GoView, me: Color | null): void {
  if (view.result) {
    const lost = me !== null && winnerOf(view.result) === other(me);
    play(lost ? sounds.loss : sounds.win);
    announce(resultInWords(view.result));
  } else if (view.phase === "scoring") {
    play(QUESTION);
    announce(`${words.count.title}. ${me ? howToCount(view) : words.count.watching}`);
  } else if (before.phase === "scoring") toast(words.count.resumed);
  else play(sounds.start);
}

function onChange(before: GoView, view: GoView, table: Table): void {
  const undone = before.moves.length - view.moves.length;
  if (undone > 0 || view.phase !== before.phase) table.lookAt(null);
  if (undone > 0) toast(words.undo.done(undone));
  else if (view.phase !== before.phase) onPhase(before, view, table.color);
  else if (view.undo_request && !before.undo_request && view.undo_request !== table.color) {
    play(QUESTION);
    announce(words.undo.asking(nameOf(view, view.undo_request)));
  } else if (before.undo_request && !view.undo_request) {
    if (before.undo_request === table.color) toast(words.undo.dropped);
  } else if (view.score && `${view.dead}` !== `${before.dead}`) {
    announce(words.count.marked(view.dead.length, leadInWords(view.score.result)));
  } else {
    const agreed = COLORS.find((color) => view.accepted[color] && !before.accepted[color]);
    if (agreed) announce(words.count.theyAccepted(nameOf(view, agreed)));
  }
}

/** Sounds each live event, and says it to a screen reader. */
export function commentOn(event: Event, before: GoView, table: Table): void {
  if (event.kind === "played") onMove(event, table.view);
  else if (event.kind === "changed") onChange(before, table.view, table);
}
