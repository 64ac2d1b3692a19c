/** A text box and its range of font sizes, all in the same unit. */
interface Box {
  width: number;
  height: number;
  largest: number;
  /** A word is broken rather than set smaller than this. */
  least: number;
}

const LINE_HEIGHT = 1.1;
const STEP = 0.95;
/** Full-width scripts and emoji, where a line may break between any two characters. */
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu;
const ONE_EMOJI =
  /^(\p{RI}{2}|\p{Extended_Pictographic}(\p{EMod}|\ufe0f|\u200d\p{Extended_Pictographic})*)$/u;

export const isEmoji = (word: string) => ONE_EMOJI.test(word);

/** Roughly, in Latin letters: a square character is as wide as two. */
export const lettersWide = (text: string) => text.replace(SQUARE, "xx").length;

/** Text is measured at a large size, so that rounding to pixels does not matter. */
const MEASURED_PX = 100;
/** The size limit of the width cache, which is cleared when it overflows. */
const MAX_MEASURED = 4_000;

const measured = new Map<string, number>();
let canvas: CanvasRenderingContext2D | null | undefined;

/**
 * The width in ems, in the page's boldest font. It is measured because fonts differ between
 * devices.
 */
function widthOf(word: string): number {
  if (canvas === undefined) {
    canvas = document.createElement("canvas").getContext("2d");
    if (canvas) canvas.font = `800 ${MEASURED_PX}px ${getComputedStyle(document.body).fontFamily}`;
  }
  if (measured.size > MAX_MEASURED) measured.clear();
  const width =
    measured.get(word) ?? (canvas ? canvas.measureText(word).width / MEASURED_PX : word.length);
  measured.set(word, width);
  return width;
}

function fits(words: number[], size: number, { width, height }: Box): boolean {
  let lines = 0;
  let left = 0;
  for (const word of words) {
    if (word * size > width) return false;
    if (word * size > left) {
      lines += 1;
      left = width;
    }
    left -= (word + 0.3) * size;
  }
  return lines * size * LINE_HEIGHT <= height;
}

/** The largest font size at which the text fits the box without breaking a word. */
export function fitFontSize(text: string, box: Box): number {
  const words = text.replace(SQUARE, " $& ").replaceAll("-", "- ").split(/\s+/).filter(Boolean);
  const widths = words.map(widthOf);
  let size = box.largest;
  while (size > box.least && !fits(widths, size, box)) size *= STEP;
  return Math.max(size, box.least);
}
