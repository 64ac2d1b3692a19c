import { readStored, writeStored } from "../../browser/storage";
import type { Connection } from "../../net/connection";
import type { MyGame, PushTarget } from "../../protocol";
import { newConnection } from "../../shell/connection";
import { noticesWanted } from "../../shell/service-worker";
import type { Room } from "../../state/room";

/** The player and endpoint for which every running game has been subscribed. */
const DONE = "push-everywhere";

let underWay: string | null = null;

const isRunningGo = ({ game }: MyGame) =>
  game.kind === "go" && game.phase !== "finished" && !game.shared_screen;

async function subscribeIn(connection: Connection, room: string, subscription: PushTarget) {
  // In the background, so that this visit starts no clock.
  const joined = await connection.request({ type: "join", room, resume: true, background: true });
  if (joined.type !== "joined" || joined.you.role === "watcher") return;
  if (joined.you.push_endpoints?.includes(subscription.endpoint)) return;
  await connection.request({ type: "act", action: { kind: "subscribe_push", subscription } });
}

/**
 * Subscribes the player's other running games, once for each endpoint. It uses a second connection,
 * since each can be in only one room.
 */
export async function subscribeOtherGames(room: Room<"go">, subscription: PushTarget) {
  const job = `${room.player.peek()} ${subscription.endpoint}`;
  if (job === readStored(DONE) || job === underWay) return;
  underWay = job;
  const connection = newConnection();
  try {
    const reply = await connection.request({ type: "ask", question: { kind: "my_games" } });
    if (reply.type !== "answer" || reply.answer.kind !== "my_games") return;
    for (const game of reply.answer.games.filter(isRunningGo)) {
      if (!noticesWanted.peek() || underWay !== job) return;
      if (game.room === room.code && room.isOpen) continue;
      await subscribeIn(connection, game.room, subscription);
    }
    writeStored(DONE, job);
  } finally {
    connection.close();
    if (underWay === job) underWay = null;
  }
}
