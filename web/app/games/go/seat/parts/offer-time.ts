import { useEffect, useRef } from "preact/hooks";
import type { Clock } from "../../../../protocol";
import type { Room } from "../../../../state/room";
import { useScopedState } from "../../../../ui/scope";
import { DAY } from "../../rules/durations";
import { other } from "../../rules/points";
import { isAway } from "../holders";
import { recall, remember } from "../memory";

/** Coming to the game this long after first seeing it is a later visit, and not a reload. */
const LATER_VISIT_MS = 3_600_000;

/** In a live game a phone sleeps, or shows another app, for a minute or two. */
const LEFT_MS = 180_000;

/** An opponent who was not there on arrival is less likely to be playing live. */
const ABSENT_MS = 30_000;

const lastsDays = (clock: Clock): boolean =>
  Object.entries(clock).some(([name, value]) => name.endsWith("_ms") && Number(value) >= DAY);

/** Whether a seated player's game shows signs of outlasting one sitting. */
export function useIsLongGame(room: Room<"go">): boolean {
  const { code } = room;
  const { clock, granted_at } = room.view.value;
  const { color } = room.you.value;

  const [isLaterVisit, setLaterVisit] = useScopedState(code, false);
  useEffect(() => {
    if (!color) return;
    const since = recall(code).since ?? room.now();
    remember(code, { since });
    const look = () => setLaterVisit(room.now() - since > LATER_VISIT_MS);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [room, color]);

  const isAlone = !!color && isAway(room, other(color));
  const hasMet = useRef(false);
  hasMet.current ||= !!room.presence.value && !isAlone;
  const [isLongAlone, setLongAlone] = useScopedState(isAlone, false);
  useEffect(() => {
    if (!isAlone) return;
    const timer = setTimeout(() => setLongAlone(true), hasMet.current ? LEFT_MS : ABSENT_MS);
    return () => clearTimeout(timer);
  }, [isAlone]);

  if (!color) return false;
  // Whoever was let in by the opponent has lost this seat once already.
  return isLaterVisit || isLongAlone || granted_at[color] !== null || (!!clock && lastsDays(clock));
}
