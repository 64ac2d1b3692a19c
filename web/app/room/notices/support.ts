import { signal } from "@preact/signals";

/** Why this browser cannot have notices at all. */
type Obstacle = "insecure" | "notInstalled" | "oldIos" | "unsupported" | "blocked";

const hasPush = () =>
  Boolean(navigator.serviceWorker) && "PushManager" in window && "Notification" in window;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

const currentPermission = () => (hasPush() ? Notification.permission : "default");

export const permission = signal(currentPermission());

function refreshPermission(): void {
  permission.value = currentPermission();
}

// It is changed in the browser's settings, from which the player then comes back.
addEventListener("focus", refreshPermission);
document.addEventListener("visibilitychange", refreshPermission);

export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (hasPush()) return permission.value === "denied" ? "blocked" : null;
  if (!isIos()) return "unsupported";
  return matchMedia("(display-mode: standalone)").matches ? "oldIos" : "notInstalled";
}

/** Call it before any `await` in a click's handler, or Safari refuses without asking. */
export async function askPermission(): Promise<void> {
  permission.value = await Notification.requestPermission();
}
