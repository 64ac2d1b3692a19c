import { useEffect, useState } from "preact/hooks";
import type { BingoRoom } from "../state";

/** The whole seconds that are left until a moment of the server's, kept up to date. */
export function useSecondsUntil(room: BingoRoom, moment: number | null): number {
  const left = Math.max(0, (moment ?? 0) - room.now());
  const [, tick] = useState(0);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick((ticks) => ticks + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
