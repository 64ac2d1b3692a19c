import { computed, signal } from "@preact/signals";
import { readDraft, writeDraft } from "../../browser/drafts";
import type { Refused } from "../../net/connection";
import type { Color, GoAction, GoView, Move, Point } from "../../protocol";
import type { Room } from "../../state/room";
import { colorAt, other } from "./rules/points";
import { type Position, replay } from "./rules/position";
import { hasGivenStart, removesDead } from "./rules/terms";
import { isTerritory, surroundedRegion, uncountedPoints } from "./rules/territory";

/** A point that is valid only until the list of moves changes. */
type PointAtMove = { at: Point; moves: Move[] };

export type Reason = Pick<Refused, "code" | "message">;

/** How many moves go back if `color` undoes: their last one and any reply. 0 if they have none. */
export function undoExtent(view: GoView, color: Color): number {
  const moves = view.moves.slice(view.given_moves);
  const own = moves.map((move) => move.color).lastIndexOf(color);
  return own < 0 ? 0 : moves.length - own;
}

/** The state of one viewer's Go page: what is shown, and what choosing a point does. */
export class GoController {
  private readonly aiming = signal<PointAtMove | null>(null);
  private readonly refusal = signal<PointAtMove | null>(null);
  private readonly corrected = signal<PointAtMove | null>(null);
  private readonly wanted = signal<number | null>(null);
  private readonly moves = computed(() => this.view.moves);
  private readonly firstBoard = computed(() => this.view.first_board);
  private readonly history = computed(() => replay(this.firstBoard.value, this.moves.value));
  readonly uncounted = computed(() => uncountedPoints(this.view));
  private readonly leftReview = signal(false);
  /** A watcher has opened the study while no board is shared. */
  private readonly isBrowsing = signal(false);
  private readonly wantsAnalysis = signal(false);

  constructor(
    readonly room: Room<"go">,
    private readonly explain: (reason: Reason | "dame") => void,
  ) {
    this.setLeftReview(this.view.review !== null && readDraft(`${room.code}.left-review`) !== null);
    this.wantsAnalysis.value = readDraft(`${room.code}.analysing`) !== null;
  }

  get view() {
    return this.room.view.value;
  }

  /**
   * The colour that this person acts for: at a shared screen, the one to play. Null for a watcher.
   */
  get color(): Color | null {
    const playsBoth = this.view.shared_screen && this.room.you.value.role !== "watcher";
    return playsBoth ? this.view.to_play : this.ownColor;
  }

  /** The colour that the page calls "you". Null for a watcher and at a shared screen. */
  get ownColor(): Color | null {
    return this.room.you.value.color;
  }

  get nextNumber(): number {
    return this.view.moves.length + 1;
  }

  /** This player's move, while it is on its way to the server. */
  get sent(): { at: Point | null } | null {
    for (const action of this.room.pending.value) {
      if (action.kind === "play" && action.number === this.nextNumber) return action;
      if (action.kind === "pass" && action.number === this.nextNumber) return { at: null };
    }
    return null;
  }

  get myTurn(): boolean {
    const { phase, paused, to_play } = this.view;
    return phase === "playing" && !paused && to_play === this.color;
  }

  /** What the game needs from this player, if anything. */
  get awaited(): "rematch" | "score" | "move" | "answer" | null {
    const { view, ownColor } = this;
    if (!ownColor) return null;
    const opponent = other(ownColor);
    if (view.rematch?.by === opponent && !view.rematch.accepted) return "rematch";
    if (view.phase === "scoring") return view.accepted[ownColor] ? null : "score";
    if (this.myTurn) return "move";
    return [view.undo_request, view.pause_request].includes(opponent) ? "answer" : null;
  }

  get canUndo(): boolean {
    const { view, color } = this;
    if (!color) return false;
    if (view.moves.length > view.given_moves) {
      return view.shared_screen || undoExtent(view, color) > 0;
    }
    const placed = view.placement === "free" && view.handicap > Math.max(1, view.to_place);
    return placed && !hasGivenStart(view) && (view.shared_screen || color === "black");
  }

  get reviewing(): boolean {
    const { record, review, phase } = this.view;
    const isShared = review !== null && !this.leftReview.value;
    return record !== null || isShared || (this.isBrowsing.value && phase === "finished");
  }

  get canAnalyse(): boolean {
    const { phase, no_analysis } = this.view;
    return !no_analysis && (phase === "playing" || phase === "scoring");
  }

  /** The private board is open, in place of the game's. */
  get analysing(): boolean {
    return this.canAnalyse && this.wantsAnalysis.value;
  }

  get canPlay(): boolean {
    return this.myTurn && !this.sent && this.lookingAt === null;
  }

  get canMark(): boolean {
    const marking = this.view.phase === "scoring" && removesDead(this.view);
    return marking && this.color !== null && this.lookingAt === null;
  }

  /** The stone that a finger has placed and not yet confirmed. */
  get aimed(): Point | null {
    return this.canPlay ? this.current(this.aiming.value) : null;
  }

  /** Where the last illegal move was tried. */
  get refused(): Point | null {
    return this.canPlay ? this.current(this.refusal.value) : null;
  }

  /** Extends this player's last mark on an empty point to its region, if that changes anything. */
  get regionMark(): (GoAction & { kind: "mark_neutral" }) | null {
    const { view } = this;
    const at = this.current(this.corrected.value);
    const { neutral, counted } = view.corrections;
    if (!at || !this.canMark) return null;
    const counts = isTerritory(view, at);
    const region = surroundedRegion(view, at) ?? [];
    const differing = region.filter((point) => isTerritory(view, point) !== counts);
    const isMarked = [at, ...differing].some((it) => neutral.includes(it) || counted.includes(it));
    if (differing.length === 0 || !isMarked || this.isSending("mark_neutral")) return null;
    return { kind: "mark_neutral", at, neutral: !counts, region: true };
  }

  /** How many moves are on the board while looking back, or null at the game itself. */
  get lookingAt(): number | null {
    const wanted = this.wanted.value;
    return wanted !== null && wanted < this.view.moves.length ? wanted : null;
  }

  get shown() {
    const { board, captures, moves } = this.view;
    const number = this.lookingAt ?? moves.length;
    const past = this.lookingAt === null ? undefined : this.positionAfter(number);
    return { board, captures, ...past, number, last: moves[number - 1]?.at ?? null };
  }

  /** Opens the shared board at the move being looked at, unless it is open already. */
  joinReview(): void {
    this.setLeftReview(false);
    if (!this.color) this.isBrowsing.value = true;
    else if (!this.view.review) void this.act({ kind: "show_node", node: this.shown.number });
  }

  /** Kept in the tab, so that a reload never turns a tried move into a real one. */
  setAnalysing(isOn: boolean): void {
    this.aim(null);
    this.lookAt(null);
    this.wantsAnalysis.value = isOn;
    writeDraft(`${this.room.code}.analysing`, isOn ? { value: true } : null);
  }

  /** Goes from the current review to the result. A later review is shown again. */
  leaveReview(): void {
    this.lookAt(null);
    this.isBrowsing.value = false;
    this.setLeftReview(this.view.review !== null);
  }

  lookAt(number: number | null): void {
    const past = number !== null && number < this.view.moves.length;
    this.wanted.value = past ? Math.max(0, number) : null;
  }

  aim(at: Point | null): void {
    this.refusal.value = null;
    this.aiming.value = at ? { at, moves: this.view.moves } : null;
  }

  /**
   * Touch is imprecise, so with `confirming` the first tap only previews the stone and a second
   * plays it.
   */
  choose(at: Point, confirming = false): void {
    const { phase, board, dead } = this.view;
    if (this.lookingAt !== null) {
      this.lookAt(null);
      return;
    }
    if (this.canMark) {
      if (colorAt(board, at)) void this.act({ kind: "mark_dead", at, dead: !dead.includes(at) });
      else this.correct(at);
      return;
    }
    if (phase !== "playing" || this.view.paused || !this.color || this.sent) return;
    if (!this.myTurn) this.explain({ code: "not_your_turn", message: "" });
    else if (colorAt(board, at)) this.explain({ code: "occupied", message: "" });
    else if (confirming && this.aimed !== at) this.aim(at);
    else void this.play(at);
  }

  async act(action: GoAction): Promise<boolean> {
    const refused = await this.room.act(action);
    // Leaving the room fails its requests, and the shell says what that means.
    if (refused && refused.code !== "not_in_room") this.explain(refused);
    return !refused;
  }

  isSending(kind: GoAction["kind"]): boolean {
    return this.room.isPending(kind);
  }

  /** Kept in the tab, so that a reload does not return to a review that was left. */
  private setLeftReview(left: boolean): void {
    this.leftReview.value = left;
    writeDraft(`${this.room.code}.left-review`, left ? { value: true } : null);
  }

  private correct(at: Point): void {
    const { view } = this;
    if (!surroundedRegion(view, at)) {
      this.explain("dame");
      return;
    }
    this.corrected.value = { at, moves: view.moves };
    void this.act({ kind: "mark_neutral", at, neutral: isTerritory(view, at), region: false });
  }

  private async play(at: Point): Promise<void> {
    const { moves } = this.view;
    this.aim(null);
    const played = await this.act({ kind: "play", at, number: this.nextNumber });
    if (!played) this.refusal.value = { at, moves };
  }

  /**
   * Captures are counted back from the current totals, since a custom start can include prisoners.
   */
  private positionAfter(number: number): Position | undefined {
    const [then, now] = [this.history.value[number], this.history.value.at(-1)];
    if (!then || !now) return undefined;
    const taken = (color: Color) =>
      this.view.captures[color] - now.captures[color] + then.captures[color];
    return { board: then.board, captures: { black: taken("black"), white: taken("white") } };
  }

  private current(point: PointAtMove | null): Point | null {
    return point?.moves === this.view.moves ? point.at : null;
  }
}
