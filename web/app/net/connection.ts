import type { Message, Request } from "../protocol";
import { BackgroundReporter } from "./background";
import { backoffMs, ReconnectingSocket } from "./socket";

/** The server deduplicates only this many of a player's latest request ids. */
export const MAX_UNANSWERED = 32;
/** If the server asks for a longer wait than this, show its refusal instead of retrying. */
const MAX_RETRY_WAIT_MS = 10_000;

/** An action that went out on a live socket less than this long ago is taken to have arrived. */
const USUAL_ANSWER_MS = 1_000;

type WithoutId<R> = R extends { id: string } ? Omit<R, "id"> : never;
type RequestWithId = Extract<Request, { id: string }>;
export type Reply = Extract<Message, { type: "joined" | "ok" | "answer" | "error" }>;
export type Refused = Extract<Message, { type: "error" }>;

interface PendingRequest {
  request: RequestWithId;
  resolve(reply: Reply): void;
  /** When it first went out. */
  sentAt?: number;
}

/** `randomUUID` is missing on plain http. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

function refusal(code: Refused["code"]): Refused {
  return { type: "error", id: null, code, message: "" };
}

/**
 * A request queue that survives reconnects: each request is resent, with the same id, until it is
 * answered. Only one is in flight at a time, so one that has to be retried is never overtaken.
 */
export class Connection {
  private readonly socket: ReconnectingSocket;
  private readonly background = new BackgroundReporter((request) => {
    if (this.status.peek() === "online") this.socket.send(request);
  });
  private queue: PendingRequest[] = [];
  private inFlight: PendingRequest | null = null;
  private retries = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private listener: ((message: Message) => void) | null = null;

  constructor(url: string) {
    this.socket = new ReconnectingSocket(url, (message) => this.receive(message));
  }

  get status() {
    return this.socket.status;
  }

  get serverFull() {
    return this.socket.serverFull;
  }

  /** This browser's public player id, once the server has said it. */
  get player() {
    return this.socket.player;
  }

  /** The server's time, in Unix milliseconds. */
  now(): number {
    return this.socket.now();
  }

  check(): void {
    this.socket.check();
  }

  /** Says whether the page is out of sight: now, and in each join until `close`. */
  setBackground(background: boolean): void {
    this.background.set(background);
  }

  /** The listener gets each message before the promise of the request that it answers resolves. */
  listen(listener: (message: Message) => void): void {
    this.listener = listener;
  }

  /**
   * `first` jumps the queue. A resume must, since requests left from an old socket depend on it.
   */
  request(body: WithoutId<Request>, place: "first" | "last" = "last"): Promise<Reply> {
    if (place === "last" && this.queue.length >= MAX_UNANSWERED - 1) {
      return Promise.resolve(refusal("rate_limited"));
    }
    return new Promise((resolve) => {
      const entry = { request: { ...body, id: randomId() }, resolve };
      if (place === "first") this.queue.unshift(entry);
      else this.queue.push(entry);
      this.socket.start();
      this.sendNext();
    });
  }

  /** Whether an action would be lost with the page: for certain, or possibly. */
  waitingAction(): "unsent" | "unconfirmed" | null {
    // A push subscription is not the player's action, and the next visit sends it again.
    const actions = this.queue.filter(
      ({ request }) => request.type === "act" && request.action.kind !== "subscribe_push",
    );
    const last = actions.at(-1);
    if (!last) return null;
    if (last.sentAt === undefined) return "unsent";
    const isLate = Date.now() - last.sentAt > USUAL_ANSWER_MS;
    return isLate || this.status.peek() !== "online" ? "unconfirmed" : null;
  }

  /** Closes the socket, which leaves the room, and fails every pending request. */
  close(): void {
    this.socket.stop();
    this.listener = null;
    this.background.set(undefined);
    this.clearInFlight();
    for (const { resolve } of this.queue.splice(0)) resolve(refusal("not_in_room"));
  }

  private receive(message: Message): void {
    if (message.type === "welcome") this.clearInFlight();
    this.background.receive(message);
    this.listener?.(message);
    const inFlight = this.inFlight;
    // An error without an id is about a request so malformed that its id could not be read.
    if (
      inFlight &&
      "id" in message &&
      (message.id ?? inFlight.request.id) === inFlight.request.id
    ) {
      const wait = this.retryDelay(message);
      if (wait === null) {
        this.clearInFlight();
        this.queue = this.queue.filter((entry) => entry !== inFlight);
        this.retries = 0;
        inFlight.resolve(message);
      } else {
        this.retryTimer = setTimeout(() => {
          this.clearInFlight();
          this.sendNext();
        }, wait);
      }
    }
    this.sendNext();
  }

  /** How long to wait before sending the request again, or null if the reply is final. */
  private retryDelay(reply: Reply): number | null {
    if (reply.type !== "error") return null;
    if (reply.code !== "unavailable" && reply.code !== "rate_limited") return null;
    const asked = reply.retry_after_ms ?? 0;
    return asked > MAX_RETRY_WAIT_MS ? null : asked + backoffMs(this.retries++);
  }

  private clearInFlight(): void {
    clearTimeout(this.retryTimer);
    this.inFlight = null;
  }

  private sendNext(): void {
    const next = this.queue[0];
    if (!next || this.inFlight || this.status.peek() !== "online") return;
    this.inFlight = next;
    next.sentAt ??= Date.now();
    this.socket.send(this.background.addTo(next.request));
  }
}
