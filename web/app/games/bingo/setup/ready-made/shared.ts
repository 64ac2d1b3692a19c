// The parts of the ready-made lists that are the same in every language.
import { list, pairs } from "./types";

/** Gives each name the emoji at the same position, so every language must keep this order. */
const pictured = (emoji: string) => (names: string) => {
  const pictures = list(emoji);
  return list(names).map((name, index) => `${pictures[index]} ${name}`);
};

// No emoji is newer than Unicode 9, so that old phones can draw them all.
export const animals = pictured(`
  🐶|🐱|🐭|🐰|🦊|🐻|🐼|🐨
  🐯|🦁|🐮|🐷|🐸|🐵|🐔|🐧
  🦆|🦉|🐴|🐝|🦋|🐌|🐢|🐍
  🐙|🦀|🐟|🐬|🐳|🐘|🐑|🐊`);

export const food = pictured(`
  🍎|🍌|🍇|🍓|🍉|🍊|🍋|🍑
  🍒|🍍|🥝|🍅|🥕|🌽|🥔|🥒
  🍞|🧀|🥚|🍕|🍔|🍟|🍚|🍜
  🍣|🥗|🍦|🍰|🍪|🍫|🍩|🍿`);

export const vehicles = pictured(`
  🚗|🚕|🚌|🚓|🚑|🚒|🚚|🚜
  🚲|🛴|🛵|🏍️|🏎️|🚐|🚂|🚄
  🚇|🚋|🚝|🚡|✈️|🚁|🚀|🛰️
  ⛵|🚤|🚢|⛴️|🛶|🚣|🎢|🎡`);

function products() {
  const clues = new Map<number, string>();
  // The last pair found is kept, which is the closest: 4 × 5 is better practice than 2 × 10.
  for (let a = 2; a <= 10; a++) {
    for (let b = a; b <= 10; b++) clues.set(a * b, `${a} × ${b}`);
  }
  return pairs([...clues].sort(([a], [b]) => a - b).map(([word, clue]) => [`${word}`, clue]));
}

export const timesTables = products();

// The answers start at 2, so that no sum has to add zero.
export const addingUp = pairs(
  Array.from({ length: 30 }, (_, index) => {
    const total = index + 2;
    // The split varies, so that the sums are not all doubles and near doubles.
    const smaller = Math.max(1, Math.floor(total / 2) - ((total * 2) % 5));
    return [`${total}`, `${total - smaller} + ${smaller}`];
  }),
);
