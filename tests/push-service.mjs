// Usage: node push-service.mjs FOLDER. A stand-in for a browser's push service, on loopback, which
// shares no code with the server. It ends when its input does.
//
// Its first line of JSON gives its host, its certificate's file and a subscription's keys. Each
// later line is a request: its path and headers, the signed claims, and the decrypted notice.
// A path gives the statuses to answer with, in turn: /429-201/anything. "never" does not answer.
import { execFileSync } from "node:child_process";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

const folder = process.argv[2];
const makeCertificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
  -subj /CN=push -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE
  -keyout key.pem -out cert.pem`;
execFileSync("openssl", makeCertificate.split(/\s+/), { cwd: folder, stdio: "pipe" });
const certificate = join(folder, "cert.pem");

const privateKey = createECDH("prime256v1");
const p256dh = privateKey.generateKeys("base64url");
const auth = randomBytes(16).toString("base64url");
const print = (value) => console.log(JSON.stringify(value));

/** The claims of a VAPID header and the key that signed them, or null if it did not. */
function readVapid(header) {
  const [, signed, signature, key] = /^vapid t=(\S+)\.(\S+), k=(\S+)$/.exec(header) ?? [];
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((it) => it.toString("base64url"));
  const signer = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  const options = { key: signer, dsaEncoding: "ieee-p1363" };
  if (!verify("sha256", Buffer.from(signed), options, Buffer.from(signature, "base64url"))) {
    return null;
  }
  return { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}

const requestsTo = new Map();
const tls = { key: readFileSync(join(folder, "key.pem")), cert: readFileSync(certificate) };
const server = createServer(tls, async (request, response) => {
  const { url: path, headers } = request;
  const body = await buffer(request);
  const options = { version: "aes128gcm", privateKey, authSecret: auth };
  const notice = body.length ? JSON.parse(ece.decrypt(body, options)) : null;
  print({ path, headers, vapid: readVapid(headers.authorization), notice, at: Date.now() });

  const statuses = path.split("/")[1].split("-");
  const earlier = requestsTo.get(path) ?? 0;
  requestsTo.set(path, earlier + 1);
  const status = statuses[earlier] ?? statuses.at(-1);
  if (status === "never") return;
  response.writeHead(Number(status), { "Retry-After": "3", Location: "/201/redirected" }).end();
});
server.listen(0, "127.0.0.1", () => {
  print({ host: `127.0.0.1:${server.address().port}`, certificate, p256dh, auth });
});
process.stdin.on("end", () => process.exit()).resume();
