// Which printed cards can play with which settings. Mirrors `Config::takes_cards_of` in the engine.
import { useEffect, useState } from "preact/hooks";
import type { BingoSettings, PaperSet, Run, Variant } from "../../../../protocol";
import { currentGame } from "../../event";
import { FREE } from "../../rules/balls";
import type { BingoRoom } from "../../state";
import { draftOf, freeMask, grid } from "../draft";

/** Each earlier set takes a question to the server, so only the latest are looked up. */
const MAX_LOOKED_UP = 10;

/** A printed card plays when all of this is the same, even the order of the words. */
export interface CardKind {
  variant: Variant;
  rows: number;
  free: boolean;
  words: string[];
}

/** The printed cards of one kind. `fits` says whether they play with the settings in force. */
export interface Printed {
  kind: CardKind;
  runs: Run[];
  fits: boolean;
}

type Difference = "variant" | "rows" | "free" | "words";

export function kindOf(settings: BingoSettings): CardKind {
  const draft = draftOf(settings);
  const words = draft.variant === "words" ? (settings.words ?? []) : [];
  return { variant: draft.variant, rows: grid(draft).rows, free: freeMask(draft) !== 0, words };
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const sameWords = (a: string[], b: string[]) => same([...a].sort(), [...b].sort());

/** The first thing that keeps cards from playing. `inPrintedOrder` sees to the order of words. */
export function difference(printed: CardKind, wanted: CardKind): Difference | undefined {
  const found = (["variant", "rows", "free"] as const).find((key) => printed[key] !== wanted[key]);
  return found ?? (sameWords(printed.words, wanted.words) ? undefined : "words");
}

/** The order of a list means nothing to the host, so it takes that of cards with the same words. */
export function inPrintedOrder(settings: BingoSettings, printed: Printed[]): BingoSettings {
  const match = printed.find(({ kind }) => !difference(kind, kindOf(settings)));
  if (!match) return settings;
  const { words } = match.kind;
  const inOrder = (items: string[]) =>
    words.flatMap((word) => items[settings.words?.indexOf(word) ?? -1] ?? []);
  const { clues, pictures } = settings;
  return {
    ...settings,
    words,
    ...(clues && { clues: inOrder(clues) }),
    ...(pictures && { pictures: inOrder(pictures) }),
  };
}

async function lookUp(room: BingoRoom, sets: PaperSet[]): Promise<Printed[]> {
  const found: Printed[] = [];
  for (const set of sets) {
    const { answer } = await room.ask({ kind: "paper", first: set.first, last: set.first });
    if (answer?.kind !== "paper") break;
    const { variant, words, cards } = answer;
    const [card = []] = cards;
    const kind = { variant, rows: card.length, free: card.flat().includes(FREE), words };
    const alike = found.find((printed) => same(printed.kind, kind));
    if (alike) alike.runs.push(set);
    else found.push({ kind, runs: [set], fits: false });
  }
  return found;
}

/** The room's printed cards: first those that play now, then those of earlier games. */
export function usePrinted(room: BingoRoom, inForce: BingoSettings): Printed[] {
  const sets = room.you.value.desk?.paper ?? [];
  const game = currentGame(room.view.value)?.id ?? -1;
  const books = room.you.value.desk?.books.filter((set) => set.games.includes(game)) ?? [];
  const runs = [...sets.filter((set) => set.fits), ...books];
  // Other games have only one kind of card, which plays again as soon as the game is chosen.
  const unfit = sets.filter((set) => !set.fits && ["75", "words"].includes(set.variant));
  const [earlier, setEarlier] = useState<Printed[]>([]);
  useEffect(() => {
    void lookUp(room, unfit.slice(-MAX_LOOKED_UP).reverse()).then(setEarlier);
  }, [room, unfit.map((set) => set.first).join()]);
  return runs.length > 0 ? [{ kind: kindOf(inForce), runs, fits: true }, ...earlier] : earlier;
}
