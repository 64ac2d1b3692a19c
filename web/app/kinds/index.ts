import { loadStyles } from "../browser/styles";
import { games } from "../games";
import type { Game, Manifest } from "../games/game";
import type { Summaries } from "../games/summary";
import { group } from "../group/manifest";
import type { Kind } from "../state/room";
import { translated } from "../text/catalogue";

/** Every kind of room: the games, and the group that plays them. */
export const manifests: { [K in Kind]: Manifest<K> } = { ...games, group };

export function isKind(word: string): word is Kind {
  return Object.hasOwn(manifests, word);
}

async function fetchGame(kind: Kind): Promise<Game> {
  const { loadGame, styles } = manifests[kind];
  const [script] = await Promise.all([loadGame(), loadStyles(styles)]);
  await translated();
  // The cast is safe, since a game is only ever given rooms of its own kind.
  return script.default as unknown as Game;
}

const loading = new Map<Kind, Promise<Game>>();

/** Fetches the code and styles of a kind of room, once. */
export function loadGame(kind: Kind): Promise<Game> {
  const game = loading.get(kind) ?? fetchGame(kind);
  loading.set(kind, game);
  return game;
}

/** Fetches every kind's wording for lists, without its pages. */
export async function loadSummaries(): Promise<Summaries> {
  const load = async ([kind, { loadSummary }]: [string, (typeof manifests)[Kind]]) => [
    kind,
    (await loadSummary()).default,
  ];
  return Object.fromEntries(await Promise.all(Object.entries(manifests).map(load)));
}
