import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";
import type { Message, Request } from "../protocol";

export const PROTOCOL = 1;
/** Ping after this much silence, which is well under a proxy's usual 60 s idle timeout. */
const IDLE_MS = 20_000;
/** Ping if a request has had no reply for this long, to find out whether the socket is dead. */
const SLOW_MS = 3_000;
const PONG_MS = 6_000;
/** A short timeout for when a phone wakes: its socket is often dead, and the user is waiting. */
const WAKE_PONG_MS = 1_500;
const WELCOME_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5_000;

/** Outlives the storage, which Safari may clear under a tab that has been left open. */
let lastToken = readStored("token");

type Status = "idle" | "connecting" | "online" | "offline" | "outdated";

/** Exponential backoff, with jitter so that a hall full of phones does not reconnect at once. */
export function backoffMs(failures: number): number {
  return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Keeps one WebSocket open: does the `hello` handshake, pings, and reconnects when it dies. */
export class ReconnectingSocket {
  readonly status = signal<Status>("idle");
  readonly player = signal<string | null>(null);
  /** Whether the last attempt was refused because the server has too many connections. */
  readonly serverFull = signal(false);
  private socket: WebSocket | null = null;
  private token: string | null = null;
  private failures = 0;
  private clockOffset = 0;
  /** When the hello or ping that is still unanswered went out. */
  private pingSentAt: number | null = null;
  /**
   * One timer is enough, since only one wait is ever active: for a retry, a welcome, idleness or a
   * pong.
   */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly onMessage: (message: Message) => void,
  ) {}

  /** The server's time, in Unix milliseconds. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  start(): void {
    if (this.status.peek() === "idle") this.connect("connecting");
  }

  stop(): void {
    if (this.status.peek() !== "outdated") this.disconnect("idle");
  }

  send(request: Request): void {
    this.socket?.send(JSON.stringify(request));
    if (this.pingSentAt === null) this.setTimer(SLOW_MS, () => this.ping(PONG_MS));
  }

  /** Pings now if online, or reconnects without waiting for the backoff if offline. */
  check(): void {
    const status = this.status.peek();
    if (status === "online") {
      if (this.tokenChanged()) this.connect("connecting");
      else this.ping(WAKE_PONG_MS);
    } else if (status === "offline" && !this.socket) this.connect("offline");
  }

  private tokenChanged(): boolean {
    const stored = readStored("token");
    return stored !== null && stored !== this.token;
  }

  private connect(status: Status): void {
    this.disconnect(status);
    const socket = new WebSocket(this.url);
    this.socket = socket;
    socket.onopen = () => {
      this.token = readStored("token") ?? lastToken;
      this.pingSentAt = Date.now();
      this.send({ type: "hello", protocol: PROTOCOL, token: this.token ?? undefined });
    };
    socket.onmessage = ({ data }) => {
      let message: Message;
      try {
        message = JSON.parse(data);
      } catch {
        return this.retry();
      }
      if (this.status.peek() === "online") this.receive(message);
      else this.onHandshake(message);
    };
    socket.onclose = () => this.retry();
    this.setTimer(WELCOME_MS, () => this.retry());
  }

  private onHandshake(message: Message): void {
    if (message.type === "welcome") {
      // Two fresh tabs are each given a token. The one stored first is kept.
      if (this.tokenChanged()) {
        this.connect(this.status.peek());
        return;
      }
      this.token = message.token;
      lastToken = message.token;
      writeStored("token", message.token);
      this.player.value = message.player;
      this.status.value = "online";
      this.receive(message);
    } else if (message.type === "error") {
      if (message.code === "unsupported_protocol") this.disconnect("outdated");
      else if (message.code === "bad_token" && this.token !== null) {
        lastToken = null;
        if (!this.tokenChanged()) writeStored("token", null);
        this.connect(this.status.peek());
      } else this.retry(message.code === "server_full" ? (message.retry_after_ms ?? 0) : null);
    }
  }

  private receive(message: Message): void {
    if (message.type === "welcome" || message.type === "pong") {
      // A slow reply, as on a phone that slept, would give a bad estimate of the clock offset.
      // A pong also comes unasked, when the server's date has changed.
      const roundTrip = Date.now() - (this.pingSentAt ?? Date.now());
      if (roundTrip < WAKE_PONG_MS || message.type === "welcome") {
        this.clockOffset = message.now + roundTrip / 2 - Date.now();
      }
    }
    // A welcome does not reset the backoff, in case the server closes right after each one.
    if (message.type !== "welcome") this.failures = 0;
    if (message.type === "welcome" || message.type === "pong") this.pingSentAt = null;
    if (this.pingSentAt === null) this.setTimer(IDLE_MS, () => this.ping(PONG_MS));
    else this.setTimer(PONG_MS, () => this.retry());
    this.onMessage(message);
  }

  private ping(timeoutMs: number): void {
    this.pingSentAt ??= Date.now();
    this.send({ type: "ping" });
    this.setTimer(timeoutMs, () => this.retry());
  }

  /** `serverFullWaitMs` is the wait that a full server asked for. */
  private retry(serverFullWaitMs: number | null = null): void {
    this.disconnect("offline");
    this.serverFull.value = serverFullWaitMs !== null;
    this.setTimer((serverFullWaitMs ?? 0) + backoffMs(this.failures++), () =>
      this.connect("offline"),
    );
  }

  private disconnect(status: Status): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.pingSentAt = null;
    this.status.value = status;
  }

  private setTimer(ms: number, callback: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(callback, ms);
  }
}
