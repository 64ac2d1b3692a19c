import type { Refused, Reply } from "../../../net/connection";
import type { Color, GoView } from "../../../protocol";
import { actIn, joinOnce } from "../../../room/other-room";
import { createRoom } from "../../../room/server-key";
import { newConnection } from "../../../shell/connection";
import { navigate, route } from "../../../shell/router";
import type { Room } from "../../../state/room";
import { toast } from "../../../ui/toast";
import { stonesOf } from "../rules/points";
import { rematchTerms } from "../rules/terms";
import { t } from "../text";

/** The code of the next game once this player is seated in it, a refusal, or null to stay here. */
type Next = string | Refused | null;

const nextOf = (reply: Reply): Next =>
  reply.type === "joined" ? reply.room : reply.type === "error" ? reply : null;

const gameIn = (reply: Reply): GoView | null =>
  reply.type === "joined" && reply.view.kind === "go" ? reply.view : null;

const lookAt = (room: string) => joinOnce({ room, watch: true, background: true });

const isOverOrGone = (reply: Reply) =>
  reply.type === "error" ? reply.code === "no_such_room" : gameIn(reply)?.phase === "finished";

/**
 * An even game always swaps. With a handicap the weaker player usually wants Black again. A record
 * may give Black stones without calling them a handicap.
 */
export function hasChoiceOfColors(view: GoView): boolean {
  const stones = stonesOf(view.first_board);
  const isOnlyBlack = stones.length > 1 && stones.every(({ color }) => color === "black");
  return (view.handicap > 0 || isOnlyBlack) && !view.shared_screen;
}

/** The colour that an offer's maker took. Only the offered room knows it. */
export async function creatorColor(room: string): Promise<Color | null> {
  const color = gameIn(await lookAt(room))?.color;
  return color === undefined || color === "random" ? null : color;
}

/** Says that an offer has gone, unless that is because its game was played. */
export async function reportIfCancelled(room: string): Promise<void> {
  const from = route.peek();
  const game = gameIn(await lookAt(room));
  const isCancelled = game?.cancelled || game?.phase === "waiting";
  if (isCancelled && route.peek() === from) toast(t.rematch.lapsed);
}

/** A page that has stayed open may show an offer whose game is over or gone. */
async function takeOffer(room: Room<"go">, offered: string, name: string): Promise<Next> {
  // Look first, since joining by name would put a finished game in this player's list.
  const seen = await lookAt(offered);
  const reply = isOverOrGone(seen) ? seen : await joinOnce({ room: offered, name });
  if (!isOverOrGone(reply)) return nextOf(reply);
  toast(t.rematch.lapsed);
  if (room.view.peek().rematch?.room === offered) await room.act({ kind: "cancel_rematch" });
  return null;
}

async function create(view: GoView, name: string, color: Color, next: Color): Promise<Next> {
  const connection = newConnection();
  const reply = await createRoom(connection, name, {
    kind: "go",
    ...rematchTerms(view, color, next),
  });
  connection.close();
  return nextOf(reply);
}

/** Cancels a game that was never offered, and keeps it out of its maker's list. */
async function discard(room: string): Promise<void> {
  await actIn(room, { kind: "cancel_invitation" });
  await actIn(room, { kind: "hide", hidden: true });
}

async function joinNextGame(room: Room<"go">, color: Color, next: Color): Promise<Next> {
  const view = room.view.peek();
  const { name } = view.players[color] ?? view.creator;
  if (view.rematch) return takeOffer(room, view.rematch.room, name);
  const made = await create(view, name, color, next);
  if (typeof made !== "string") return made;
  const refused = await room.act({ kind: "offer_rematch", room: made });
  // If the player has left the page, the offer may still have arrived.
  if (!refused || refused.code === "not_in_room") return refused ?? made;
  await discard(made);
  // When both press at once the server keeps the first offer.
  const theirs = room.view.peek().rematch;
  if (!theirs) return refused;
  // Nobody is seated at a colour that they did not ask for: the page shows the offer instead.
  if (hasChoiceOfColors(view) && (await creatorColor(theirs.room)) === next) return null;
  return takeOffer(room, theirs.room, name);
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
