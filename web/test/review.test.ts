import assert from "node:assert/strict";
import { test } from "node:test";
import { pathTo, Tree } from "../app/games/go/review/tree";
import { TreeBrowser } from "../app/games/go/review/tree/browser";
import { layOut } from "../app/games/go/review/tree/graph-layout";

function browse(moves: string): TreeBrowser {
  const browser = new TreeBrowser(new Tree(5), "japanese");
  for (const at of moves.split(" ")) assert.equal(browser.play(at), null, at);
  return browser;
}

test("a tried move may not be on a stone, be a suicide or retake a ko", () => {
  const browser = browse("A2 C2 B3 D1 B1 E5 E4 C3 C1 A5");
  assert.equal(browser.play("A2"), "occupied");
  const ko = browse("B1 C1 A2 D2 B3 C3 E5 B2 C2");
  assert.equal(ko.play("B2"), "ko");
  assert.equal(ko.play("A1"), "suicide");
});

test("a tried move becomes the saved one, and a reload keeps the place", () => {
  const browser = browse("C3 D4");
  const { tree, node } = browser;
  const first = { id: 4, parent: 0, move: { color: "black", at: "A1" } } as const;
  const second = { id: 7, parent: 0, move: { color: "black", at: "C3" } } as const;
  tree.load([{ id: 0 }, first, second], 1);
  assert.equal(browser.node, node);
  assert.deepEqual(
    pathTo(node).map(({ id }) => id),
    [0, 7, null],
  );
  assert.deepEqual(
    tree.root.children.map(({ id }) => id),
    [4, 7],
  );
  tree.load([{ id: 0 }, first], 1);
  assert.equal(browser.node, tree.root);
});

test("in any tree's graph, nodes have places of their own and a line keeps its row", () => {
  let seed = 7;
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const tree = new Tree(19);
  const nodes = Array.from({ length: 2_000 }, (_, index) => ({
    id: index + 1,
    parent: random(4) === 0 ? random(index + 1) : index,
  }));
  tree.load([{ id: 0 }, ...nodes], 1);
  const columns = layOut(tree.root);
  assert.equal(columns.flatMap((column) => [...column]).length, 2_001);
  for (const [depth, column] of columns.entries()) {
    assert.equal(new Set(column.values()).size, column.size);
    for (const [{ children }, row] of column) {
      const rows = children.map((child) => columns[depth + 1]?.get(child) ?? -1);
      assert.ok(
        rows.every((it, index) => (index === 0 ? it === row : it > (rows[index - 1] ?? 0))),
      );
    }
  }
});
