import { useEffect, useRef } from "preact/hooks";
import { isKind } from "./kinds";
import { Home } from "./pages/home";
import { lazyWithSummaries } from "./pages/lazy";
import { NewGame } from "./pages/new-game";
import { NoSuchPage, Outdated } from "./pages/notices";
import { RoomPage } from "./pages/room-page";
import { ServerKey } from "./room/server-key";
import { Announcer } from "./shell/announcer";
import { connection } from "./shell/connection";
import { Header } from "./shell/header";
import { type Route, route } from "./shell/router";
import { reportUnsentOfLastVisit } from "./shell/unsent";
import { t } from "./text";
import { Confirmation } from "./ui/dialog";
import { Loading, Spinner } from "./ui/notice";
import { Unloadable } from "./ui/reload";
import { TapGuard } from "./ui/tap-guard";
import { Toasts } from "./ui/toast";

const Me = lazyWithSummaries(() => import("./player/me"), Loading, Unloadable);

function Page({ at }: { at: Route }) {
  if (connection.status.value === "outdated") return <Outdated />;
  switch (at.page) {
    case "home":
      return <Home />;
    case "me":
      return <Me />;
    case "new":
      return isKind(at.kind) ? <NewGame key={at.kind} kind={at.kind} /> : <NoSuchPage />;
    case "room":
      return <RoomPage code={at.code} subPage={at.subPage} />;
    case "unknown":
      return <NoSuchPage />;
  }
}

function OfflineBar() {
  return (
    <div role="status">
      {connection.status.value === "offline" && (
        <p class="offline">
          <Spinner /> {connection.serverFull.value ? t.serverFull : t.offline}
        </p>
      )}
    </div>
  );
}

export function App() {
  const at = route.value;
  const main = useRef<HTMLElement>(null);
  const first = useRef(at);
  useEffect(reportUnsentOfLastVisit, []);
  // A screen reader starts at the top of a new page, as it would after a real navigation.
  useEffect(() => {
    const taken = main.current?.contains(document.activeElement);
    if (at !== first.current && !taken) main.current?.focus({ preventScroll: true });
  }, [at]);
  const bare = at.page === "room" && at.subPage === "screen";
  return (
    <>
      {!bare && <Header />}
      <main ref={main} tabIndex={-1} class={bare ? undefined : "page"}>
        <Page at={at} />
      </main>
      <div class="messages">
        <Toasts />
        <OfflineBar />
      </div>
      <Confirmation />
      <ServerKey />
      <Announcer />
      <TapGuard />
    </>
  );
}
