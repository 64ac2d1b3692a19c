import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { PushNotice } from "../../../web/app/protocol";

const script = fileURLToPath(new URL("../../push-service.mjs", import.meta.url));

/** A request that the server has made, with the notice as the stand-in decrypted it. */
export interface Post {
  path: string;
  notice: PushNotice | null;
}

export interface PushService {
  host: string;
  /** The file of its certificate. */
  certificate: string;
  keys: { p256dh: string; auth: string };
  posts: Post[];
  stop(): Promise<void>;
}

/** Starts `tests/push-service.mjs`, the stand-in for a browser's push service. */
export async function startPushService(): Promise<PushService> {
  const folder = mkdtempSync(join(tmpdir(), "parlor-push-"));
  const child = spawn(process.execPath, [script, folder], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines = createInterface(child.stdout);
  const first = await new Promise<string>((resolve, reject) => {
    lines.once("line", resolve);
    void closed.then(() => reject(new Error("The stand-in push service stopped.")));
  });
  const { host, certificate, p256dh, auth } = JSON.parse(first);
  const posts: Post[] = [];
  lines.on("line", (line) => posts.push(JSON.parse(line)));
  const stop = async () => {
    child.stdin.end();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  };
  return { host, certificate, keys: { p256dh, auth }, posts, stop };
}
