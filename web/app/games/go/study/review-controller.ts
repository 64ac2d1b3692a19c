import { signal } from "@preact/signals";
import type { Point } from "../../../protocol";
import type { Room } from "../../../state/room";
import { attempt, toast } from "../../../ui/toast";
import { words } from "../text";
import { t } from "./text";

/** As many as the server takes. */
const MAX_LINE = 300;
/** Keeps a held key or a dragged slider well under the server's rate limit. */
const SEND_GAP_MS = 120;

/** The game after `from` of its moves, and then tried ones, of which null is a pass. */
export type Place = { from: number; line: (Point | null)[] };

/**
 * Controls the shared review board. Steps show optimistically, and are throttled so that only the
 * latest is sent.
 */
export class ReviewController {
  private readonly wanted = signal<Place | null>(null);
  private sending = false;

  constructor(private readonly room: Room<"go">) {}

  get place(): Place {
    const { review, moves } = this.room.view.value;
    const line = review?.line.map(({ at }) => at) ?? [];
    return this.wanted.value ?? { from: review?.from ?? moves.length, line };
  }

  /** Whether the board shown is one that the server has not confirmed yet. */
  get ahead(): boolean {
    return this.wanted.value !== null;
  }

  go(to: number): void {
    const from = Math.max(0, Math.min(this.room.view.peek().moves.length, to));
    if (from !== this.place.from || this.place.line.length > 0) this.show({ from, line: [] });
  }

  /** Stepping back undoes tried moves first. Stepping forward does nothing while there are any. */
  step(by: number): void {
    const { from, line } = this.place;
    if (line.length === 0 || !Number.isFinite(by)) this.go(from + by);
    else if (by < 0) this.show({ from, line: line.slice(0, by) });
  }

  tryMove(at: Point | null): void {
    const { from, line } = this.place;
    if (line.length >= MAX_LINE) toast(t.review.tooLong(MAX_LINE), "error");
    else this.show({ from, line: [...line, at] });
  }

  show(place: Place): void {
    this.wanted.value = place;
    if (!this.sending) void this.send();
  }

  /** Drops any step not yet sent, which would open an ended review again. */
  dropPending(): void {
    this.wanted.value = null;
  }

  end(): Promise<boolean> {
    this.dropPending();
    return attempt(this.room.act({ kind: "end_review" }));
  }

  private async send(): Promise<void> {
    this.sending = true;
    for (let place = this.wanted.peek(); place; place = this.wanted.peek()) {
      const gap = new Promise((over) => setTimeout(over, SEND_GAP_MS));
      const shown = await attempt(this.room.act({ kind: "review", ...place }), words.errors);
      // After a refusal, also drop any moves that were tried on top of the refused one.
      if (!shown || this.wanted.peek() === place) this.wanted.value = null;
      await gap;
    }
    this.sending = false;
  }
}
