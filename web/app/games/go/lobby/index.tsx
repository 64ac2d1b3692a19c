import type { GoView } from "../../../protocol";
import { Invitation } from "../../../room/invitation";
import { NameForm } from "../../../room/name-form";
import { NoticeSwitch } from "../../../room/notice-switch";
import { Link } from "../../../shell/router";
import type { Room } from "../../../state/room";
import { isolated } from "../../../text";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/panel";
import { toast } from "../../../ui/toast";
import { Diagram } from "../board/diagram";
import { other } from "../rules/points";
import { KeyIcon } from "../seat/dialogs";
import type { OpenKeyDialog } from "../seat/holders";
import { labels } from "../seat/labels";
import { CancelInvitation, FormerSeat } from "../seat/lazy";
import { t } from "../text";
import { lostSeatIn, markSeatLost } from "./lost-seat";
import { TermsList } from "./terms-list";

type SideProps = { room: Room<"go">; openKey: OpenKeyDialog };

function Waiting({ room, openKey }: SideProps) {
  const view = room.view.value;
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{t.lobby.waiting}</h1>
        <p class="muted">{view.opponent ? t.lobby.offered : t.lobby.waitingWhy}</p>
      </div>
      <Invitation code={room.code} title={t.lobby.invite} />
      <Panel>
        <NoticeSwitch room={room} />
        <TermsList view={view} color={view.color} />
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

/**
 * Lets a creator whose browser has forgotten them enter their key, instead of taking the other
 * seat.
 */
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
    else toast(t.lobby.seatTaken);
    return refused;
  };
  return (
    <>
      <h1>{t.lobby.invited(isolated(view.creator.name))}</h1>
      <Panel>
        <TermsList view={view} color={view.color === "random" ? "random" : other(view.color)} />
        <NameForm submit={t.lobby.sit} onSubmit={sit} />
        <Link to={`r/${room.code}/watch`} class="button quiet">
          <Icon name="eye" /> {t.lobby.watch}
        </Link>
      </Panel>
    </>
  );
}

function NotStarted({ view, why }: { view: GoView; why: string }) {
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{t.lobby.notBegun(isolated(view.creator.name))}</h1>
        <p class="muted">{why}</p>
      </div>
      <Panel>
        <TermsList view={view} color={null} />
      </Panel>
    </>
  );
}

function Visitor({ room }: { room: Room<"go"> }) {
  const view = room.view.value;
  const { freed, kept } = t.lobby;
  if (lostSeatIn.value === room.code) return <NotStarted view={view} why={freed} />;
  if (view.opponent && view.opponent !== room.player.value)
    return <NotStarted view={view} why={kept} />;
  return <Invited room={room} />;
}

/** `openKey` is null on the page that only watches. */
type Props = { room: Room<"go">; openKey: OpenKeyDialog | null };

function Side({ room, openKey }: Props) {
  const view = room.view.value;
  if (!openKey) return <NotStarted view={view} why={t.play.watching} />;
  if (room.you.value.role !== "watcher") return <Waiting room={room} openKey={openKey} />;
  if (room.you.value.former_seat) {
    return (
      <>
        <h1>{t.lobby.waiting}</h1>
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
