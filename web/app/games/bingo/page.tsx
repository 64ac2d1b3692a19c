import { useLayoutEffect, useRef } from "preact/hooks";
import { Chat } from "../../room/chat";
import { Invitation } from "../../room/invitation";
import { Link } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Icon } from "../../ui/icon";
import type { PageProps } from "../game";
import { Calls } from "./board";
import { Caller } from "./caller";
import { useCommentary } from "./commentary";
import { Desk } from "./desk";
import { Door } from "./door";
import { Hand } from "./hand";
import { Lobby } from "./lobby";
import { type BingoRoom, guestsHere } from "./state";
import { t } from "./text";
import { Celebration, WonSoFar } from "./winners";

function Heading({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const guests = guestsHere(room);
  return (
    <div class="bingo-heading">
      <h1>{t.title(view.host.name)}</h1>
      <span class="badge">{t.round(view.round)}</span>
      <span class="badge" title={t.lobby.guests(guests)}>
        <Icon name="people" />
        <span aria-hidden="true">{guests}</span>
        <span class="visually-hidden">{t.lobby.guests(guests)}</span>
      </span>
    </div>
  );
}

/** What lies on the baize, for this person at this moment. */
function Table({ room }: { room: BingoRoom }) {
  const { phase, host } = room.view.value;
  const { role, cards } = room.you.value;
  const hosting = role === "host";
  const table = useRef<HTMLDivElement>(null);
  // A new phase takes away the host's button; the keyboard goes on to the next one.
  useLayoutEffect(() => {
    if (phase === "finished" || document.activeElement !== document.body) return;
    table.current?.querySelector<HTMLElement>(".bingo-desk button")?.focus({ preventScroll: true });
  }, [phase]);
  return (
    <div ref={table} class="felt bingo-table">
      {phase === "finished" ? (
        <Celebration room={room}>
          {hosting ? <Desk room={room} /> : <p class="bingo-aside">{t.win.next(host.name)}</p>}
        </Celebration>
      ) : phase === "waiting" && hosting ? (
        <Lobby room={room} />
      ) : (
        <>
          <Caller room={room} size={cards.length > 0 ? "strip" : "stage"} />
          {hosting && <Desk room={room} />}
        </>
      )}
      {cards.length > 0 && <Hand room={room} />}
    </div>
  );
}

export function Page({ room, subPage }: PageProps<"bingo">) {
  const view = room.view.value;
  const { role, cards } = room.you.value;
  useTitle(t.title(view.host.name));
  useCommentary(room);
  if (role === "watcher" && subPage === null) return <Door room={room} />;

  const playing = cards.length > 0;
  const lobby = role === "host" && view.phase === "waiting";
  return (
    <div
      class="bingo-page"
      data-playing={playing || undefined}
      data-screen={subPage === "screen" || undefined}
    >
      <Heading room={room} />
      <div class="with-sidebar">
        <div class="stack">
          <Table room={room} />
          {!playing && !lobby && <Calls view={view} />}
        </div>
        <div class="stack">
          <WonSoFar view={view} />
          {playing && <Calls view={view} />}
          {!playing && !lobby && <Invitation code={room.code} />}
          {subPage === "watch" && (
            <Link to={`r/${room.code}`} class="button primary">
              {t.door.join(view.cards)}
            </Link>
          )}
          {subPage !== "screen" && <Chat room={room} quiet />}
        </div>
      </div>
    </div>
  );
}
