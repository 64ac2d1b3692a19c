import { createServer } from "node:http";
import { Server } from "socket.io";
import { type Act, announce, BACKLOG, HOST, type Join, PING_SECONDS, tableOf } from "./table";

const http = createServer();
const io = new Server(http, {
  // No long polling first, and no upgrade from it.
  transports: ["websocket"],
  // Without compression, the adapter builds a broadcast's frame once for all sockets.
  perMessageDeflate: false,
  serveClient: false,
  pingInterval: PING_SECONDS * 1000,
});

// The tuning guide's advice for memory: let go of each socket's HTTP request.
io.engine.on("connection", (raw: { request: unknown }) => {
  raw.request = null;
});

io.on("connection", (socket) => {
  // The join rides on the CONNECT packet, which saves a round trip.
  const join = socket.handshake.auth as Join;
  const table = tableOf(join.room);
  socket.join(join.room);
  socket.emit("joined", table.joined(join));

  socket.on("act", (act: Act, acknowledge: (ok: object) => void) => {
    const { event, ok } = table.act(act);
    io.to(join.room).emit("event", event);
    acknowledge(ok);
  });
});

http.listen(0, HOST, BACKLOG, () => announce(http.address()));
