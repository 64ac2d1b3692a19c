import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeCertificate } from "./certificate";
import { documentedProxy } from "./manual";
import { freePort } from "./server";

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

export const hasNginx = ["nginx", "openssl"].every(
  (program) => !spawnSync(program, ["-help"], { env }).error,
);

/**
 * Real nginx with a certificate of its own. `/silence` answers 504 once the idle time has passed.
 */
export class Nginx {
  private readonly folder = mkdtempSync(join(tmpdir(), "parlor-nginx-"));
  private readonly silence = createServer((socket) => socket.on("error", () => {}).resume());
  private child: ChildProcess | null = null;
  port = 0;

  async start(upstream: string, idleSeconds: number): Promise<void> {
    writeCertificate(this.folder);
    await once(this.silence.listen(0, "127.0.0.1"), "listening");
    const silentPort = (this.silence.address() as AddressInfo).port;
    // nginx cannot pick a free port itself.
    this.port = await freePort();

    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const config = `
      daemon off; master_process off; pid nginx.pid; error_log stderr notice;
      events {}
      http {
        access_log off;
        ${spools.map((name) => `${name}_temp_path ${name};`).join(" ")}
        server {
          listen 127.0.0.1:${this.port} ssl;
          ssl_certificate cert.pem; ssl_certificate_key key.pem;
          proxy_read_timeout ${idleSeconds}s;
          location / { return 404; }
          location /silence { proxy_pass http://127.0.0.1:${silentPort}; }
          ${documentedProxy("nginx", upstream)}
        }
      }`;
    writeFileSync(join(this.folder, "nginx.conf"), config);
    const child = spawn("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"], { env });
    this.child = child;
    let log = "";
    await new Promise<void>((resolve, reject) => {
      child.stderr.on("data", (chunk) => {
        log += chunk;
        // It gives its version once it is listening.
        if (/nginx\/\d/.test(log)) resolve();
      });
      child.once("close", () => reject(new Error(`nginx stopped:\n${log}`)));
    });
  }

  async remove(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.silence.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
