import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";
import { pageHidden } from "../browser/visibility";
import type { Connection, Refused } from "../net/connection";
import type { Message } from "../protocol";
import { type Apply, type Credentials, type Joined, type Kind, Room } from "./room";

/**
 * The most messages to buffer while a game's code loads. An overflow leaves a gap, which triggers a
 * resume.
 */
const MAX_BUFFERED = 256;

/** How a page joins when it has no name or key to give. */
export type JoinMode = { resume: true } | { watch: true; screen?: true };

type Stage<G> =
  | { at: "loading" }
  | { at: "inside"; room: Room; game: G }
  | { at: "passcode" }
  | { at: "refused"; refused: Refused }
  | { at: "unloadable" };

/**
 * The lifecycle of being in one room: joining, loading its game's code, and resuming after a
 * reconnect.
 */
export class RoomSession<G extends { apply: Apply<Kind> }> {
  readonly stage = signal<Stage<G>>({ at: "loading" });
  /** Messages received after `joined` while the game's code is loading. */
  private buffered: Message[] | null = null;
  /** A join that was refused for lack of a passcode, to retry once the user gives one. */
  private blockedJoin: Credentials | undefined;
  private resuming = false;
  private closed = false;
  private room: Room | undefined;
  private stopReporting: (() => void) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly code: string,
    private readonly joinMode: JoinMode,
    private readonly load: (kind: Kind) => Promise<G>,
  ) {}

  /**
   * Joins the room. A host's or a seat's key, if given, is tried first, and its refusal is
   * returned if it is wrong.
   */
  async open(key?: string): Promise<Refused | null> {
    this.connection.listen((message) => this.receive(message));
    this.stopReporting = pageHidden.subscribe((hidden) => this.connection.setBackground(hidden));
    this.resuming = true;
    const refused = key === undefined ? null : await this.join({ key }, "first");
    this.resuming = false;
    if (key === undefined || refused) await this.resume();
    return refused;
  }

  /** Joins with a name or a key or, with neither, as whoever this browser already is. */
  async join(
    credentials?: Credentials,
    place: "first" | "last" = "last",
    passcode = this.storedPasscode(),
  ): Promise<Refused | null> {
    const how = credentials ?? this.joinMode;
    const request = { type: "join", room: this.code, passcode, ...how } as const;
    const reply = await this.connection.request(request, place);
    if (reply.type !== "error") return null;
    if (reply.code === "wrong_passcode" && !this.closed) {
      this.blockedJoin = credentials ?? this.blockedJoin;
      this.buffered = null;
      this.stage.value = { at: "passcode" };
    }
    return reply;
  }

  async submitPasscode(passcode: string): Promise<Refused | null> {
    const refused = await this.join(this.blockedJoin, "last", passcode);
    if (!refused) {
      this.blockedJoin = undefined;
      writeStored("passcode", `${this.code} ${passcode}`);
    } else if (refused.code === "locked" || refused.code === "room_full") {
      this.fail({ at: "refused", refused });
    }
    return refused;
  }

  close(): void {
    this.stopReporting?.();
    if (this.room) this.room.isOpen = false;
    if (!this.closed) this.connection.close();
    this.closed = true;
  }

  /** Only the latest room's passcode is stored, since a member can rejoin without one. */
  private storedPasscode(): string | undefined {
    const stored = readStored("passcode");
    return stored?.startsWith(`${this.code} `) ? stored.slice(this.code.length + 1) : undefined;
  }

  private async resume(): Promise<void> {
    if (this.resuming || this.closed) return;
    this.resuming = true;
    const refused = await this.join(undefined, "first");
    this.resuming = false;
    if (refused && refused.code !== "wrong_passcode") this.fail({ at: "refused", refused });
  }

  private receive(message: Message): void {
    const stage = this.stage.peek();
    if (message.type === "welcome") void this.resume();
    else if (message.type === "error" && message.code === "removed") {
      this.fail({ at: "refused", refused: message });
    } else if (stage.at === "inside") {
      if (!stage.room.receive(message)) void this.resume();
    } else if (this.buffered) {
      if (this.buffered.push(message) > MAX_BUFFERED) this.buffered.shift();
    } else if (message.type === "joined") void this.enter(message);
  }

  private async enter(joined: Joined): Promise<void> {
    this.buffered = [];
    const game = await this.load(joined.view.kind).catch(() => null);
    if (!game) return this.fail({ at: "unloadable" });
    // The session may have closed, or been asked for a passcode, while the code was loading.
    if (this.closed || !this.buffered) return;
    const room = new Room(this.connection, game.apply, joined, (credentials) =>
      this.join(credentials),
    );
    if (this.room) this.room.isOpen = false;
    this.room = room;
    this.stage.value = { at: "inside", game, room };
    for (const message of this.buffered.splice(0)) this.receive(message);
  }

  private fail(stage: Stage<G>): void {
    if (!this.closed) this.stage.value = stage;
    this.close();
  }
}
