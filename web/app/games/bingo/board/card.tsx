import { useState } from "preact/hooks";
import { sizeVariables } from "../../../browser/element-size";
import type { Card } from "../../../protocol";
import { Icon } from "../../../ui/icon";
import { type Balls, FREE } from "../rules/balls";
import { hasCell } from "../rules/cards";
import { t } from "../text";
import { fitFontSize, isEmoji } from "../typography/font-size";
import { Hyphenated } from "../typography/hyphenated";
import { Photo } from "./photo";

const STAR = "m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z";
const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The text area of a cell, in units of its width. A long phrase makes the cell taller. */
const WORD = { width: 0.9, height: 0.8, largest: 0.26 };
/** As a share of the card's width: over 8 px on the narrowest phone. */
const MIN_FONT_SIZE = 0.027;

function Word({ word, columns }: { word: string; columns: number }) {
  const size = isEmoji(word) ? 0.5 : fitFontSize(word, { ...WORD, least: MIN_FONT_SIZE * columns });
  return (
    <bdi style={{ "--type": size }}>
      <Hyphenated text={word} />
    </bdi>
  );
}

interface Props {
  label: string;
  rows: Card;
  balls: Balls;
  marks: ReadonlySet<number>;
  /** The cells that make the pattern. */
  winning?: number;
  /** The balls that a claim lacked. */
  missing?: readonly number[];
  /** Without it the card is only to look at. */
  onTap?(ball: number): void;
}

/** The button next to this one in the table, past any blank cells. */
function neighbour(from: HTMLElement, [down, across]: [number, number]) {
  const rows = from.closest("table")?.rows;
  let row = from.closest("tr")?.rowIndex ?? 0;
  let column = from.closest("td")?.cellIndex ?? 0;
  for (;;) {
    row += down;
    column += across;
    const cell = rows?.[row]?.cells[column];
    const button = cell?.querySelector("button");
    if (!cell || button) return button;
  }
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  neighbour(event.target, step)?.focus();
}

/**
 * The numbers or words of a card of any shape. It is one stop for Tab, and the arrow keys move
 * within it.
 */
export function CardFace({ label, rows, balls, marks, winning = 0, missing, onTap }: Props) {
  const [stop, setStop] = useState(() => rows.flat().findIndex((ball) => ball !== null));
  const columns = rows[0]?.length ?? 1;
  const headed = balls.variant !== "90" && balls.variant !== "words";

  const cell = (ball: number, index: number) => {
    const wins = hasCell(winning, index);
    const name = ball === FREE ? t.hand.free : balls.name(ball);
    const picture = balls.picture(ball);
    const text = picture ? (
      <>
        <Photo id={picture} />
        <small dir="auto">{name}</small>
      </>
    ) : balls.variant === "words" ? (
      <Word word={name} columns={columns} />
    ) : (
      ball
    );
    const face = ball === FREE ? <Icon path={STAR} /> : text;
    const look = {
      class: "bingo-cell",
      "data-pictured": picture !== undefined || undefined,
      "data-marked": marks.has(ball) || undefined,
      "data-winning": wins || undefined,
      "data-missing": missing?.includes(ball) || undefined,
      // Rotate each mark differently, so that they look hand-stamped.
      style: { "--tilt": `${(ball * 137) % 360}deg` },
    };
    return onTap ? (
      <button
        {...look}
        type="button"
        aria-label={name}
        aria-pressed={marks.has(ball)}
        tabIndex={index === stop ? 0 : -1}
        onFocus={() => setStop(index)}
        onKeyDown={moveFocus}
        onClick={() => onTap(ball)}
      >
        {face}
      </button>
    ) : (
      <span
        {...look}
        role="img"
        aria-label={wins ? t.win.cell(name) : marks.has(ball) ? t.hand.marked(name) : name}
      >
        {face}
      </span>
    );
  };

  return (
    <table
      ref={sizeVariables}
      class="bingo-face"
      data-variant={balls.variant}
      style={{ "--across": columns }}
      role={onTap && "grid"}
      aria-label={label}
      translate={false}
    >
      {headed && (
        <thead>
          <tr>
            {balls.columns.map(({ letter, colour, balls: run }) => (
              <th key={colour} scope="col" data-column={colour}>
                {letter || <small>{`${run[0]}–${run.at(-1)}`}</small>}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, down) => (
          <tr key={down}>
            {row.map((ball, across) => (
              <td key={across}>{ball !== null && cell(ball, down * row.length + across)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
