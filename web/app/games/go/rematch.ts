import type { Connection, Refused } from "../../net/connection";
import type { Color, GoView } from "../../protocol";
import { createRoom } from "../../room/server-key";
import { newConnection } from "../../shell/connection";
import { navigate, route } from "../../shell/router";
import type { Room } from "../../state/room";
import { rematchTerms } from "./terms";

type EnterRequest = Parameters<Connection["request"]>[0];

/**
 * Uses a second connection: each can be in only one room, and the page's must stay in the finished
 * game.
 */
async function enterOnNewConnection(request: EnterRequest): Promise<string | Refused | null> {
  const connection = newConnection();
  const reply = await (request.type === "create"
    ? createRoom(connection, request.name, request.game)
    : connection.request(request));
  connection.close();
  return reply.type === "joined" ? reply.room : reply.type === "error" ? reply : null;
}

/** An even game always swaps. With a handicap the weaker player usually wants Black again. */
export const hasChoiceOfColors = (view: GoView): boolean =>
  view.handicap > 0 && !view.shared_screen;

/** The colour that an offer's maker took. Only the offered room knows it. */
export async function creatorColor(room: string): Promise<Color | null> {
  const connection = newConnection();
  const reply = await connection.request({ type: "join", room, watch: true });
  connection.close();
  if (reply.type !== "joined" || reply.view.kind !== "go") return null;
  return reply.view.color === "random" ? null : reply.view.color;
}

/** Gives the code of the next game once this player is seated in it, or else the refusal. */
async function joinNextGame(
  room: Room<"go">,
  color: Color,
  next: Color,
): Promise<string | Refused | null> {
  const view = room.view.peek();
  const { name } = view.players[color] ?? view.creator;
  if (view.rematch) {
    const joined = await enterOnNewConnection({ type: "join", room: view.rematch.room, name });
    // One's own offer can be replaced once its room is gone.
    const gone = typeof joined === "object" && joined?.code === "no_such_room";
    if (!gone || view.rematch.by !== color) return joined;
  }
  const game = { kind: "go", ...rematchTerms(view, color, next) } as const;
  const made = await enterOnNewConnection({ type: "create", name, game });
  if (typeof made !== "string") return made;
  const refused = await room.act({ kind: "offer_rematch", room: made });
  // When both press at once the server keeps the first offer, and the later room is left empty.
  const theirs = refused && room.view.peek().rematch;
  if (!theirs) return refused ?? made;
  // Nobody is seated at a colour that they did not ask for: the page shows the offer instead.
  if (hasChoiceOfColors(view) && (await creatorColor(theirs.room)) === next) return null;
  return enterOnNewConnection({ type: "join", room: theirs.room, name });
}

/** Offers the next game, or takes the seat in the one on offer, and goes there. */
export async function rematch(
  room: Room<"go">,
  color: Color,
  wanted: Color,
): Promise<Refused | null> {
  const from = route.peek();
  const next = await joinNextGame(room, color, wanted);
  if (typeof next !== "string") return next;
  if (route.peek() === from) navigate(`r/${next}`);
  return null;
}
