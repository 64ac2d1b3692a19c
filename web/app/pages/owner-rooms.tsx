import { useEffect, useState } from "preact/hooks";
import { isKind, manifests } from "../kinds";
import { type Keys, listKeys, listRooms, type Rooms } from "../owner/api";
import { t } from "../owner/text";
import { Link } from "../shell/router";
import { t as shell } from "../text";
import { language } from "../text/catalogue";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loading } from "../ui/notice";

function KeyList({ keys }: { keys: Keys | "failed" }) {
  if (keys === "failed") return <p class="error">{shell.errors.unavailable}</p>;
  if (keys.length === 0) return <p class="hint">{t.rooms.noKeys}</p>;
  return (
    <dl>
      {keys.map(({ key, holder }) => (
        <div key={key}>
          <dt>
            <bdi>{holder}</bdi>
          </dt>
          <dd translate={false}>{key}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Its keys are fetched only on request, since this screen may be on a projector. */
function RoomRow({ room: { code, kind, active_at } }: { room: Rooms["rooms"][number] }) {
  const [keys, setKeys] = useState<Keys | "failed" | null>(null);
  const toggle = async () => setKeys(keys ? null : ((await listKeys(code)) ?? "failed"));
  // The stored time is rounded up.
  const active = new Date(Math.min(active_at, Date.now()));
  return (
    <li>
      <div class="row spread">
        <Link to={`r/${code}`}>
          {isKind(kind) ? manifests[kind].tile.name : kind} <span translate={false}>{code}</span>
        </Link>
        <time class="hint" dateTime={active.toISOString()}>
          {active.toLocaleDateString(language.value, { dateStyle: "medium" })}
        </time>
        <Button variant="quiet" size="small" aria-expanded={keys !== null} onClick={toggle}>
          {keys ? t.rooms.hide : t.rooms.show}
        </Button>
      </div>
      {keys && <KeyList keys={keys} />}
    </li>
  );
}

function RoomList() {
  const [list, setList] = useState<Rooms | "failed" | null>(null);
  useEffect(() => void listRooms().then((rooms) => setList(rooms ?? "failed")), []);
  if (!list) return <Loading />;
  if (list === "failed") return <p class="error">{shell.errors.unavailable}</p>;
  if (list.total === 0) return <p class="empty">{t.rooms.none}</p>;
  return (
    <>
      <p class="hint">{t.rooms.why}</p>
      <ul class="owner-rooms">
        {list.rooms.map((room) => (
          <RoomRow key={room.code} room={room} />
        ))}
      </ul>
      {list.total > list.rooms.length && (
        <p class="hint">
          {t.rooms.more(list.rooms.length, list.total)} <code>parlor-server rooms --keys</code>
        </p>
      )}
    </>
  );
}

export function RoomsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t.rooms.title}
      </Button>
      {isOpen && (
        <Dialog title={t.rooms.title} onClose={() => setOpen(false)}>
          <RoomList />
        </Dialog>
      )}
    </>
  );
}
