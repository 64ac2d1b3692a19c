import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Connection, Refused, Reply } from "../net/connection";
import type { Action, Answer, Event, Message, Question, View, You } from "../protocol";

/** As many lines as the server's view keeps. */
const CHAT_LINES = 50;

export type Kind = View["kind"];
export type GameKind = Exclude<Kind, "group">;
export type ViewOf<K extends Kind> = Extract<View, { kind: K }>;
type YouOf<K extends Kind> = Extract<You, { kind: K }>;
export type AnswerTo<K extends Answer["kind"]> = Extract<Answer, { kind: K }>;
export type Joined = Extract<Message, { type: "joined" }>;
type Presence = Extract<Message, { type: "presence" }>;
type Listener<K extends Kind> = (event: Event, before: ViewOf<K>) => void;

/** Folds one of a game's own events into its view, without changing the old view. */
export type Apply<K extends Kind> = (view: ViewOf<K>, event: Event) => ViewOf<K>;

/** What a join may add to the room's code: a name to take part under, or a host's or seat's key. */
export type Credentials = { name: string; ticket?: string } | { key: string };

/** The view after an event. Mirrors `View::apply` in the protocol crate. */
export function foldEvent<K extends Kind>(
  view: ViewOf<K>,
  event: Event,
  apply: Apply<K>,
): ViewOf<K> {
  if (event.kind === "changed") return { ...view, ...event.view };
  if (event.kind !== "chatted") return apply(view, event);
  const { kind: _, ...line } = event;
  return { ...view, chat: [...(view as View).chat, line].slice(-CHAT_LINES) };
}

const refusalIn = (reply: Reply) => (reply.type === "error" ? reply : null);

/** One room as this player sees it, and what they can do there. */
export class Room<K extends Kind = Kind> {
  readonly code: string;
  readonly view: Signal<ViewOf<K>>;
  readonly you: Signal<YouOf<K>>;
  readonly presence = signal<Presence | null>(null);
  /** Actions that are not answered yet, oldest first, for optimistic updates. */
  readonly pending = signal<readonly Action[]>([]);
  /** False once the page has left. The connection may by then be in another room. */
  isOpen = true;
  private seq: number;
  private readonly listeners = new Set<Listener<K>>();

  constructor(
    private readonly connection: Connection,
    private readonly apply: Apply<K>,
    joined: Pick<Joined, "room" | "seq" | "view" | "you">,
    private readonly sendJoin: (credentials: Credentials) => Promise<Refused | null>,
  ) {
    this.code = joined.room;
    this.seq = joined.seq;
    this.view = signal(joined.view as ViewOf<K>);
    this.you = signal(joined.you as YouOf<K>);
  }

  /** This browser's public player id. */
  get player(): ReadonlySignal<string | null> {
    return this.connection.player;
  }

  get online(): boolean {
    return this.connection.status.value === "online";
  }

  /** The server's time, in Unix milliseconds. */
  now(): number {
    return this.connection.now();
  }

  /** A copy that shows another view, such as an earlier round's, and gets no events. */
  frozenAt(view: ViewOf<K>): Room<K> {
    const joined = { room: this.code, seq: this.seq, view, you: this.you.peek() };
    return new Room(this.connection, this.apply, joined, this.sendJoin);
  }

  /** Gives null once the action is on disk and its events are in `view`, or the refusal. */
  async act(action: Action): Promise<Refused | null> {
    this.pending.value = [...this.pending.peek(), action];
    const reply = await this.connection.request({ type: "act", action, seen: this.seq });
    const index = this.pending.peek().indexOf(action);
    this.pending.value = this.pending.peek().filter((_, i) => i !== index);
    return refusalIn(reply);
  }

  /** Whether an action of this kind has been sent and not answered yet. */
  isPending(kind: Action["kind"]): boolean {
    return this.pending.value.some((action) => action.kind === kind);
  }

  /** Takes a seat, or cards, under this name. */
  join(name: string, ticket?: string): Promise<Refused | null> {
    return this.sendJoin({ name, ticket });
  }

  /** Becomes the host, with the host's key. */
  takeOver(key: string): Promise<Refused | null> {
    return this.sendJoin({ key });
  }

  async ask(question: Question): Promise<{ answer?: Answer; refused?: Refused }> {
    const reply = await this.connection.request({ type: "ask", question });
    if (reply.type === "error") return { refused: reply };
    return reply.type === "answer" ? { answer: reply.answer } : {};
  }

  /**
   * Calls the listener after each live event is applied to `view`. Events missed while offline are
   * not replayed.
   */
  onEvent(listener: Listener<K>): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /**
   * Handles a message from the server. Returns false on a gap in the event sequence, which needs a
   * resume.
   */
  receive(message: Message): boolean {
    if (message.type === "joined") {
      batch(() => {
        this.seq = message.seq;
        this.view.value = message.view as ViewOf<K>;
        this.you.value = message.you as YouOf<K>;
      });
    } else if (message.type === "you") this.you.value = message.you as YouOf<K>;
    else if (message.type === "presence") this.presence.value = message;
    else if (message.type === "event" && message.seq > this.seq) {
      if (message.seq !== this.seq + 1) return false;
      const before = this.view.peek();
      this.seq = message.seq;
      this.view.value = foldEvent(before, message.event, this.apply);
      for (const listener of this.listeners) listener(message.event, before);
    }
    return true;
  }
}
