import { useLayoutEffect, useRef } from "preact/hooks";
import { base } from "../../../browser/base-url";
import { Icon } from "../../../ui/icon";
import { Calls } from "../board/board";
import { Caller } from "../caller/caller";
import { Logo, RoundBadge, titleOf } from "../event";
import { Interlude } from "../event/interlude";
import { Hand } from "../guest/hand";
import { useDoublePressGuard } from "../host/double-press";
import { MissingPictures } from "../host/missing-pictures";
import { useScreenCommands } from "../host/remote";
import { useQuestion } from "../host/use-question";
import { Celebration, WonSoFar } from "../prizes/winners";
import { type BingoRoom, isBetweenRounds } from "../state";
import { Controls } from "./controls";
import { Cage } from "./controls/cage";
import { Lobby } from "./lobby";
import { NewNight } from "./new-night";
import { Sidebar } from "./sidebar";
import { dayOf } from "./sidebar/results";
import { t } from "./text";

/** After this long without a round, the desk suggests a new night. */
const NIGHT_MS = 8 * 3_600_000;

function Heading({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const screen = new URL(`r/${room.code}/screen`, base).href;
  return (
    <div class="desk-heading">
      <Logo room={room} />
      <h1 dir="auto">{titleOf(view)}</h1>
      <RoundBadge view={view} />
      {/* biome-ignore lint/security/noBlankTarget: it is our own page, and passes keys to its opener */}
      <a class="button small" href={screen} target="_blank" rel="opener">
        <Icon name="screen" />
        {t.screen} <span class="visually-hidden">{t.newTab}</span>
      </a>
    </div>
  );
}

function Table({ room }: { room: BingoRoom }) {
  const { phase, caller } = room.view.value;
  const isLobby = phase === "waiting" || (phase === "calling" && caller === "none");
  const table = useRef<HTMLDivElement>(null);
  // A new phase removes the focused button, so move the focus to the new main one.
  useLayoutEffect(() => {
    if (phase === "finished" || document.activeElement !== document.body) return;
    table.current?.querySelector<HTMLElement>(".button.brass")?.focus({ preventScroll: true });
  }, [phase]);
  return (
    <div ref={table} class="felt bingo-table">
      <Interlude room={room} />
      {isLobby && <Lobby room={room} />}
      {phase === "calling" && !isLobby && <Caller room={room} size="stage" />}
      {phase === "finished" && <Celebration room={room}>{null}</Celebration>}
      {phase !== "waiting" && <Controls room={room} />}
      {room.you.value.cards.length > 0 && <Hand room={room} />}
    </div>
  );
}

/** The host's whole page. */
export default function HostPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  useDoublePressGuard();
  useScreenCommands(room);
  const { phase, round, winners, raffle, earlier_rounds } = view;
  const reasons = [phase, round, winners.length, raffle.length, earlier_rounds];
  const nights = useQuestion(room, { kind: "nights" }, reasons).answer?.nights ?? [];
  const playedAt = nights[0]?.played_at;
  const started = view.phase !== "waiting";
  return (
    <div class="desk">
      <Heading room={room} />
      {isBetweenRounds(view) && !!playedAt && room.now() - playedAt > NIGHT_MS && (
        <div class="panel desk-reminder">
          <p>{t.night.reminder(dayOf(playedAt))}</p>
          <NewNight room={room} />
        </div>
      )}
      <MissingPictures room={room} />
      <div class="with-sidebar">
        <div class="stack">
          <Table room={room} />
          {view.phase === "calling" && view.cage && <Cage room={room} />}
          {started && <Calls view={view} hidden={room.you.value.desk?.hidden_calls} />}
          <WonSoFar view={view} />
        </div>
        <Sidebar room={room} nights={nights} />
      </div>
    </div>
  );
}
