import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const binary =
  process.env.PARLOR_SERVER ??
  fileURLToPath(new URL("../../../target/debug/parlor-server", import.meta.url));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The real server, on a free loopback port and a data folder of its own. */
export class Server {
  private readonly data = mkdtempSync(join(tmpdir(), "parlor-data-"));
  private child: ChildProcess | null = null;
  private port = 0;
  private isPublic = false;
  /** All that it wrote to stderr. */
  log = "";

  constructor(
    private readonly flags: string[],
    private readonly env: Record<string, string> = {},
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get insecureUrl(): string {
    return `http://parlor.test:${this.port}`;
  }

  /** After the first time, starts on the same port and data. */
  async start(): Promise<void> {
    const app = process.env.PARLOR_APP_DIR ? ["--app-dir", process.env.PARLOR_APP_DIR] : [];
    const where = ["--listen", `127.0.0.1:${this.port}`, "--data", this.data];
    if (this.isPublic) where.push("--public-url", this.url);
    const env = { ...process.env, ...this.env };
    const child = spawn(binary, [...where, ...app, ...this.flags], { env });
    this.child = child;
    child.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    const line = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.once("error", reject);
      child.once("close", () => reject(new Error(`The server stopped:\n${this.log}`)));
    });
    const port = line.match(/https?:\/\/\S+:(\d+)/)?.[1];
    if (!port) throw new Error(`No address in the server's first line: ${line}`);
    this.port = Number(port);
  }

  /**
   * Restarts on the same data at another port, which is its `--public-url`, as `--share` does. Pages
   * that are already open keep the old `baseURL`.
   */
  async moveToNewAddress(): Promise<void> {
    // Found while the old port is still taken, so it cannot be the same.
    const port = await freePort();
    await this.kill();
    this.port = port;
    this.isPublic = true;
    await this.start();
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    const child = this.child;
    this.child = null;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Stops the process where it is, as a closed lid does, or lets it go on. */
  freeze(frozen: boolean): void {
    this.child?.kill(frozen ? "SIGSTOP" : "SIGCONT");
  }

  /** Stops it cleanly, and changes text in its database file to other text of the same length. */
  async damage(text: string, other: string): Promise<void> {
    const child = this.child;
    this.child = null;
    if (child?.kill("SIGTERM")) await once(child, "exit");
    const file = join(this.data, "parlor.db");
    writeFileSync(file, readFileSync(file, "latin1").replaceAll(text, other), "latin1");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
