/** A box for text and the sizes of type allowed in it, all in one unit. */
interface Box {
  width: number;
  height: number;
  largest: number;
  /** A word is broken rather than set smaller than this. */
  least: number;
}

const LINE_HEIGHT = 1.1;
const STEP = 0.95;
/** Scripts that are set in squares, and may break anywhere. */
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu;
const ONE_EMOJI =
  /^(\p{RI}{2}|\p{Extended_Pictographic}(\p{EMod}|\ufe0f|\u200d\p{Extended_Pictographic})*)$/u;

export const isEmoji = (word: string) => ONE_EMOJI.test(word);

/** In ems, on the wide side for a bold sans-serif. */
function widthOf(sign: string): number {
  if (sign.match(SQUARE)) return 1.1;
  if (/[mwMW]/.test(sign)) return 0.95;
  if (/[fijlrtI.,'’!-]/.test(sign)) return 0.38;
  return /\p{Lu}/u.test(sign) ? 0.74 : 0.62;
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

/** The largest type that sets this text in the box with its words whole. Nothing is measured. */
export function typeSize(text: string, box: Box): number {
  const words = text.replace(SQUARE, " $& ").replaceAll("-", "- ").split(/\s+/).filter(Boolean);
  const widths = words.map((word) => [...word].reduce((sum, sign) => sum + widthOf(sign), 0));
  let size = box.largest;
  while (size > box.least && !fits(widths, size, box)) size *= STEP;
  return Math.max(size, box.least);
}
