import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import type { Connection, Refused } from "../net/connection";
import type { Message } from "../protocol";
import { type Apply, type Claim, type Joined, type Kind, Room } from "./room";

/** More than can arrive while a game's code loads; past it, the gap leads to a resume. */
const MAX_HELD = 256;

export type Stage<G> =
  | { at: "loading" }
  | { at: "inside"; room: Room; game: G }
  | { at: "passcode" }
  | { at: "refused"; refused: Refused }
  | { at: "unloadable" };

/** The stay in one room: getting in, loading its game, and resuming after each break. */
export class Visit<G extends { apply: Apply<Kind> }> {
  readonly stage = signal<Stage<G>>({ at: "loading" });
  /** What came after the first `joined`, while the game's code was on its way. */
  private held: Message[] | null = null;
  /** A join that a passcode stopped, to be made again with it. */
  private stopped: Claim | undefined;
  private resuming = false;
  private over = false;

  constructor(
    private readonly connection: Connection,
    private readonly code: string,
    private readonly watch: boolean,
    private readonly load: (kind: Kind) => Promise<G>,
  ) {}

  /** With the host's key it tries that first, and gives its refusal if it is a wrong one. */
  async begin(key?: string): Promise<Refused | null> {
    this.connection.listen((message) => this.hear(message));
    this.resuming = true;
    const refused = key === undefined ? null : await this.knock({ key }, "first");
    this.resuming = false;
    if (key === undefined || refused) await this.resume();
    return refused;
  }

  /** Joins with a name or a key or, with neither, as whoever this browser already is. */
  async knock(
    claim?: Claim,
    place: "first" | "last" = "last",
    passcode = this.keptPasscode(),
  ): Promise<Refused | null> {
    const how = claim ?? (this.watch ? { watch: true } : { resume: true });
    const request = { type: "join", room: this.code, passcode, ...how } as const;
    const reply = await this.connection.request(request, place);
    if (reply.type !== "error") return null;
    if (reply.code === "wrong_passcode" && !this.over) {
      this.stopped = claim ?? this.stopped;
      this.held = null;
      this.stage.value = { at: "passcode" };
    }
    return reply;
  }

  async givePasscode(passcode: string): Promise<Refused | null> {
    const refused = await this.knock(this.stopped, "last", passcode);
    if (!refused) {
      this.stopped = undefined;
      remember("passcode", `${this.code} ${passcode}`);
    } else if (refused.code === "locked" || refused.code === "room_full") {
      this.fail({ at: "refused", refused });
    }
    return refused;
  }

  end(): void {
    if (!this.over) this.connection.close();
    this.over = true;
  }

  /** Only the latest room's is kept: a member never needs one again. */
  private keptPasscode(): string | undefined {
    const kept = recall("passcode");
    return kept?.startsWith(`${this.code} `) ? kept.slice(this.code.length + 1) : undefined;
  }

  private async resume(): Promise<void> {
    if (this.resuming || this.over) return;
    this.resuming = true;
    const refused = await this.knock(undefined, "first");
    this.resuming = false;
    if (refused && refused.code !== "wrong_passcode") this.fail({ at: "refused", refused });
  }

  private hear(message: Message): void {
    const stage = this.stage.peek();
    if (message.type === "welcome") void this.resume();
    else if (message.type === "error" && message.code === "removed") {
      this.fail({ at: "refused", refused: message });
    } else if (stage.at === "inside") {
      if (!stage.room.hear(message)) void this.resume();
    } else if (this.held) {
      if (this.held.push(message) > MAX_HELD) this.held.shift();
    } else if (message.type === "joined") void this.enter(message);
  }

  private async enter(joined: Joined): Promise<void> {
    this.held = [];
    const game = await this.load(joined.view.kind).catch(() => null);
    if (!game) return this.fail({ at: "unloadable" });
    // The stay may have ended, or met a passcode, while the code was on its way.
    if (this.over || !this.held) return;
    const room = new Room(this.connection, game.apply, joined, (claim) => this.knock(claim));
    this.stage.value = { at: "inside", game, room };
    for (const message of this.held.splice(0)) this.hear(message);
  }

  private fail(stage: Stage<G>): void {
    if (!this.over) this.stage.value = stage;
    this.end();
  }
}
