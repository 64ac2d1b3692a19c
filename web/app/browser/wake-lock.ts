import { useEffect } from "preact/hooks";

/**
 * Keeps the display on, where supported. The browser drops the lock on a hidden page, so it is
 * taken again.
 */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    const take = () => {
      release();
      // Plain http has no wake lock, and a low battery may refuse one.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, []);
}
