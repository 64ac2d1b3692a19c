import { batch, signal } from "@preact/signals";
import type { Refused } from "../../../../net/connection";
import type {
  Answer,
  GoAction,
  GoEdit,
  GoNode,
  GoSymbol,
  Point,
  Review,
} from "../../../../protocol";
import type { Room } from "../../../../state/room";
import { TreeBrowser } from "./browser";
import { pathTo, Tree, type TreeNode } from "./index";

/** Keeps a held key or a dragged slider well under the server's rate limit. */
const SEND_GAP_MS = 120;

/**
 * Keeps a copy of the room's tree current, and follows the shared board. A leader's steps and moves
 * show at once, and are sent one after another.
 */
export class SharedStudy extends TreeBrowser {
  readonly status = signal<"loading" | "ready" | "failed">("loading");
  /** Browsing apart from the shared board. */
  readonly isAlone = signal(false);
  /** The count of edits that the copy has. */
  edits = -1;
  private followed: Review | null = null;
  /** This page has moved, and has not yet shown that to the others. */
  private isAhead = false;
  private isOpen = false;
  private loading: Promise<void> | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly room: Room<"go">,
    private readonly explain: (refused: Refused) => void,
  ) {
    const { size, rules } = room.view.peek();
    super(new Tree(size), rules);
  }

  get isPlayer(): boolean {
    return this.room.you.value.role !== "watcher";
  }

  get canLead(): boolean {
    const { leaders } = this.room.view.value.study;
    return this.isPlayer || leaders.some(({ player }) => player === this.room.player.value);
  }

  /** Starts to follow the room, until the function that this returns is called. */
  open(): () => void {
    this.isOpen = true;
    const stopEvents = this.room.onEvent((event) => {
      if (event.kind !== "study_edited" || event.edits !== this.edits + 1) return;
      this.edits = event.edits;
      this.tree.apply(event.edit);
    });
    // Deferred, because the view changes before the listener above has seen the event.
    const stopViews = this.room.view.subscribe(() => queueMicrotask(() => void this.catchUp()));
    return () => {
      this.isOpen = false;
      stopEvents();
      stopViews();
    };
  }

  /** Asks for the whole tree only at first, and after edits were missed while offline. */
  async catchUp(): Promise<void> {
    if (this.edits !== this.room.view.peek().study.edits) {
      this.loading ??= this.load().finally(() => {
        this.loading = null;
      });
      await this.loading;
    }
    this.follow();
  }

  override go(node: TreeNode): void {
    this.moveTo(node);
    if (!this.canLead) {
      this.isAlone.value = true;
    } else if (this.isAlone.peek()) {
      if (node.id === null) void this.enqueue(() => this.save(node));
    } else {
      this.isAhead = true;
      void this.enqueue(() => this.show(node));
    }
  }

  rejoin(): void {
    this.isAlone.value = false;
    this.isAhead = false;
    this.followed = null;
    this.follow();
  }

  /** `choose` runs when the action's turn comes, so that quick taps get different letters. */
  mark(at: Point, choose: (node: TreeNode) => GoSymbol | null): void {
    const { node } = this;
    void this.enqueue(async () => {
      const id = await this.save(node);
      if (id !== null) await this.act({ kind: "set_mark", node: id, at, symbol: choose(node) });
    });
  }

  remove(node: TreeNode): Promise<unknown> {
    return this.enqueue(async () => {
      if (node.id === null) this.tree.remove(node);
      else await this.act({ kind: "remove_node", node: node.id });
    });
  }

  /** The node's id, once it is in the room's tree. */
  idOf(node: TreeNode): Promise<number | null> {
    return this.enqueue(() => this.save(node));
  }

  /** The tree comes in parts. Edits that arrive meanwhile are made again on the whole. */
  private async load(): Promise<void> {
    const nodes: GoNode[] = [];
    const edits: GoEdit[] = [];
    let first: number | undefined;
    const stop = this.room.onEvent((event) => {
      if (event.kind === "study_edited" && first !== undefined) edits.push(event.edit);
    });
    let answer: Answer | undefined;
    for (let from: number | null = 0; from !== null; from = answer.next) {
      ({ answer } = await this.room.ask({ kind: "study", from }));
      if (answer?.kind !== "study") break;
      first ??= answer.edits;
      nodes.push(...answer.nodes);
    }
    stop();
    if (answer?.kind !== "study") {
      this.status.value = "failed";
      return;
    }
    // Some were missed while offline.
    if (answer.edits !== (first ?? 0) + edits.length) return this.load();
    this.edits = answer.edits;
    const { fixed } = answer;
    batch(() => {
      this.tree.load(nodes, fixed);
      for (const edit of edits) this.tree.apply(edit);
    });
    if (this.status.peek() === "loading") this.moveTo(this.tree.get(fixed - 1) ?? this.node);
    this.status.value = "ready";
  }

  private follow(): void {
    const { review } = this.room.view.peek();
    const isFree = !this.isAlone.peek() && !this.isAhead && this.status.peek() === "ready";
    if (!isFree || !review || review === this.followed) return;
    this.followed = review;
    if (review.node !== null) {
      this.moveTo(this.tree.get(review.node) ?? this.node);
      return;
    }
    // A program that knows no tree shows a line, which is not kept.
    let node = this.tree.root;
    while (node.children[0] && node.number < review.from) node = node.children[0];
    this.moveTo(review.line.reduce((from, move) => this.tree.follow(from, move), node));
  }

  /** Of several quick steps only the last is shown, but every new move is saved. */
  private async show(node: TreeNode): Promise<void> {
    const id = await this.save(node);
    if (this.place.peek() !== node) return;
    const gap = new Promise((over) => setTimeout(over, SEND_GAP_MS));
    // A step that is sent after leaving would open an ended review again.
    if (id !== null && this.isOpen) await this.act({ kind: "show_node", node: id });
    if (this.place.peek() === node) {
      this.isAhead = false;
      this.followed = null;
      this.follow();
    }
    await gap;
  }

  private async save(node: TreeNode): Promise<number | null> {
    for (const step of pathTo(node)) {
      const { id, parent, move } = step;
      if (id !== null || parent?.id == null || !move) continue;
      if (this.tree.nearest(step) !== step) return null;
      const isAdded = await this.act({ kind: "add_node", parent: parent.id, ...move });
      if (!isAdded) this.tree.remove(step);
    }
    return this.tree.nearest(node) === node ? node.id : null;
  }

  private async act(action: GoAction): Promise<boolean> {
    const refused = await this.room.act(action);
    if (refused) this.explain(refused);
    else await this.catchUp();
    return !refused;
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done;
    return done;
  }
}
