import type { GoView, Move } from "../../../../protocol";
import { stonesOf } from "../../rules/points";
import { TreeBrowser } from "./browser";
import { pathTo, Tree, type TreeNode } from "./index";

/** Beyond this, the earliest lines are forgotten. */
const MAX_LINES = 50;

/** What was tried, as moves from the first board, so that it outlasts moves and undos in the game. */
export type PrivateLines = { lines: Move[][]; shown: Move[] | null; moves: number };

export const NO_LINES: PrivateLines = { lines: [], shown: null, moves: 0 };

const movesTo = (node: TreeNode): Move[] => pathTo(node).flatMap(({ move }) => move ?? []);

/** The game so far with the lines that were tried. It has no way to reach the room. */
export function privateBrowser(view: GoView, { lines, shown }: PrivateLines): TreeBrowser {
  const tree = new Tree(view.size);
  const to_play = view.moves.length === 0 ? view.to_play : undefined;
  const moves = view.moves.map((move, parent) => ({ id: parent + 1, parent, move }));
  tree.load([{ id: 0, setup: stonesOf(view.first_board), to_play }, ...moves], moves.length + 1);
  const follow = (line: Move[]) => line.reduce((node, move) => tree.follow(node, move), tree.root);
  lines.forEach(follow);
  const browser = new TreeBrowser(tree, view.rules);
  browser.go(follow(shown ?? view.moves));
  return browser;
}

/** The tried lines, to store. `shown` is null at the latest move, so the board follows the game. */
export function linesOf({ tree, node }: TreeBrowser): PrivateLines {
  const nodes = [tree.root];
  for (const { children } of nodes) nodes.push(...children);
  const ends = nodes.filter(({ id, children }) => id === null && children.length === 0);
  const shown = node.id === tree.fixed - 1 ? null : movesTo(node);
  return { lines: ends.slice(-MAX_LINES).map(movesTo), shown, moves: tree.fixed - 1 };
}
