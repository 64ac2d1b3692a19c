import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useCallback } from "preact/hooks";
import { pictureUrl } from "../../browser/base-url";
import { useWakeLock } from "../../browser/wake-lock";
import { Loading } from "../../ui/notice";
import { Unloadable } from "../../ui/reload";
import { useTitle } from "../../ui/title";
import type { PageProps } from "../game";
import { PictureSource } from "./board/photo";
import { useCommentary } from "./caller/commentary";
import { useRoundObserver } from "./draw/observed";
import { titleOf, useTheme } from "./event";
import { GuestPage } from "./guest/guest-page";
import { JoinPage } from "./guest/join-page";
import type { BingoRoom } from "./state";

type RoomPage = ComponentType<{ room: BingoRoom }>;

/** A page whose code is fetched when it is first shown, so that guests never load it. */
function lazy(load: () => Promise<{ default: RoomPage }>): RoomPage {
  const page = signal<RoomPage>(Loading);
  let asked = false;
  return ({ room }) => {
    if (!asked)
      load().then(
        (file) => (page.value = file.default),
        () => (page.value = Unloadable),
      );
    asked = true;
    return <page.value room={room} />;
  };
}

const Desk = lazy(() => import("./desk/index"));
const Screen = lazy(() => import("./screen/index"));

/** The host's pages besides the desk, by their word in the address. */
const HOST_PAGES = new Map<string | null, RoomPage>([
  ["print", lazy(() => import("./paper/index"))],
  ["programme", lazy(() => import("./programme/index"))],
  ["tickets", lazy(() => import("./tickets/index"))],
]);

function Live({ room, subPage }: PageProps<"bingo">) {
  const { role } = room.you.value;
  useTitle(titleOf(room.view.value));
  useCommentary(room, { toasts: subPage !== "screen" });
  if (subPage === "screen") return <Screen room={room} />;
  if (role === "host") return <Desk room={room} />;
  return role === "watcher" && subPage !== "watch" ? (
    <JoinPage room={room} />
  ) : (
    <GuestPage room={room} />
  );
}

function KeepAwake() {
  useWakeLock();
  return null;
}

export function Page(props: PageProps<"bingo">) {
  const { code } = props.room;
  const source = useCallback((id: string) => pictureUrl(code, id), [code]);
  return (
    <PictureSource.Provider value={source}>
      <ChosenPage {...props} />
    </PictureSource.Provider>
  );
}

function ChosenPage({ room, subPage }: PageProps<"bingo">) {
  useRoundObserver(room);
  const { role } = room.you.value;
  useTheme(room.view.value);
  const HostPage = HOST_PAGES.get(subPage);
  if (HostPage && role === "host") return <HostPage room={room} />;
  // Minutes may pass between a player's taps.
  const isPlaying = role !== "watcher" && room.view.value.phase === "calling";
  return (
    <>
      <Live room={room} subPage={subPage} />
      {isPlaying && <KeepAwake />}
    </>
  );
}
