import { signal } from "@preact/signals";
import type { GoEvaluation, Move } from "../../../../protocol";
import type { TreeNode } from "../tree";
import type { SharedStudy } from "../tree/shared-study";
import { lossOf } from "./mistakes";

/** A move with an evaluation on both sides of it. `from` is the position in which it was played. */
export type EvaluatedMove = { from: TreeNode; node: TreeNode; move: Move; loss: number };

/** A copy of the room's evaluations, and what this viewer wants to see of them on the board. */
export class Results {
  readonly showsMoves = signal(true);
  readonly showsTerritory = signal(false);
  private readonly byNode = signal(new Map<number, GoEvaluation>());
  private isLoading = false;

  constructor(readonly study: SharedStudy) {}

  /** Fetches each new result, until the function that this returns is called. */
  open(): () => void {
    return this.study.room.view.subscribe(() => void this.catchUp());
  }

  of({ id }: TreeNode): GoEvaluation | undefined {
    return id === null ? undefined : this.byNode.value.get(id);
  }

  /** The positions of the game that are evaluated, or will be. */
  get game(): TreeNode[] {
    const { tree, room } = this.study;
    const length = room.view.value.evaluation?.total ?? 0;
    return Array.from({ length }, (_, id) => tree.get(id) ?? tree.root);
  }

  judge(node: TreeNode | undefined): EvaluatedMove | undefined {
    if (!node?.parent || !node.move) return undefined;
    const { parent: from, move } = node;
    const before = this.of(from);
    const after = this.of(node);
    return before && after && { from, node, move, loss: lossOf(move, before, after) };
  }

  /** The move that the game went on with, from the position on the board. */
  get playedNext(): EvaluatedMove | undefined {
    const { node, tree } = this.study;
    return this.judge(node.children.find((child) => tree.isInGame(child)));
  }

  private async catchUp(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    const { room } = this.study;
    while (this.byNode.peek().size < (room.view.peek().evaluation?.results ?? 0)) {
      const known = this.byNode.peek();
      const { answer } = await room.ask({ kind: "evaluations", from: known.size });
      if (answer?.kind !== "evaluations" || answer.evaluations.length === 0) break;
      const more = answer.evaluations.map((result) => [result.node, result] as const);
      this.byNode.value = new Map([...known, ...more]);
    }
    this.isLoading = false;
  }
}
