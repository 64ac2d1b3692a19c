import type { GameKind, Kind } from "../state/room";
import { bingo } from "./bingo/manifest";
import type { Manifest } from "./game";
import { go } from "./go/manifest";
import { nim } from "./nim/manifest";

/** The list of games, in the order of the home page. Nothing else in the app has to name them. */
export const games: { [K in GameKind]: Manifest<K> } = { bingo, go, nim };

export const gameKinds = Object.keys(games) as GameKind[];

export const manifestOf = (kind: Kind) => (kind === "group" ? undefined : games[kind]);
