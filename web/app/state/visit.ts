import { signal } from "@preact/signals";
import type { Connection, Refused } from "../net/connection";
import type { Message } from "../protocol";
import { type Apply, type Joined, type Kind, Room } from "./room";

/** More than can arrive while a game's code loads; past it, the gap leads to a resume. */
const MAX_HELD = 256;

export type Stage<G> =
  | { at: "loading" }
  | { at: "inside"; room: Room; game: G }
  | { at: "refused"; refused: Refused }
  | { at: "unloadable" };

/** The stay in one room: getting in, loading its game, and resuming after each break. */
export class Visit<G extends { apply: Apply<Kind> }> {
  readonly stage = signal<Stage<G>>({ at: "loading" });
  /** What came after the first `joined`, while the game's code was on its way. */
  private held: Message[] | null = null;
  private resuming = false;
  private over = false;

  constructor(
    private readonly connection: Connection,
    private readonly code: string,
    private readonly watch: boolean,
    private readonly load: (kind: Kind) => Promise<G>,
  ) {}

  begin(): void {
    this.connection.listen((message) => this.hear(message));
    void this.resume();
  }

  end(): void {
    if (!this.over) this.connection.close();
    this.over = true;
  }

  private async resume(): Promise<void> {
    if (this.resuming || this.over) return;
    this.resuming = true;
    const how = this.watch ? { watch: true } : { resume: true };
    const reply = await this.connection.request({ type: "join", room: this.code, ...how }, "first");
    this.resuming = false;
    if (reply.type === "error") this.fail({ at: "refused", refused: reply });
  }

  private hear(message: Message): void {
    const stage = this.stage.peek();
    if (message.type === "welcome") void this.resume();
    else if (stage.at === "inside") {
      if (!stage.room.hear(message)) void this.resume();
    } else if (this.held) {
      if (this.held.push(message) > MAX_HELD) this.held.shift();
    } else if (message.type === "joined") void this.enter(message);
  }

  private async enter(joined: Joined): Promise<void> {
    this.held = [];
    const game = await this.load(joined.view.kind).catch(() => null);
    if (!game) return this.fail({ at: "unloadable" });
    this.stage.value = { at: "inside", game, room: new Room(this.connection, game.apply, joined) };
    for (const message of this.held.splice(0)) this.hear(message);
  }

  private fail(stage: Stage<G>): void {
    if (!this.over) this.stage.value = stage;
    this.end();
  }
}
