// A stand-in for cloudflared: TLS on a loopback port, passed on to --url. It notes that port in
// $HOME/tunnel, with its process id.

const { readFileSync, writeFileSync } = require("node:fs");
const { connect } = require("node:net");
const { createServer } = require("node:tls");

process.chdir(process.env.HOME);
const origin = new URL(process.argv[process.argv.indexOf("--url") + 1]);
const certificate = { cert: readFileSync("cert.pem"), key: readFileSync("key.pem") };
const edge = createServer(certificate, (guest) => {
  const server = connect(Number(origin.port), origin.hostname);
  server.on("error", () => guest.destroy());
  guest.on("error", () => server.destroy());
  guest.pipe(server).pipe(guest);
});
edge.listen(0, "127.0.0.1", () => {
  writeFileSync("tunnel", JSON.stringify({ port: edge.address().port, pid: process.pid }));
  console.error(`2026-01-02T03:04:05Z INF |  https://run-${process.pid}.trycloudflare.com  |`);
  console.error("2026-01-02T03:04:05Z INF Registered tunnel connection connIndex=0");
});
