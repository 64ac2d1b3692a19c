import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

export const hasNginx = ["nginx", "openssl"].every(
  (program) => !spawnSync(program, ["-help"], { env }).error,
);

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** The manual's own block, pointed at the server under test. */
function documentedLocation(upstream: string): string {
  const manual = readFileSync(new URL("../../../docs/server.md", import.meta.url), "utf8");
  const block = manual.match(/```nginx\n([^`]+)```/)?.[1];
  if (!block) throw new Error("docs/server.md has no nginx block.");
  return block.replaceAll("http://127.0.0.1:7420", upstream);
}

/**
 * Real nginx with a certificate of its own. `/silence` answers 504 once the idle time has passed.
 */
export class Nginx {
  private readonly folder = mkdtempSync(join(tmpdir(), "parlor-nginx-"));
  private readonly silence = createServer((socket) => socket.on("error", () => {}).resume());
  private child: ChildProcess | null = null;
  port = 0;

  async start(upstream: string, idleSeconds: number): Promise<void> {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
      -subj /CN=parlor.test -keyout key.pem -out cert.pem`;
    execFileSync("openssl", request.split(/\s+/), { cwd: this.folder, stdio: "pipe" });
    const silentPort = await listen(this.silence);
    // nginx cannot pick a free port itself.
    const probe = createServer();
    this.port = await listen(probe);
    await once(probe.close(), "close");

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
          ${documentedLocation(upstream)}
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
