import { useState } from "preact/hooks";
import { shownName } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { Select } from "../../../../ui/field";
import { useConfirm, useScopedState } from "../../../../ui/scope";
import { toast } from "../../../../ui/toast";
import { send } from "../../host/send";
import { useQuestion } from "../../host/use-question";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { GuestSearch } from "./guest-rows";

/** So many ids fit one message. */
const AT_ONCE = 2_000;
const MINUTES = [1, 5, 15, 60];

type Filter = "all" | "away" | number;

/** Finds guests by name, absence or when they came, and removes those that the host ticks. */
export function RemoveSeveral(props: { room: BingoRoom; onClose(): void; onChange(): void }) {
  const { room, onClose, onChange } = props;
  const [search, setSearch] = useState("");
  const [{ filter, since }, setFilter] = useState<{ filter: Filter; since: number }>({
    filter: "all",
    since: 0,
  });
  const question = { kind: "find_guests", search, away: filter === "away", since } as const;
  const { answer, isCurrent } = useQuestion(room, question, []);
  const found = isCurrent ? (answer?.players ?? []) : [];
  const listed = isCurrent ? (answer?.listed ?? []) : [];
  // Nobody stays ticked who is no longer among those found.
  const scope = JSON.stringify(question);
  const [ticked, setTicked] = useScopedState<string[]>(scope, []);
  const isTicked = new Set(ticked);
  const confirm = useConfirm(scope);

  const remove = async () => {
    const { confirm: title, body, yes } = t.several;
    if (!(await confirm({ title: title(ticked.length), body, yes, danger: true }))) return;
    for (let first = 0; first < ticked.length; first += AT_ONCE) {
      const players = ticked.slice(first, first + AT_ONCE);
      if (!(await send(room, { kind: "remove_many", players }))) return onChange();
    }
    toast(t.several.done(ticked.length), "done");
    onChange();
    onClose();
  };
  return (
    <Dialog title={t.several.title} onClose={onClose}>
      <Select<Filter>
        label={t.several.who}
        value={filter}
        onChange={(filter) =>
          setFilter({
            filter,
            since: typeof filter === "number" ? Math.round(room.now()) - filter * 60_000 : 0,
          })
        }
        options={[
          { value: "all", label: t.several.all },
          { value: "away", label: t.several.away },
          ...MINUTES.map((value) => ({ value, label: t.several.recent(value) })),
        ]}
      />
      <GuestSearch guests={Infinity} value={search} onChange={setSearch} />
      <ul class="desk-guests desk-ticks">
        {found.length > 0 && (
          <li>
            <label>
              <input
                type="checkbox"
                checked={ticked.length === found.length}
                onChange={({ currentTarget }) => setTicked(currentTarget.checked ? found : [])}
              />
              <b>{t.several.tickAll(found.length)}</b>
            </label>
          </li>
        )}
        {listed.map((guest) => (
          <li key={guest.player}>
            <label data-repeatable>
              <input
                type="checkbox"
                checked={isTicked.has(guest.player)}
                onChange={({ currentTarget }) =>
                  setTicked(
                    currentTarget.checked
                      ? [...ticked, guest.player]
                      : ticked.filter((it) => it !== guest.player),
                  )
                }
              />
              <bdi>{shownName(guest)}</bdi> <small>{!guest.here && t.guests.away}</small>
            </label>
          </li>
        ))}
        {found.length > listed.length && (
          <li class="hint">{t.several.more(found.length - listed.length)}</li>
        )}
        {isCurrent && found.length === 0 && <li class="hint">{t.several.nobody}</li>}
      </ul>
      <Button
        variant="danger"
        disabled={ticked.length === 0}
        busy={room.isPending("remove_many")}
        onClick={remove}
      >
        {t.several.remove(ticked.length)}
      </Button>
    </Dialog>
  );
}
