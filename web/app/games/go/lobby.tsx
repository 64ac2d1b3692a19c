import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../browser/storage";
import type { ColorChoice, GoView } from "../../protocol";
import { Invitation } from "../../room/invitation";
import { NameForm } from "../../room/name-form";
import { NoticeSwitch } from "../../room/notice-switch";
import { Link } from "../../shell/router";
import type { Room } from "../../state/room";
import { isolated } from "../../text";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/panel";
import { toast } from "../../ui/toast";
import { Diagram } from "./board/diagram";
import { StoneIcon } from "./board/stone";
import { other } from "./points";
import { KeyIcon } from "./seat/dialogs";
import { isSeated, type OpenKeyDialog } from "./seat/holders";
import { labels } from "./seat/labels";
import { CancelInvitation, FormerSeat } from "./seat/lazy";
import { compensation, hasGivenStart } from "./terms";
import { words } from "./text";

/**
 * The latest room in which this browser lost its seat. The view does not say who was turned away.
 */
const lostSeatIn = signal(readStored("go-freed"));

function markSeatLost({ code }: Room<"go">): void {
  lostSeatIn.value = code;
  writeStored("go-freed", code);
}

export function noteFreedSeat(room: Room<"go">, before: GoView): void {
  const player = room.player.peek();
  // A seat that has moved to another device is not lost: its former holder can take it back.
  const hasSeat = (view: GoView) =>
    isSeated(view, player) || view.former_players.some((former) => former === player);
  const view = room.view.peek();
  const isFreed = before.phase !== "waiting" && view.phase === "waiting";
  if (isFreed && hasSeat(before) && !hasSeat(view)) markSeatLost(room);
}

export function Terms({ view, color }: { view: GoView; color: ColorChoice | null }) {
  const { handicap, clock } = view;
  const given = hasGivenStart(view);
  return (
    <dl class="go-terms">
      <dt>{words.setup.board}</dt>
      <dd>{words.dimensions(view.size)}</dd>
      <dt>{words.setup.rules}</dt>
      <dd>{words.rules[view.rules]}</dd>
      {given && (
        <>
          <dt>{words.lobby.start}</dt>
          <dd>{words.lobby.given(view.given_moves)}</dd>
        </>
      )}
      {handicap > 0 && (
        <>
          <dt>{words.handicap.title}</dt>
          <dd>
            {words.handicap.stones(handicap)}
            {handicap > 1 && (
              <small>
                {!given && words.handicap.placementWhy[view.placement]}{" "}
                {words.handicap.compensation(compensation(view.rules, handicap))}
              </small>
            )}
          </dd>
        </>
      )}
      {view.computer && (
        <>
          <dt>{words.computer.name}</dt>
          <dd>{words.computer.level(view.computer.level)}</dd>
        </>
      )}
      <dt>{words.setup.komi}</dt>
      <dd>{view.komi}</dd>
      <dt>{words.clock.title}</dt>
      <dd>
        {words.clock.name(clock)}
        {clock && <small>{words.clock.inWords(clock)}</small>}
      </dd>
      {view.no_analysis && (
        <>
          <dt>{words.setup.analysis}</dt>
          <dd>{words.setup.analysisChoices.forbidden}</dd>
        </>
      )}
      {color && (
        <>
          <dt>{words.lobby.youPlay}</dt>
          <dd>
            <StoneIcon color={color} />{" "}
            {color === "random" ? words.lobby.drawn : words.colors[color]}
          </dd>
        </>
      )}
    </dl>
  );
}

type SideProps = { room: Room<"go">; openKey: OpenKeyDialog };

function Waiting({ room, openKey }: SideProps) {
  const view = room.view.value;
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{words.lobby.waiting}</h1>
        <p class="muted">{view.opponent ? words.lobby.offered : words.lobby.waitingWhy}</p>
      </div>
      <Invitation code={room.code} title={words.lobby.invite} />
      <Panel>
        <NoticeSwitch room={room} />
        <Terms view={view} color={view.color} />
      </Panel>
      <div class="row go-lobby-actions">
        <Button variant="quiet" size="small" onClick={() => openKey()}>
          <KeyIcon /> {labels.ownKey}
        </Button>
        <CancelInvitation room={room} />
      </div>
    </>
  );
}

/** For a creator who has come back as a stranger, and must not sit down opposite themself. */
function IAmCreator({ room, openKey }: SideProps) {
  return (
    <Button variant="quiet" size="small" class="go-creator" onClick={() => openKey()}>
      {labels.iAm(isolated(room.view.value.creator.name))}
    </Button>
  );
}

function Invited({ room }: { room: Room<"go"> }) {
  const view = room.view.value;
  const sit = async (name: string) => {
    const refused = await room.join(name);
    if (refused || room.you.peek().role !== "watcher") return refused;
    if (room.view.peek().phase === "waiting") markSeatLost(room);
    else toast(words.lobby.seatTaken);
    return refused;
  };
  return (
    <>
      <h1>{words.lobby.invited(isolated(view.creator.name))}</h1>
      <Panel>
        <Terms view={view} color={view.color === "random" ? "random" : other(view.color)} />
        <NameForm submit={words.lobby.sit} onSubmit={sit} />
        <Link to={`r/${room.code}/watch`} class="button quiet">
          <Icon name="eye" /> {words.lobby.watch}
        </Link>
      </Panel>
    </>
  );
}

function NotStarted({ view, why }: { view: GoView; why: string }) {
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{words.lobby.notBegun(isolated(view.creator.name))}</h1>
        <p class="muted">{why}</p>
      </div>
      <Panel>
        <Terms view={view} color={null} />
      </Panel>
    </>
  );
}

function Visitor({ room }: { room: Room<"go"> }) {
  const view = room.view.value;
  const { freed, kept } = words.lobby;
  if (lostSeatIn.value === room.code) return <NotStarted view={view} why={freed} />;
  if (view.opponent && view.opponent !== room.player.value)
    return <NotStarted view={view} why={kept} />;
  return <Invited room={room} />;
}

/** `openKey` is null on the page that only watches. */
type Props = { room: Room<"go">; openKey: OpenKeyDialog | null };

function Side({ room, openKey }: Props) {
  const view = room.view.value;
  if (!openKey) return <NotStarted view={view} why={words.play.watching} />;
  if (room.you.value.role !== "watcher") return <Waiting room={room} openKey={openKey} />;
  if (room.you.value.former_seat) {
    return (
      <>
        <h1>{words.lobby.waiting}</h1>
        <FormerSeat room={room} />
      </>
    );
  }
  return (
    <>
      <Visitor room={room} />
      <IAmCreator room={room} openKey={openKey} />
    </>
  );
}

/** The page until both seats are taken. */
export function Lobby({ room, openKey }: Props) {
  const view = room.view.value;
  return (
    <div class="go-room go-lobby" style={{ "--lines": `${view.size}` }}>
      <div class="go-side stack">
        <Side room={room} openKey={openKey} />
      </div>
      <div class="go-stage">
        <Diagram board={view.board} coordinates />
      </div>
    </div>
  );
}
