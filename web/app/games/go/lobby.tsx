import type { ColorChoice, GoView } from "../../protocol";
import { Invitation } from "../../room/invitation";
import { NameForm } from "../../room/name-form";
import { Link } from "../../shell/router";
import type { Room } from "../../state/room";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/panel";
import { toast } from "../../ui/toast";
import { Diagram } from "./board/diagram";
import { StoneIcon } from "./board/stone";
import { other } from "./points";
import { isolated } from "./result";
import { words } from "./text";

function Terms({ view, color }: { view: GoView; color: ColorChoice | null }) {
  return (
    <dl class="go-terms">
      <dt>{words.setup.board}</dt>
      <dd>{words.dimensions(view.size)}</dd>
      <dt>{words.setup.rules}</dt>
      <dd>{words.rules[view.rules]}</dd>
      <dt>{words.setup.komi}</dt>
      <dd>{view.komi}</dd>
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

function Waiting({ room }: { room: Room<"go"> }) {
  const view = room.view.value;
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{words.lobby.waiting}</h1>
        <p class="muted">{words.lobby.waitingWhy}</p>
      </div>
      <Invitation code={room.code} title={words.lobby.invite} />
      <Panel>
        <Terms view={view} color={view.color} />
      </Panel>
    </>
  );
}

function Invited({ room }: { room: Room<"go"> }) {
  const view = room.view.value;
  const sit = async (name: string) => {
    const refused = await room.join(name);
    if (!refused && room.you.peek().role === "watcher") toast(words.lobby.seatTaken);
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

function Early({ view }: { view: GoView }) {
  return (
    <>
      <div class="go-lobby-intro">
        <h1>{words.lobby.notBegun(isolated(view.creator.name))}</h1>
        <p class="muted">{words.play.watching}</p>
      </div>
      <Panel>
        <Terms view={view} color={null} />
      </Panel>
    </>
  );
}

/** The page until both seats are taken. */
export function Lobby({ room, onlyWatching }: { room: Room<"go">; onlyWatching: boolean }) {
  const view = room.view.value;
  const seated = room.you.value.role !== "watcher";
  const Side = seated ? Waiting : Invited;
  return (
    <div class="go-room go-lobby" style={{ "--lines": `${view.size}` }}>
      <div class="go-side stack">{onlyWatching ? <Early view={view} /> : <Side room={room} />}</div>
      <div class="go-stage">
        <Diagram board={view.board} coordinates />
      </div>
    </div>
  );
}
