import { useLayoutEffect, useRef } from "preact/hooks";
import { base } from "../../../browser/base-url";
import { Chat } from "../../../room/chat";
import { InvitationDetails } from "../../../room/invitation";
import { Link } from "../../../shell/router";
import { t as shell } from "../../../text";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/panel";
import { Calls } from "../board";
import { Caller } from "../caller";
import { useDoublePressGuard } from "../double-press";
import { Fairness } from "../fairness";
import { Hand } from "../hand";
import { Leaderboard } from "../leaderboard";
import { HandedOut } from "../paper/handed-out";
import type { BingoRoom } from "../state";
import { t as bingo } from "../text";
import { VoiceSwitch } from "../voice-switch";
import { Celebration, WonSoFar } from "../winners";
import { Cage } from "./cage";
import { Controls } from "./controls";
import { Guests } from "./guests";
import { Lobby } from "./lobby";
import { NetworkHelp } from "./network-help";
import { Options } from "./options";
import { Results } from "./results";
import { t } from "./text";

function Heading({ room }: { room: BingoRoom }) {
  const { host, round } = room.view.value;
  const screen = new URL(`r/${room.code}/screen`, base).href;
  return (
    <div class="desk-heading">
      <h1>{bingo.title(host.name)}</h1>
      <span class="badge">{bingo.round(round)}</span>
      <a class="button small" href={screen} target="_blank" rel="noopener">
        <Icon name="screen" />
        {t.screen} <span class="visually-hidden">{t.newTab}</span>
      </a>
    </div>
  );
}

function Table({ room }: { room: BingoRoom }) {
  const { phase } = room.view.value;
  const table = useRef<HTMLDivElement>(null);
  // A new phase removes the focused button, so move the focus to the new main one.
  useLayoutEffect(() => {
    if (phase === "finished" || document.activeElement !== document.body) return;
    table.current?.querySelector<HTMLElement>(".button.brass")?.focus({ preventScroll: true });
  }, [phase]);
  return (
    <div ref={table} class="felt bingo-table">
      {phase === "waiting" && <Lobby room={room} />}
      {phase === "calling" && <Caller room={room} size="stage" />}
      {phase === "finished" && <Celebration room={room}>{null}</Celebration>}
      {phase !== "waiting" && <Controls room={room} />}
      {room.you.value.cards.length > 0 && <Hand room={room} />}
    </div>
  );
}

function Paper({ room }: { room: BingoRoom }) {
  const sets = room.you.value.desk?.paper ?? [];
  return (
    <Panel title={t.paper.title}>
      {sets.some((set) => set.fits) ? (
        <HandedOut room={room} />
      ) : (
        <p class="hint">{sets.length === 0 ? t.paper.none : t.paper.unfit}</p>
      )}
      <Link to={`r/${room.code}/print`} class="button">
        {t.paper.print}
      </Link>
    </Panel>
  );
}

/** The host's whole page. */
export default function HostPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  useDoublePressGuard();
  const started = view.phase !== "waiting";
  return (
    <div class="desk">
      <Heading room={room} />
      <div class="with-sidebar">
        <div class="stack">
          <Table room={room} />
          {view.phase === "calling" && view.cage && <Cage room={room} />}
          {started && <Calls view={view} />}
          <WonSoFar view={view} />
        </div>
        <div class="stack">
          <Guests room={room} />
          <Paper room={room} />
          <Leaderboard room={room} />
          {view.leaderboard.length > 0 && <Results room={room} />}
          <Panel>
            <VoiceSwitch variant={view.variant} />
          </Panel>
          {started && (
            <details class="panel desk-fold">
              <summary>
                {shell.invitation.title} <span translate={false}>· {room.code}</span>
              </summary>
              <div class="stack">
                <InvitationDetails code={room.code} />
                <NetworkHelp code={room.code} waiting={false} />
              </div>
            </details>
          )}
          <Options room={room} />
          <Chat room={room} quiet />
          {(started || view.round > 1) && <Fairness room={room} />}
        </div>
      </div>
    </div>
  );
}
