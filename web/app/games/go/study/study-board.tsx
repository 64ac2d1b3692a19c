import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Board, Color, Point } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import { Diagram } from "../board/diagram";
import { ARROW_KEYS, locate } from "../board/grid";
import { colorAt, coordsOf, onBoard, pointAt, shifted } from "../rules/points";
import { t as go } from "../text";
import { t } from "./text";

type Props = {
  board: Board;
  last?: Point | null;
  outlined?: Point[];
  /** The stone shown under the pointer. */
  ghost?: Color | null;
  /** Without it the board is only looked at. */
  onChoose?(at: Point): void;
  /** Layers over the board. */
  children?: ComponentChildren;
  /** What those layers show on a point, for a screen reader. */
  describe?(at: Point): string[];
};

/** The board for reviewing and editing. Unlike in a game, a tap needs no confirmation. */
export function StudyBoard(props: Props) {
  const { board, last, outlined, ghost, onChoose, children, describe } = props;
  const size = board.length;
  const id = useId();
  const pressed = useRef(false);
  const [hovered, setHovered] = useState<Point | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);

  const pointed = hovered ?? cursor;
  const free = pointed && onBoard(coordsOf(pointed, size), size) && !colorAt(board, pointed);
  const picture = (
    <>
      <Diagram
        coordinates
        board={board}
        last={last}
        outlined={outlined}
        cursor={cursor}
        preview={free && ghost ? { at: pointed, color: ghost, look: "ghost" } : null}
      />
      {children}
    </>
  );
  if (!onChoose) {
    return (
      <div class="study-board" role="img" aria-label={go.board.label(size)}>
        {picture}
      </div>
    );
  }

  const pointOf = (event: MouseEvent, element: Element) => locate(event, element, size).at;

  const moveCursor = (at: Point) => {
    setCursor(at);
    setHovered(null);
    const point = go.board.point(at, colorAt(board, at), false);
    announce([point, ...(describe?.(at) ?? [])].join(", "));
  };
  const middle = Math.floor(size / 2);
  const start = last ?? pointAt({ x: middle, y: middle }, size);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROW_KEYS[event.key];
    // With no cursor, as after a click, the arrows are left for stepping through the game.
    if (arrow && cursor) moveCursor(shifted(cursor, arrow, size));
    else if (event.key === "Escape" && cursor) setCursor(null);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!cursor) moveCursor(start);
    else if (!event.repeat) onChoose(cursor);
    event.preventDefault();
  };

  return (
    <div
      class="study-board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is used from the keyboard
      tabIndex={0}
      aria-label={go.board.label(size)}
      aria-describedby={id}
      onPointerDown={() => {
        pressed.current = true;
        setCursor(null);
      }}
      onPointerMove={(event) =>
        event.pointerType === "mouse" && setHovered(pointOf(event, event.currentTarget))
      }
      onPointerLeave={() => setHovered(null)}
      onClick={(event) => {
        // A screen reader's click comes with no press, at the board's middle.
        const at = pressed.current ? pointOf(event, event.currentTarget) : cursor;
        pressed.current = false;
        if (at) onChoose(at);
      }}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && moveCursor(start)}
      onBlur={() => setCursor(null)}
    >
      {picture}
      <p id={id} hidden>
        {t.board.keys}
      </p>
    </div>
  );
}
