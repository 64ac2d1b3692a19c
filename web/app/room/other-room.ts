// Requests to a room that the page is not in. A connection can be in only one room, so these use a
// second one.

import type { Refused, Reply } from "../net/connection";
import type { Action, Request } from "../protocol";
import { newConnection } from "../shell/connection";

type Join = Omit<Extract<Request, { type: "join" }>, "type" | "id">;

/** Joins and leaves again. Without `background`, the player counts as having come to the room. */
export async function joinOnce(join: Join): Promise<Reply> {
  const connection = newConnection();
  const reply = await connection.request({ type: "join", ...join });
  connection.close();
  return reply;
}

/** Acts in one of this player's rooms. It joins in the background, so that no clock starts. */
export async function actIn(room: string, action: Action): Promise<Refused | null> {
  const connection = newConnection();
  const join = () =>
    connection.request({ type: "join", room, resume: true, background: true }, "first");
  let reply = await join();
  if (reply.type === "joined") {
    // A new socket is in no room.
    connection.listen(({ type }) => void (type === "welcome" && join()));
    reply = await connection.request({ type: "act", action, seen: reply.seq });
  }
  connection.close();
  return reply.type === "error" ? reply : null;
}
