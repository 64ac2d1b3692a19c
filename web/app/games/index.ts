import { loadStyles } from "../browser/styles";
import type { Kind } from "../state/room";
import { translated } from "../text/catalogue";
import { bingo } from "./bingo/manifest";
import type { Game, Manifest } from "./game";
import { go } from "./go/manifest";
import { nim } from "./nim/manifest";
import type { Summaries } from "./summary";

/** The list of games, in the order of the home page. Nothing else in the app has to name them. */
export const games: { [K in Kind]: Manifest<K> } = { bingo, go, nim };

export const kinds = Object.keys(games) as Kind[];

export function isKind(word: string): word is Kind {
  return Object.hasOwn(games, word);
}

async function fetchGame(kind: Kind): Promise<Game> {
  const [script] = await Promise.all([games[kind].loadGame(), loadStyles(games[kind].styles)]);
  await translated();
  // The cast is safe, since a game is only ever given rooms of its own kind.
  return script.default as unknown as Game;
}

const loading = new Map<Kind, Promise<Game>>();

/** Fetches a game's code and styles, once. */
export function loadGame(kind: Kind): Promise<Game> {
  const game = loading.get(kind) ?? fetchGame(kind);
  loading.set(kind, game);
  return game;
}

/** Fetches every game's wording for lists, without its pages. */
export async function loadSummaries(): Promise<Summaries> {
  const load = async (kind: Kind) => [kind, (await games[kind].loadSummary()).default];
  return Object.fromEntries(await Promise.all(kinds.map(load)));
}
