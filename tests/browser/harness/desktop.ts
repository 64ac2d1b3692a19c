import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { writeCertificate } from "./certificate";
import { binary } from "./server";

/**
 * An empty home folder with Parlor unpacked in it: from the archive that PARLOR_ARCHIVE names, or
 * else the server under test. Its browser is a script that notes each link.
 */
export class Desktop {
  private readonly home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "parlor-home-")));
  readonly folder = join(this.home, "Parlor");
  private readonly started: ChildProcess[] = [];
  private port = "0";

  constructor() {
    fs.mkdirSync(this.folder);
    const archive = process.env.PARLOR_ARCHIVE;
    if (archive) execFileSync("tar", ["-xf", archive, "--strip-components=1", "-C", this.folder]);
    else fs.copyFileSync(binary, join(this.folder, "Start Parlor"));
    fs.writeFileSync(join(this.home, "browser"), 'echo "$1" >>"$HOME/opened"');
    fs.writeFileSync(join(this.home, "opened"), "");
    writeCertificate(this.home);
  }

  /** Starts it as a file manager does. Gives the link that it opened, and its exit code to come. */
  async doubleClick(): Promise<{ link: string; exit: Promise<number> }> {
    const links = () => fs.readFileSync(join(this.home, "opened"), "utf8").split("\n");
    const before = links().length;
    const env = {
      HOME: this.home,
      PATH: this.home,
      DISPLAY: ":99",
      BROWSER: `/bin/sh ${join(this.home, "browser")}`,
      // The one setting, which keeps the test on loopback.
      PARLOR_LISTEN: `127.0.0.1:${this.port}`,
    };
    const child = spawn(join(this.folder, "Start Parlor"), [], { env, cwd: "/", stdio: "ignore" });
    this.started.push(child);
    const exit = once(child, "exit").then(([code]) => code);
    await expect.poll(() => links().length).toBeGreaterThan(before);
    const link = links()[before - 1];
    this.port = new URL(link).port;
    return { link, exit };
  }

  /** Saves the stand-in as a browser saves a download: under its own name, and not executable. */
  download(url: string): void {
    const script = fs.readFileSync(new URL("cloudflared.cjs", import.meta.url), "utf8");
    const name = url.split("/").at(-1);
    fs.writeFileSync(join(this.folder, name), `#!${process.execPath}\n${script}`, { mode: 0o644 });
  }

  get tunnel(): { port: number; pid: number } {
    return JSON.parse(fs.readFileSync(join(this.home, "tunnel"), "utf8"));
  }

  async remove(): Promise<void> {
    for (const child of this.started) if (child.kill("SIGKILL")) await once(child, "exit");
    fs.rmSync(this.home, { recursive: true, force: true });
  }
}
