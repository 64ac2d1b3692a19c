import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect } from "node:net";

/** Serves `target` under `prefix` and nowhere else, WebSockets included. */
export async function subPathProxy(target: string, prefix: string) {
  const { hostname, port } = new URL(target);
  const inner = ({ url }: IncomingMessage) =>
    url?.startsWith(`${prefix}/`) ? url.slice(prefix.length) : null;

  const proxy = createServer((asked, reply) => {
    const path = inner(asked);
    if (!path) return void reply.writeHead(404).end();
    const { method, headers } = asked;
    const passed = request({ hostname, port, path, method, headers }, (answer) => {
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(passed.on("error", () => reply.destroy()));
  });
  proxy.on("upgrade", (asked, browser) => {
    const path = inner(asked);
    if (!path) return void browser.destroy();
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(Number(port), hostname);
    server.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    server.on("error", () => browser.destroy());
    browser.on("error", () => server.destroy());
    browser.pipe(server).pipe(browser);
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${prefix}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
