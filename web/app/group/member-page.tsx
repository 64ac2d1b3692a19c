import { useWakeLock } from "../browser/wake-lock";
import { HostKey } from "../room/host-key";
import { NameForm } from "../room/name-form";
import { Link } from "../shell/router";
import { isolated, t as shell, shownName } from "../text";
import { Panel } from "../ui/panel";
import { OwnGame } from "./own-game";
import { type GroupRoom, titleOf } from "./state";
import { t } from "./text";

export function JoinPage({ room }: { room: GroupRoom }) {
  const view = room.view.value;
  const { name } = room.you.value;
  return (
    <div class="stack group-member">
      <h1 dir="auto">{titleOf(view)}</h1>
      <Panel>
        {view.locked && !name ? (
          <p role="status">{shell.notices.lockedWhy}</p>
        ) : (
          <NameForm submit={t.join} known={name} onSubmit={(it) => room.join(it)} />
        )}
      </Panel>
      <HostKey takeOver={(key) => room.takeOver(key)} />
    </div>
  );
}

export function MemberPage({ room }: { room: GroupRoom }) {
  const { name, namesake, points } = room.you.value;
  const shown = isolated(shownName({ name: name ?? "", namesake }));
  useWakeLock();
  return (
    <div class="stack group-member">
      <h1 dir="auto">{titleOf(room.view.value)}</h1>
      <p class="row">
        <span class="muted">{t.youAre(shown)}</span>
        {points > 0 && <span class="badge">{t.points(points)}</span>}
      </p>
      <Panel>
        <OwnGame room={room} takesThere />
      </Panel>
      {namesake && <p class="hint">{t.namesake}</p>}
      <Link to={`r/${room.code}/watch`} class="button quiet small">
        {t.standings.title}
      </Link>
      <HostKey takeOver={(key) => room.takeOver(key)} />
    </div>
  );
}
