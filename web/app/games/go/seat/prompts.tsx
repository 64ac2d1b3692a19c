import { useEffect } from "preact/hooks";
import type { GoController } from "../controller";
import { COLORS } from "../points";
import { claimToAnswer, isAway, isSeated, type OpenKeyDialog } from "./holders";
import { ClaimRequest, FormerSeat, Offer, Stranger } from "./lazy";
import { recall, remember } from "./memory";
import { useIsLasting } from "./offer-time";

type Props = { controller: GoController; openKey: OpenKeyDialog };

/** The one thing, if any, that a game's page has to say about seats. */
export function SeatPrompts({ controller, openKey }: Props) {
  const { room, view, ownColor } = controller;
  const { role, former_seat } = room.you.value;
  const memory = recall(room.code);
  const isLasting = useIsLasting(room);
  const wasLetIn = !!ownColor && view.granted_at[ownColor] !== null;
  const isListed = isSeated(view, room.player.value);
  useEffect(() => {
    if (ownColor && isListed) remember(room.code, { asked: undefined, wasLetIn });
  }, [room, ownColor, isListed, wasLetIn]);

  if (former_seat) return <FormerSeat room={room} />;
  if (view.shared_screen) return null;
  const claimant = claimToAnswer(room);
  if (claimant) return <ClaimRequest key={claimant.player} room={room} claimant={claimant} />;
  if (role !== "watcher") {
    // It never comes between a player and their move.
    const isDue = isLasting && !memory.isOfferAnswered && !view.result && !controller.awaited;
    return isDue ? <Offer room={room} openKey={openKey} /> : null;
  }
  // The view and `you` change in separate messages, and the second is on its way.
  if (isListed) return null;
  const away = view.result ? [] : COLORS.filter((color) => isAway(room, color));
  const hasClaim = COLORS.some((color) => view.seat_claims[color]?.player === room.player.value);
  if (!away.length && !hasClaim && !memory.asked && !memory.wasLetIn) return null;
  return <Stranger room={room} away={away} openKey={openKey} />;
}
