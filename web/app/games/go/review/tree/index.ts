import { signal } from "@preact/signals";
import type { Board, Color, GoEdit, GoNode, Move } from "../../../../protocol";
import { other } from "../../rules/points";
import { emptyBoard, put, replay } from "../../rules/position";

export interface TreeNode extends Omit<GoNode, "id" | "parent"> {
  /** Null for a move that only this page has. */
  id: number | null;
  parent: TreeNode | null;
  children: TreeNode[];
  depth: number;
  /** How many moves lead here. */
  number: number;
}

/** Sorts after every id. */
const UNSAVED = 2 ** 32;

export const sameMove = (one?: Move, another?: Move): boolean =>
  !!one && one.color === another?.color && one.at === another.at;

export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let step: TreeNode | null = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

export function toPlayAt(node: TreeNode): Color {
  for (let step: TreeNode | null = node; step; step = step.parent) {
    const said =
      step.to_play ?? (step.move ? other(step.move.color) : step.children[0]?.move?.color);
    if (said) return said;
  }
  return "black";
}

/** A copy of a room's tree of variations, with any moves that were tried only here. */
export class Tree {
  readonly root: TreeNode = { id: 0, parent: null, children: [], depth: 0, number: 0 };
  /** Goes up at every change, since the nodes are changed in place. */
  readonly version = signal(0);
  /** The ids below this are the game itself. */
  fixed = 1;
  private readonly nodes = new Map([[0, this.root]]);
  /** The boards along the line that was last looked at. */
  private boards: { node: TreeNode; board: Board }[] = [];

  constructor(readonly size: number) {}

  get(id: number): TreeNode | undefined {
    return this.nodes.get(id);
  }

  isInGame({ id }: TreeNode): boolean {
    return id !== null && id < this.fixed;
  }

  /** What follows it was only tried. A record with no moves is a position to build on. */
  isEndOfGame({ id, number }: TreeNode): boolean {
    return id === this.fixed - 1 && number > 0;
  }

  /** The node itself or, if it has been removed, the last one before it that has not. */
  nearest(node: TreeNode): TreeNode {
    let kept = this.root;
    for (const step of pathTo(node).slice(1)) {
      if (!kept.children.includes(step)) break;
      kept = step;
    }
    return kept;
  }

  /** Takes over the server's nodes. Those that it had already stay the same objects. */
  load(nodes: GoNode[], fixed: number): void {
    const ids = new Set(nodes.map(({ id }) => id));
    for (const [id, node] of this.nodes) if (!ids.has(id)) this.detach(node);
    for (const node of nodes) this.store(node);
    this.fixed = fixed;
    this.boards = [];
    this.version.value++;
  }

  apply(edit: GoEdit): void {
    const node = edit.kind === "added" ? this.store(edit.node) : this.get(edit.node);
    if (!node) return;
    if (edit.kind === "removed") this.detach(node);
    else if (edit.kind === "commented") node.comment = edit.comment ?? undefined;
    else if (edit.kind === "marked") {
      const { at, symbol } = edit;
      const others = (node.marks ?? []).filter((mark) => mark.at !== at);
      node.marks = symbol ? [...others, { at, symbol }] : others;
    }
    this.version.value++;
  }

  /** The node that a move leads to. If there is none, it is added for this page alone. */
  follow(parent: TreeNode, move: Move): TreeNode {
    const known = parent.children.find((child) => sameMove(child.move, move));
    if (known) return known;
    const node = this.attach(parent, move);
    this.version.value++;
    return node;
  }

  remove(node: TreeNode): void {
    this.detach(node);
    this.version.value++;
  }

  boardAt(node: TreeNode): Board {
    let board = emptyBoard(this.size);
    for (const [depth, step] of pathTo(node).entries()) {
      const known = this.boards[depth];
      if (known?.node === step) {
        board = known.board;
        continue;
      }
      for (const { at, color } of step.setup ?? []) board = put(board, [at], color);
      if (step.move) board = replay(board, [step.move])[1]?.board ?? board;
      this.boards.length = depth;
      this.boards.push({ node: step, board });
    }
    return board;
  }

  private store({ id, parent: parentId, ...content }: GoNode): TreeNode | undefined {
    const parent = parentId === undefined ? undefined : this.get(parentId);
    let node = this.get(id);
    if (!node && parent) {
      // A move that was tried here is now saved, and goes before those that are not.
      const isUnsaved = (child: TreeNode) => child.id === null;
      node = parent.children.find(
        (child) => isUnsaved(child) && sameMove(child.move, content.move),
      );
      node ??= this.attach(parent, content.move);
      node.id = id;
      parent.children.sort((one, next) => (one.id ?? UNSAVED) - (next.id ?? UNSAVED));
      this.nodes.set(id, node);
    }
    return node && Object.assign(node, { comment: undefined, marks: undefined }, content);
  }

  private attach(parent: TreeNode, move: Move | undefined): TreeNode {
    const number = parent.number + (move ? 1 : 0);
    const node = { id: null, parent, children: [], depth: parent.depth + 1, number, move };
    parent.children.push(node);
    return node;
  }

  private detach(node: TreeNode): void {
    if (node.parent) node.parent.children = node.parent.children.filter((it) => it !== node);
    const below = [node];
    for (const { id, children } of below) {
      if (id !== null) this.nodes.delete(id);
      for (const child of children) below.push(child);
    }
  }
}
