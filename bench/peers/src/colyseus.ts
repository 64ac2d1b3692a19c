import { createServer } from "node:http";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Act, announce, BACKLOG, HOST, type Join, PING_SECONDS, Table } from "./table";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Messages only: with no `state` there is nothing to sync, and `maxClients` is unbounded. */
class Relay extends Room {
  // Null would swap the patch timer for a 60 Hz clock in each room. This one never fires.
  override patchRate = DAY_MS;
  // In seconds: no seat lapses in a rush of joins.
  override seatReservationTimeout = 120;
  private readonly table = new Table();

  override onCreate() {
    this.onMessage("act", (client: Client, act: Act) => {
      const { event, ok } = this.table.act(act);
      // Packed once for all clients.
      this.broadcast("event", event);
      client.send("ok", ok);
    });
  }

  override onJoin(client: Client, join: Omit<Join, "room">) {
    client.send("joined", this.table.joined({ ...join, room: this.roomId }));
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({
    server: http,
    perMessageDeflate: false,
    pingInterval: PING_SECONDS * 1000,
  }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("relay", Relay);
await server.listen(0, HOST, BACKLOG);
announce(http.address());
