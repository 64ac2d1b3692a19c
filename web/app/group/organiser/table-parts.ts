import { loadStyles } from "../../browser/styles";
import { gameKinds, games } from "../../games";
import type { TableParts } from "../../games/game";
import type { GameKind, Kind } from "../../state/room";

/** The games that a group can play, the simplest first. */
export const tableKinds = gameKinds.filter((kind) => games[kind].loadTable).reverse();

export const tableParts: Partial<Record<Kind, TableParts>> = {};

async function load(kind: GameKind): Promise<void> {
  const [file] = await Promise.all([games[kind].loadTable?.(), loadStyles(games[kind].styles)]);
  // The cast is safe, since a game is only ever given settings and previews of its own kind.
  tableParts[kind] = file?.default as unknown as TableParts;
}

export const loadTableParts = () => Promise.all(tableKinds.map(load));
