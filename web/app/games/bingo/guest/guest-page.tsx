import { useEffect } from "preact/hooks";
import { Chat } from "../../../room/chat";
import { HostKey } from "../../../room/host-key";
import { Link } from "../../../shell/router";
import { isolated, shownName } from "../../../text";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/panel";
import { Calls } from "../board/board";
import { Caller } from "../caller/caller";
import { VoiceSwitch } from "../caller/voice-switch";
import { Fairness } from "../draw/fairness";
import { Logo, RoundBadge, titleOf } from "../event";
import { Interlude } from "../event/interlude";
import { ProgrammeList } from "../event/programme-list";
import { HouseRules } from "../prizes/house-rules";
import { Leaderboard } from "../prizes/leaderboard";
import { Celebration, WonSoFar } from "../prizes/winners";
import { type BingoRoom, guestsHere } from "../state";
import { t } from "../text";
import { Hand } from "./hand";
import { useFurtherTicket } from "./ticket";

function Heading({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const guests = guestsHere(room);
  return (
    <div
      class="bingo-heading"
      data-titled={view.title !== null || view.programme.length > 0 || undefined}
    >
      <Logo room={room} />
      <h1 dir="auto">{titleOf(view)}</h1>
      <RoundBadge view={view} />
      <span class="badge bingo-crowd" title={t.lobby.guests(guests)}>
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
  const { role, cards, name, namesake } = room.you.value;
  useFurtherTicket(room);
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
            <Interlude room={room} me={room.player.value} />
            {view.phase === "finished" ? (
              <Celebration room={room}>
                {view.programme.length === 0 && (
                  <p class="bingo-aside">{t.win.next(view.host.name)}</p>
                )}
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
          {name && namesake && (
            <p class="hint">{t.namesake(isolated(shownName({ name, namesake })))}</p>
          )}
          <WonSoFar view={view} />
          {playing && view.phase !== "waiting" && <Calls view={view} />}
          {view.phase !== "finished" && <HouseRules view={view} />}
          {view.programme.length > 0 && (
            <Panel title={t.programme.title}>
              <ProgrammeList view={view} />
            </Panel>
          )}
          <Leaderboard room={room} />
          <Fairness room={room} />
          <Chat room={room} host={view.host.player} quiet />
          {view.caller !== "none" && (
            <Panel>
              <VoiceSwitch view={view} />
            </Panel>
          )}
          {role !== "watcher" && <HostKey takeOver={(key) => room.takeOver(key)} />}
        </div>
      </div>
    </div>
  );
}
