import type { Kind } from "../state/room";
import { translated } from "../text/catalogue";
import type { Game } from "./game";

/** The address of each game's style sheet, filled in by the bundler. */
declare const GAME_STYLES: Record<Kind, string>;

const scripts: { [K in Kind]: () => Promise<{ default: Game<K> }> } = {
  bingo: () => import("./bingo"),
  go: () => import("./go"),
  nim: () => import("./nim"),
};

export const kinds = Object.keys(scripts) as Kind[];

export function isKind(word: string): word is Kind {
  return Object.hasOwn(scripts, word);
}

function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

const loading = new Map<Kind, Promise<Game>>();

/** Fetches a game's code and styles, once. */
export function loadGame(kind: Kind): Promise<Game> {
  const game =
    loading.get(kind) ??
    Promise.all([scripts[kind](), loadStyles(GAME_STYLES[kind])]).then(async ([script]) => {
      await translated();
      // A game is only ever handed rooms of its own kind.
      return script.default as unknown as Game;
    });
  loading.set(kind, game);
  return game;
}
