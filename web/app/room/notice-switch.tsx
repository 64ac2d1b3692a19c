// The small part of notifications that every Go page loads. The rest is fetched on first use.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageHidden } from "../browser/visibility";
import { noticesWanted } from "../shell/service-worker";
import type { Kind, Room } from "../state/room";
import { t } from "../text";
import { translated } from "../text/catalogue";

type Notices = typeof import("./notices");

const loaded = signal<Notices | "failed" | null>(null);

async function load(): Promise<Notices | null> {
  const notices = await import("./notices").catch(() => null);
  await translated();
  loaded.value = notices ?? "failed";
  return notices;
}

/** The room, if this player has a seat in it that can get notices. A shared screen has none. */
function ifSeated<K extends Kind>(room: Room<K>): Room<"go"> | null {
  const go = room as unknown as Room<"go">;
  return go.you.value.color ? go : null;
}

/** Keeps this game's subscription in step with this browser's choice. */
export function useNotices<K extends Kind>(room: Room<K>): void {
  const seated = ifSeated(room);
  const { online, code } = room;
  useEffect(() => {
    if (!seated || !online || !noticesWanted.peek()) return;
    void load().then((notices) => notices?.keepSubscribed(seated));
  }, [seated, online, room.player.value]);

  // Not while offline: the notification may be the only way to the server's new address.
  const isLooking = noticesWanted.value && online && !pageHidden.value;
  useEffect(() => {
    if (isLooking) void load().then((notices) => notices?.closeNotifications(code));
  }, [isLooking, code, room.view.value]);
}

/** Switches notices on and off, or says why this browser cannot have them. */
export function NoticeSwitch<K extends Kind>({ room }: { room: Room<K> }) {
  const seated = ifSeated(room);
  useEffect(() => void (seated && load()), [seated]);
  const notices = loaded.value;
  if (!seated || !notices) return null;
  if (notices === "failed") return <p class="hint">{t.notices.unloadableWhy}</p>;
  return <notices.Controls room={seated} />;
}
