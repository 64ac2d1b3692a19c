import { signal } from "@preact/signals";
import type { Board, Color, Point, Rules } from "../../../../protocol";
import { colorAt, other } from "../../rules/points";
import { replay } from "../../rules/position";
import { pathTo, sameMove, type Tree, type TreeNode, toPlayAt } from "./index";

type Illegal = "occupied" | "suicide" | "ko";

/** A place in a tree, and the ways to go on from it. */
export class TreeBrowser {
  protected readonly place;
  /** A colour that was chosen for the next move from this node. */
  private readonly chosen = signal<{ node: TreeNode; color: Color } | null>(null);
  /** For each node, the child that was last visited. A step forward goes there. */
  private readonly visited = new WeakMap<TreeNode, TreeNode>();

  constructor(
    readonly tree: Tree,
    private readonly rules: Rules,
  ) {
    this.place = signal(tree.root);
  }

  get node(): TreeNode {
    void this.tree.version.value;
    return this.tree.nearest(this.place.value);
  }

  get board(): Board {
    return this.tree.boardAt(this.node);
  }

  get toPlay(): Color {
    const { node } = this;
    return this.chosen.value?.node === node ? this.chosen.value.color : toPlayAt(node);
  }

  /** From the root, through this node, to the end of its line. */
  get line(): TreeNode[] {
    const line = pathTo(this.node);
    for (let next = this.after(this.node); next; next = this.after(next)) line.push(next);
    return line;
  }

  /** The last node of the game itself on the way here. */
  get branchPoint(): TreeNode {
    let { node } = this;
    while (node.parent && !this.tree.isInGame(node)) node = node.parent;
    return node;
  }

  swapColor(): void {
    this.chosen.value = { node: this.node, color: other(this.toPlay) };
  }

  go(node: TreeNode): void {
    this.moveTo(node);
  }

  goToDepth(depth: number): void {
    const { line } = this;
    const node = line[Math.max(0, Math.min(line.length - 1, depth))];
    if (node && node !== this.node) this.go(node);
  }

  /** To the move before or after this one among those with the same parent. */
  switchVariation(by: number): boolean {
    const siblings = this.node.parent?.children ?? [];
    const next = siblings[siblings.indexOf(this.node) + by];
    if (next) this.go(next);
    return siblings.length > 1;
  }

  /** After this, steps forward follow the game again. */
  returnToGame(): void {
    const { branchPoint } = this;
    this.go(branchPoint);
    this.visited.delete(branchPoint);
  }

  /** Null is a pass. A move that the tree has already is followed, legal or not. */
  play(at: Point | null): Illegal | null {
    const move = { color: this.toPlay, at };
    const isKnown = this.node.children.some((child) => sameMove(child.move, move));
    const illegal = at && !isKnown ? this.judge(at) : null;
    if (!illegal) this.go(this.tree.follow(this.node, move));
    return illegal;
  }

  protected moveTo(node: TreeNode): void {
    for (const step of pathTo(node)) if (step.parent) this.visited.set(step.parent, step);
    this.place.value = node;
  }

  private after(node: TreeNode): TreeNode | undefined {
    const visited = this.visited.get(node);
    if (visited && node.children.includes(visited)) return visited;
    return this.tree.isEndOfGame(node) ? undefined : node.children[0];
  }

  /** Longer repetitions are left to the server, which judges every move that is saved. */
  private judge(at: Point): Illegal | null {
    const { board, node, rules, toPlay: color } = this;
    if (colorAt(board, at)) return "occupied";
    const next = replay(board, [{ color, at }])[1]?.board ?? board;
    const allowsSuicide = rules === "new_zealand" || rules === "tromp_taylor";
    if (!colorAt(next, at) && (!allowsSuicide || `${next}` === `${board}`)) return "suicide";
    return node.parent && `${next}` === `${this.tree.boardAt(node.parent)}` ? "ko" : null;
  }
}
