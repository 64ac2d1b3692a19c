import { Invitation } from "../../room/invitation";
import { NameForm } from "../../room/name-form";
import type { Room } from "../../state/room";
import { isolated } from "../../text";
import { Panel } from "../../ui/panel";
import { useTitle } from "../../ui/title";
import { Rules } from "./panels/rules";
import { t } from "./text";

/** A game for two whose second seat is empty. */
export function Lobby({ room, mayJoin }: { room: Room<"nim">; mayJoin: boolean }) {
  const view = room.view.value;
  const { role, name } = room.you.value;
  const creator = isolated(view.player.name);
  const isCreator = role === "player";
  const heading = isCreator ? t.two.waiting : t.two.invites(creator);
  const youStart = (view.first === "player") === isCreator;
  useTitle(heading);
  return (
    <div class="stack nim-lobby">
      <h1>{heading}</h1>
      {isCreator ? (
        <Invitation code={room.code} />
      ) : (
        mayJoin && (
          <Panel>
            <NameForm submit={t.two.takeSeat} known={name} onSubmit={(it) => room.join(it)} />
          </Panel>
        )
      )}
      <p class="muted">
        {t.two.heaps(view.first_heaps.join("-"))} {youStart ? t.two.youStart : t.two.otherStarts}
      </p>
      <Rules view={view} />
    </div>
  );
}
