import { useId, useRef, useState } from "preact/hooks";
import type { Point } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import type { GoController } from "../controller";
import { type Coords, colorAt, pointAt, shifted } from "../rules/points";
import { chainAt } from "../rules/position";
import { t } from "../text";
import { Diagram, type Picture } from "./diagram";
import { ARROW_KEYS, locate } from "./grid";

/** A finger that moves fewer pixels than this has tapped. */
const TAP_SLOP = 10;

const STEPS: Record<string, Coords> = {
  ...ARROW_KEYS,
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};

type Press = Coords & { finger: boolean; aimed: Point | null; dragged: boolean };

function previewOf(controller: GoController, pointed: Point | null): Picture["preview"] {
  const { color, sent, aimed, view } = controller;
  if (!color || controller.lookingAt !== null) return null;
  if (sent?.at) return { at: sent.at, color, look: "sent" };
  if (aimed) return { at: aimed, color, look: "aimed" };
  const free = pointed && pointed !== controller.refused && !colorAt(view.board, pointed);
  return free && controller.canPlay ? { at: pointed, color, look: "ghost" } : null;
}

/** The board that is played on, by mouse, finger or keyboard. */
export function Board({ controller }: { controller: GoController }) {
  const { size, dead, score, corrections } = controller.view;
  const { board, last } = controller.shown;
  const counted = controller.lookingAt === null ? score : null;
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const press = useRef<Press | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);

  const measure = (event: MouseEvent) => locate(event, element.current, size);

  const onPointerDown = (event: PointerEvent) => {
    const { aimed, canPlay } = controller;
    const finger = event.pointerType !== "mouse";
    press.current = { x: event.clientX, y: event.clientY, finger, aimed, dragged: false };
    // A tap that only aims is meant to be followed at once, by a drag or by the tap that plays.
    const onlyAims = finger && canPlay && measure(event).at !== aimed;
    element.current?.toggleAttribute("data-repeatable", onlyAims);
    setCursor(null);
  };

  const onPointerMove = (event: PointerEvent) => {
    const { at, step } = measure(event);
    if (event.pointerType === "mouse") return setHovered(at);
    const from = press.current;
    if (!from?.aimed || !event.isPrimary || event.buttons === 0) return;
    // The stone moves as the finger does, from wherever that is, so the finger need not hide it.
    const [x, y] = [event.clientX - from.x, event.clientY - from.y];
    from.dragged ||= Math.hypot(x, y) > TAP_SLOP;
    const to = shifted(from.aimed, { x: Math.round(x / step), y: Math.round(y / step) }, size);
    if (from.dragged && to !== controller.aimed && !colorAt(board, to)) controller.aim(to);
  };

  const onClick = (event: MouseEvent) => {
    const from = press.current;
    press.current = null;
    // The system's double click can be slower than the tap guard.
    if (event.detail > 1 && !from?.finger) return;
    const { at } = measure(event);
    // A screen reader's click comes with no press, at the board's middle: it must not play there.
    if (at && !from?.dragged) controller.choose(at, from?.finger ?? true);
  };

  const moveCursor = (at: Point) => {
    setCursor(at);
    setHovered(null);
    const stone = colorAt(board, at);
    const point = t.board.point(at, stone, !!counted && dead.includes(at));
    const owner = counted && !stone && t.count.owner(colorAt(counted.territory, at));
    announce(owner ? `${point} ${owner}` : point);
  };
  const middle = Math.floor(size / 2);
  const start = last ?? pointAt({ x: middle, y: middle }, size);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) moveCursor(cursor ? shifted(cursor, step, size) : start);
    else if (event.key === "Escape") controller.aim(null);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!cursor) moveCursor(start);
    else if (!event.repeat) controller.choose(cursor);
    event.preventDefault();
  };

  const pointed = hovered ?? cursor;
  const preview = previewOf(controller, pointed);
  const outlined = controller.canMark && pointed ? chainAt(board, pointed) : [];
  return (
    <div
      ref={element}
      class="go-board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is played from the keyboard
      tabIndex={0}
      aria-label={t.board.label(size)}
      aria-describedby={id}
      data-pointing={preview?.look === "ghost" || outlined.length > 0}
      data-past={controller.lookingAt !== null}
      data-aiming={controller.aimed !== null}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setHovered(null)}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && moveCursor(start)}
      onBlur={() => setCursor(null)}
    >
      <Diagram
        coordinates
        board={board}
        last={counted ? null : last}
        dead={counted ? dead : undefined}
        territory={counted?.territory}
        corrections={counted ? corrections : undefined}
        uncounted={counted ? controller.uncounted.value : undefined}
        preview={preview}
        outlined={outlined}
        cursor={cursor}
        refused={controller.refused}
      />
      <p id={id} hidden>
        {t.board.keys}
      </p>
    </div>
  );
}
