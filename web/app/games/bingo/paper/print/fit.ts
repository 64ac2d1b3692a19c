import { syllables } from "../../typography/syllables";

/** Words are measured in the face that they are printed in. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';
export const LEADING = 1.15;

/** In millimetres: rather than go smaller than this, a long word is broken. */
const LEGIBLE = 2.6;
const SMALLEST = 1;
const SHRINK = 0.94;

export interface Fitted {
  size: number;
  lines: string[];
}

let canvas: CanvasRenderingContext2D | null = null;

/** In ems. */
function widthOf(text: string): number {
  canvas ??= document.createElement("canvas").getContext("2d");
  if (!canvas) return text.length;
  canvas.font = `700 100px ${FONT}`;
  return canvas.measureText(text.trim()).width / 100;
}

const letters = (text: string) =>
  "Segmenter" in Intl
    ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment)
    : [...text];

const SOFT_HYPHEN = "\u00ad";

/** A line as it is printed: a soft hyphen shows only at its end. */
const printed = (line: string) =>
  line
    .replace(/\u00ad$/, "-")
    .replaceAll(SOFT_HYPHEN, "")
    .trim();

/** The pieces of a word that is too wide: syllables where it takes hyphens, or else letters. */
function split(word: string): string[] {
  const bare = word.trimEnd();
  const pieces = syllables(bare);
  if (pieces.length === 1) return letters(word);
  const space = word.slice(bare.length);
  return pieces.map((piece, at) => piece + (at < pieces.length - 1 ? SOFT_HYPHEN : space));
}

function wrap(pieces: string[], ems: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && widthOf(printed(longer)) <= ems) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map(printed);
}

/** The largest size, up to `most`, at which a text fits a box, and its lines at that size. */
export function fit(text: string, width: number, height: number, most: number): Fitted {
  const words = text.match(/[^\s-]+[\s-]*|[\s-]+/g) ?? [];
  const largest = (pieces: (ems: number) => string[], from: number, least: number) => {
    for (let size = from; size >= least; size *= SHRINK) {
      const lines = wrap(pieces(width / size), width / size);
      const fits = lines.every((line) => widthOf(line) * size <= width);
      if (fits && lines.length * size * LEADING <= height) return { size, lines };
    }
    return null;
  };
  const broken = (ems: number) =>
    words.flatMap((word) => (widthOf(word) > ems ? split(word) : word));
  return (
    largest(() => words, most, LEGIBLE) ??
    largest(broken, Math.min(most, LEGIBLE * 1.5), SMALLEST) ?? { size: SMALLEST, lines: [text] }
  );
}
