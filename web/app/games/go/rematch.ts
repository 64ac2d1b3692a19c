import type { Connection, Refused } from "../../net/connection";
import type { Color } from "../../protocol";
import { navigate, route } from "../../shell/router";
import { newConnection } from "../../shell/session";
import type { Room } from "../../state/room";
import { rematchTerms } from "./terms";

type Errand = Parameters<Connection["request"]>[0];

/** A connection is in one room at a time, and the page's own must stay in the finished game. */
async function enterAside(errand: Errand): Promise<string | Refused | null> {
  const aside = newConnection();
  const reply = await aside.request(errand);
  aside.close();
  return reply.type === "joined" ? reply.room : reply.type === "error" ? reply : null;
}

/** Gives the code of the next game once this player is seated in it, or else the refusal. */
async function sitAgain(room: Room<"go">, color: Color): Promise<string | Refused | null> {
  const view = room.view.peek();
  const { name } = view.players[color] ?? view.creator;
  if (view.rematch) {
    const joined = await enterAside({ type: "join", room: view.rematch.room, name });
    // One's own offer can be replaced once its room is gone.
    const gone = typeof joined === "object" && joined?.code === "no_such_room";
    if (!gone || view.rematch.by !== color) return joined;
  }
  const game = { kind: "go", ...rematchTerms(view, color) } as const;
  const made = await enterAside({ type: "create", name, game });
  if (typeof made !== "string") return made;
  const refused = await room.act({ kind: "offer_rematch", room: made });
  // When both press at once the server keeps the first offer, and the later room is left empty.
  const theirs = refused && room.view.peek().rematch;
  return theirs ? enterAside({ type: "join", room: theirs.room, name }) : (refused ?? made);
}

/** Offers the next game, or takes the seat in the one on offer, and goes there. */
export async function rematch(room: Room<"go">, color: Color): Promise<Refused | null> {
  const from = route.peek();
  const next = await sitAgain(room, color);
  if (typeof next !== "string") return next;
  if (route.peek() === from) navigate(`r/${next}`);
  return null;
}
