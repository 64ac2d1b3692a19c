import { useEffect, useState } from "preact/hooks";
import type { GoController } from "../controller";
import { COLORS } from "../rules/points";
import { claimToAnswer, isAway, isSeated, type OpenKeyDialog } from "./holders";
import { ClaimRequest, FormerSeat, loadParts, Offer, Rewind, Stranger } from "./lazy";
import { recall, remember } from "./memory";

type Props = { controller: GoController; openKey: OpenKeyDialog };

/** Late enough not to compete with the first load. */
const PREFETCH_MS = 15_000;

/**
 * Fetches a player's parts a while after they arrive, or at the next move, and says when they are
 * there. The key is wanted most once the server has left this address, when nothing can be fetched.
 */
function usePrefetch({ room, view }: GoController): boolean {
  const [isFetched, setFetched] = useState(false);
  const [movesAtFirst] = useState(view.moves.length);
  const wait = view.moves.length === movesAtFirst ? PREFETCH_MS : 0;
  const isWanted = !!room.you.value.seat_key && room.online;
  useEffect(() => {
    if (!isWanted) return;
    const fetchParts = () =>
      loadParts().then(
        () => setFetched(true),
        () => {},
      );
    const timer = setTimeout(fetchParts, wait);
    return () => clearTimeout(timer);
  }, [isWanted, wait]);
  return isFetched;
}

/** The one thing, if any, that a game's page has to say about seats. */
export function SeatPrompts({ controller, openKey }: Props) {
  const { room, view, ownColor } = controller;
  const { role, former_seat } = room.you.value;
  const memory = recall(room.code);
  const isFetched = usePrefetch(controller);
  const wasLetIn = !!ownColor && view.granted_at[ownColor] !== null;
  const isListed = isSeated(view, room.player.value);
  useEffect(() => {
    if (ownColor && isListed) remember(room.code, { asked: undefined, wasLetIn });
  }, [room, ownColor, isListed, wasLetIn]);

  if (former_seat) return <FormerSeat room={room} />;
  if (view.shared_screen) return null;
  const claimant = claimToAnswer(room);
  if (claimant) return <ClaimRequest key={claimant.player} room={room} claimant={claimant} />;
  const revoked = view.revoked_grant;
  if (revoked?.can_rewind && revoked.color === ownColor) {
    return <Rewind room={room} kept={revoked.moves} />;
  }
  if (role !== "watcher") {
    return isFetched || wasLetIn ? (
      <Offer room={room} wasLetIn={wasLetIn} isAwaited={!!controller.awaited} openKey={openKey} />
    ) : null;
  }
  // The view and `you` change in separate messages, and the second is on its way.
  if (isListed) return null;
  const mayClaim = !view.result && !view.computer && !view.group;
  const away = !mayClaim ? [] : COLORS.filter((color) => isAway(room, color));
  const hasClaim = COLORS.some((color) => view.seat_claims[color]?.player === room.player.value);
  if (!away.length && !hasClaim && !memory.asked && !memory.wasLetIn) return null;
  return <Stranger room={room} away={away} openKey={openKey} />;
}
