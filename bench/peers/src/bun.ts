import { type Act, announce, HOST, type Join, type Table, tableOf } from "./table";

type Request = ({ type: "join" } & Join) | ({ type: "act" } & Act);
type Seat = { room: string; table: Table } | undefined;

const server = Bun.serve<Seat>({
  hostname: HOST,
  port: 0,
  development: false,
  fetch(request, server) {
    if (server.upgrade(request, { data: undefined })) return;
    return new Response("WebSockets only.", { status: 426 });
  },
  websocket: {
    perMessageDeflate: false,
    message(socket, text) {
      const request: Request = JSON.parse(text.toString());
      if (request.type === "join") {
        const table = tableOf(request.room);
        socket.data = { room: request.room, table };
        socket.subscribe(request.room);
        socket.send(JSON.stringify(table.joined(request)));
      } else if (socket.data) {
        const { event, ok } = socket.data.table.act(request);
        // Encoded once, and fanned out in native code. Bun corks a socket during its
        // handler, so the sender's event and answer leave in one write.
        server.publish(socket.data.room, JSON.stringify(event));
        socket.send(JSON.stringify(ok));
      }
    },
  },
});

announce({ port: server.port });
