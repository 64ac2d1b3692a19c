import { execFileSync } from "node:child_process";

/** Writes a self-signed `cert.pem` and its `key.pem`. */
export function writeCertificate(folder: string): void {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
    -subj /CN=parlor.test -keyout key.pem -out cert.pem`;
  execFileSync("openssl", request.split(/\s+/), { cwd: folder, stdio: "pipe" });
}
