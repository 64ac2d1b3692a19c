export interface Size {
  width: number;
  height: number;
}

/** The few commands that the tests need, since no one library drives both Debian's browsers. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** Gives the value of a JavaScript expression, which must be plain JSON. */
  evaluate<T>(expression: string): Promise<T>;
  click(x: number, y: number): Promise<void>;
  /** A line break presses Enter. */
  type(text: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export interface Engine {
  /** Opens a tab that shares no storage with any other. */
  open(size: Size): Promise<Tab>;
  close(): Promise<void>;
}

export interface LaunchOptions {
  /** The port on 127.0.0.1 of the proxy for every address but loopback. */
  proxyPort: number;
  /** The environment, whose home is a temporary folder. */
  env: Record<string, string>;
}
