import type { Message, Request } from "../protocol";
import { backOff, Link } from "./link";

/** The server remembers this many ids for each player. */
const MAX_UNANSWERED = 32;
/** Told to wait longer than this, the user is better served by the refusal. */
const MAX_RETRY_WAIT_MS = 10_000;

type WithoutId<R> = R extends { id: string } ? Omit<R, "id"> : never;
type Numbered = Extract<Request, { id: string }>;
export type Reply = Extract<Message, { type: "joined" | "ok" | "answer" | "error" }>;
export type Refused = Extract<Message, { type: "error" }>;

interface Unanswered {
  request: Numbered;
  settle(reply: Reply): void;
}

/** `randomUUID` is missing on plain http. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

function refusal(code: Refused["code"]): Refused {
  return { type: "error", id: null, code, message: "" };
}

/**
 * Requests that outlive the socket: each is sent, under one id, until it is answered.
 * They go one at a time, so that one put off by the server is never overtaken by a later one.
 */
export class Connection {
  private readonly link: Link;
  private queue: Unanswered[] = [];
  private sent: Unanswered | null = null;
  private putOff = 0;
  private resend: ReturnType<typeof setTimeout> | undefined;
  private listener: ((message: Message) => void) | null = null;

  constructor(url: string) {
    this.link = new Link(url, (message) => this.hear(message));
  }

  get status() {
    return this.link.status;
  }

  get crowded() {
    return this.link.crowded;
  }

  /** This browser's public player id, once the server has said it. */
  get player() {
    return this.link.player;
  }

  /** The server's time, in Unix milliseconds. */
  now(): number {
    return this.link.now();
  }

  check(): void {
    this.link.check();
  }

  /** The listener hears each message before the request that it answers is settled. */
  listen(listener: (message: Message) => void): void {
    this.listener = listener;
  }

  /** `first` is for a resume, which the requests left from an old socket depend on. */
  request(body: WithoutId<Request>, place: "first" | "last" = "last"): Promise<Reply> {
    if (place === "last" && this.queue.length >= MAX_UNANSWERED - 1) {
      return Promise.resolve(refusal("rate_limited"));
    }
    return new Promise((settle) => {
      const entry = { request: { ...body, id: randomId() }, settle };
      if (place === "first") this.queue.unshift(entry);
      else this.queue.push(entry);
      this.link.start();
      this.sendNext();
    });
  }

  /** Closes the socket, which is how a room is left, and gives up what was unanswered. */
  close(): void {
    this.link.stop();
    this.listener = null;
    this.release();
    for (const { settle } of this.queue.splice(0)) settle(refusal("not_in_room"));
  }

  private hear(message: Message): void {
    if (message.type === "welcome") this.release();
    this.listener?.(message);
    const sent = this.sent;
    // An error without an id is about a request so malformed that its id could not be read.
    if (sent && "id" in message && (message.id ?? sent.request.id) === sent.request.id) {
      const wait = this.waitAfter(message);
      if (wait === null) {
        this.release();
        this.queue = this.queue.filter((entry) => entry !== sent);
        this.putOff = 0;
        sent.settle(message);
      } else {
        this.resend = setTimeout(() => {
          this.release();
          this.sendNext();
        }, wait);
      }
    }
    this.sendNext();
  }

  /** How long to wait before sending the request again, or null if the reply is final. */
  private waitAfter(reply: Reply): number | null {
    if (reply.type !== "error") return null;
    if (reply.code !== "unavailable" && reply.code !== "rate_limited") return null;
    const asked = reply.retry_after_ms ?? 0;
    return asked > MAX_RETRY_WAIT_MS ? null : asked + backOff(this.putOff++);
  }

  private release(): void {
    clearTimeout(this.resend);
    this.sent = null;
  }

  private sendNext(): void {
    const next = this.queue[0];
    if (!next || this.sent || this.status.peek() !== "online") return;
    this.sent = next;
    this.link.send(next.request);
  }
}
