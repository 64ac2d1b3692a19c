import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { documentedProxy } from "./manual";
import { freePort } from "./server";

export const hasCaddy = !spawnSync("caddy", ["version"]).error;

/** Real Caddy on loopback. It signs its own certificate, and installs nothing. */
export class Caddy {
  private readonly folder = mkdtempSync(join(tmpdir(), "parlor-caddy-"));
  private child: ChildProcess | null = null;
  port = 0;

  async start(upstream: string): Promise<void> {
    this.port = await freePort();
    const options = [
      "admin off",
      "local_certs",
      "skip_install_trust",
      "default_bind 127.0.0.1",
      "auto_https disable_redirects",
    ];
    const site = documentedProxy("caddy", upstream).replace(
      "games.example.org",
      `parlor.test:${this.port}`,
    );
    writeFileSync(join(this.folder, "Caddyfile"), `{\n${options.join("\n")}\n}\n${site}`);
    const env = { PATH: process.env.PATH, HOME: this.folder };
    const child = spawn("caddy", ["run"], { cwd: this.folder, env });
    this.child = child;
    let log = "";
    await new Promise<void>((resolve, reject) => {
      child.stderr.on("data", (chunk) => {
        log += chunk;
        const steps = ["serving initial configuration", "certificate obtained successfully"];
        if (steps.every((step) => log.includes(step))) resolve();
      });
      child.once("close", () => reject(new Error(`Caddy stopped:\n${log}`)));
    });
  }

  async remove(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
