import { useEffect } from "preact/hooks";
import { Chat } from "../../room/chat";
import { HostKey } from "../../room/host-key";
import { Link } from "../../shell/router";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/panel";
import { Calls } from "./board";
import { Caller } from "./caller";
import { Fairness } from "./fairness";
import { Hand } from "./hand";
import { HouseRules } from "./house-rules";
import { Leaderboard } from "./leaderboard";
import { type BingoRoom, guestsHere } from "./state";
import { t } from "./text";
import { VoiceSwitch } from "./voice-switch";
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

/** The page of a guest, or of someone who only watches. */
export function GuestPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const { role, cards } = room.you.value;
  const playing = cards.length > 0;
  // The join form had the focus and is gone. Focus the main area, so that Tab does not restart at
  // the header.
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="bingo-page" data-playing={playing || undefined}>
      <Heading room={room} />
      <div class="with-sidebar">
        <div class="stack">
          <div class="felt bingo-table">
            {view.phase === "finished" ? (
              <Celebration room={room}>
                <p class="bingo-aside">{t.win.next(view.host.name)}</p>
              </Celebration>
            ) : (
              <Caller room={room} size={playing ? "strip" : "stage"} />
            )}
            {role !== "watcher" && <Hand room={room} />}
          </div>
          {!playing && <Calls view={view} />}
        </div>
        <div class="stack">
          {role === "watcher" && !view.locked && (
            <Link to={`r/${room.code}`} class="button primary">
              {t.joinPage.join(view.cards)}
            </Link>
          )}
          <WonSoFar view={view} />
          {playing && view.phase !== "waiting" && <Calls view={view} />}
          {view.phase !== "finished" && <HouseRules view={view} />}
          <Leaderboard room={room} />
          <Fairness room={room} />
          <Chat room={room} quiet />
          <Panel>
            <VoiceSwitch variant={view.variant} />
          </Panel>
          {role !== "watcher" && <HostKey takeOver={(key) => room.takeOver(key)} />}
        </div>
      </div>
    </div>
  );
}
