import type { Message, Request } from "../protocol";
import { backoffMs } from "./socket";

/** Every report has this id. Only the latest matters, so none needs an answer of its own. */
const ID = "background";

/**
 * Keeps the server told of whether the page is out of sight. Reports bypass the request queue: a
 * phone may be frozen before its last move is answered, and an old report is not worth resending.
 */
export class BackgroundReporter {
  private background: boolean | undefined;
  /** The last value sent on this socket, by a join or a report. */
  private reported: boolean | undefined;
  private isInRoom = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private retries = 0;

  constructor(private readonly send: (request: Request) => void) {}

  /** With `undefined`, nothing is reported and joins are left as they are. */
  set(background: boolean | undefined): void {
    // The first value goes out with the join that follows, not to a room that was entered before.
    if (this.background === undefined) this.isInRoom = false;
    this.background = background;
    this.report();
  }

  /** Adds the present value to a join as it goes out, which may be long after it was queued. */
  addTo(request: Request): Request {
    if (request.type !== "join" || this.background === undefined) return request;
    this.reported = this.background;
    return { ...request, background: this.background };
  }

  receive(message: Message): void {
    if (message.type === "welcome") this.isInRoom = false;
    else if (message.type === "joined") {
      this.isInRoom = true;
      this.report();
    } else if (message.type === "ok" && message.id === ID) this.retries = 0;
    else if (message.type === "error" && message.id === ID) {
      this.reported = undefined;
      if (message.code !== "unavailable" && message.code !== "rate_limited") return;
      const wait = (message.retry_after_ms ?? 0) + backoffMs(this.retries++);
      clearTimeout(this.retryTimer);
      this.retryTimer = setTimeout(() => this.report(), wait);
    }
  }

  private report(): void {
    const { background } = this;
    if (!this.isInRoom || background === undefined || background === this.reported) return;
    this.reported = background;
    this.send({ type: "background", id: ID, background });
  }
}
