import { useState } from "preact/hooks";
import { useWakeLock } from "../browser/wake-lock";
import { HostKey } from "../room/host-key";
import { NameForm } from "../room/name-form";
import { isolated, t as shell, shownName } from "../text";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { OwnGame } from "./own-game";
import { Standings, useStandings } from "./standings";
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

function AllStandings({ room }: { room: GroupRoom }) {
  const people = useStandings(room);
  return people ? <Standings people={people} most={people.length} /> : null;
}

export function MemberPage({ room }: { room: GroupRoom }) {
  const { name, namesake, points } = room.you.value;
  const shown = isolated(shownName({ name: name ?? "", namesake }));
  const [showsStandings, setShowsStandings] = useState(false);
  useWakeLock();
  return (
    <div class="stack group-member">
      <h1 dir="auto">{titleOf(room.view.value)}</h1>
      <p class="row">
        <span class="muted">{t.youAre(shown)}</span>
        {points > 0 && <span class="badge">{t.points(points)}</span>}
      </p>
      <Panel>
        <OwnGame room={room} autoNavigate />
      </Panel>
      {namesake && <p class="hint">{t.namesake}</p>}
      <Button
        variant="quiet"
        size="small"
        aria-expanded={showsStandings}
        onClick={() => setShowsStandings(!showsStandings)}
      >
        {t.standings.title}
      </Button>
      {showsStandings && <AllStandings room={room} />}
      <HostKey takeOver={(key) => room.takeOver(key)} />
    </div>
  );
}
