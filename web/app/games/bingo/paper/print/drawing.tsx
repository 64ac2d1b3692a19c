// Parts of a printed sheet. All lengths are millimetres.

import type { ComponentChildren } from "preact";
import { pictureUrl } from "../../../../browser/base-url";
import { titleOf } from "../../event";
import { THEMES } from "../../event/colours";
import type { BingoRoom } from "../../state";
import { FONT, fit, LEADING } from "./fit";

/** From the middle of a line of capitals down to its baseline, in ems. */
const BASELINE = 0.35;

/** The printed area of each paper size. It lies well inside the margins that printers keep. */
const SIZES = { a4: { width: 188, height: 272 }, letter: { width: 194, height: 254 } };
export type Size = keyof typeof SIZES;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a sheet says of the event. It is plain data, so sheets are redrawn only if it changes. */
export interface Branding {
  code: string;
  title: string;
  logo: string | null;
  colour: string;
}

export function brandingOf(room: BingoRoom): Branding {
  const view = room.view.value;
  const logo = view.logo && pictureUrl(room.code, view.logo);
  return { code: room.code, title: titleOf(view), logo, colour: THEMES[view.theme ?? "green"] };
}

/** One millimetre is left at each edge for the thickness of the frames. */
export const wholeSheet = (size: Size): Box => ({
  x: 1,
  y: 1,
  width: SIZES[size].width - 2,
  height: SIZES[size].height - 2,
});

/** The cells of a grid, in reading order. */
export function divide(box: Box, columns: number, rows: number, gap: number): Box[] {
  const width = (box.width - gap * (columns - 1)) / columns;
  const height = (box.height - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, cell) => ({
    x: box.x + (cell % columns) * (width + gap),
    y: box.y + Math.floor(cell / columns) * (height + gap),
    width,
    height,
  }));
}

/** The top of a box, and the rest. */
export const splitTop = (box: Box, height: number): [Box, Box] => [
  { ...box, height },
  { ...box, y: box.y + height, height: box.height - height },
];

export const splitLeft = (box: Box, width: number): [Box, Box] => [
  { ...box, width },
  { ...box, x: box.x + width, width: box.width - width },
];

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** One page, as a drawing, so that the preview and every browser's print agree. */
export function Drawing(props: { size: Size; label: string; children: ComponentChildren }) {
  const { width, height } = SIZES[props.size];
  return (
    <svg
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT}
      font-weight="700"
      text-anchor="middle"
      role="img"
      aria-label={props.label}
    >
      {props.children}
    </svg>
  );
}

/** Where the first of some lines of text stands, if they are centred on the height `middle`. */
export const firstBaseline = (middle: number, size: number, lines: number) =>
  middle + size * (BASELINE - ((lines - 1) * LEADING) / 2);

interface TextProps {
  text: string;
  box: Box;
  /** The largest size. */
  most: number;
  anchor?: "start" | "middle" | "end";
  plain?: boolean;
  colour?: string;
}

/** A text as large as its box allows, in the middle of that box's height. */
export function Text({ text, box, most, anchor = "start", plain, colour }: TextProps) {
  const { size, lines } = fit(text, box.width, box.height, most);
  const first = firstBaseline(box.y + box.height / 2, size, lines.length);
  return (
    <g font-size={size} text-anchor={anchor} font-weight={plain ? 400 : undefined} fill={colour}>
      {lines.map((line, i) => (
        <text
          key={i}
          x={box.x + box.width * { start: 0, middle: 0.5, end: 1 }[anchor]}
          y={first + i * size * LEADING}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

/** The logo and the title, with the date at the right. */
export function Masthead({
  branding,
  box,
  date = "",
}: {
  branding: Branding;
  box: Box;
  date?: string;
}) {
  const [logo, words] = splitLeft(box, branding.logo ? box.height * 1.6 : 0);
  const [title, day] = splitLeft(words, date ? words.width * 0.7 : words.width);
  return (
    <>
      {branding.logo && <image href={branding.logo} {...logo} width={logo.width - 2} />}
      <Text text={branding.title} box={title} most={box.height * 0.6} colour={branding.colour} />
      {date && (
        <Text
          text={date}
          box={inset(day, 1)}
          most={Math.min(4.5, box.height * 0.36)}
          anchor="end"
          plain
        />
      )}
    </>
  );
}
