import { useState } from "preact/hooks";
import type { TicketSet } from "../../../protocol";
import { errorText } from "../../../text";
import { IconButton } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { Select } from "../../../ui/field";
import { Panel } from "../../../ui/panel";
import { useConfirm } from "../../../ui/scope";
import { wholeNumber } from "../../../ui/whole-number";
import { numberOptions } from "../host/fields/options";
import { send } from "../host/send";
import { CountField, MakeButton } from "../paper/fields";
import { writeRuns } from "../paper/runs";
import type { BingoRoom } from "../state";
import { t } from "./text";

/** As many as a browser prints in one go without a long wait. */
const MAX_AT_ONCE = 500;
const WORTH = Array.from({ length: 12 }, (_, index) => index + 1);

export const numbersOf = ({ first, tickets }: TicketSet) =>
  writeRuns([{ first, last: first + tickets.length - 1 }]);

export function MakeTickets({
  room,
  sets,
  onChange,
}: {
  room: BingoRoom;
  sets: TicketSet[];
  onChange(): void;
}) {
  const [typed, setTyped] = useDraft(`bingo.make-tickets.${room.code}`, "50");
  const [cards, setCards] = useDraft(`bingo.ticket-cards.${room.code}`, room.view.value.cards);
  const [error, setError] = useState<string>();
  const confirm = useConfirm(room.code);
  const busy = room.isPending("add_tickets");
  const make = async (event: Event) => {
    event.preventDefault();
    const count = wholeNumber(typed, 1, MAX_AT_ONCE);
    setError(count ? undefined : t.bad(MAX_AT_ONCE));
    if (!count || busy) return;
    const refused = await room.act({ kind: "add_tickets", count, cards });
    if (refused) return setError(errorText(refused, { bad_request: t.full }));
    if (sets.length === 0) await send(room, { kind: "require_tickets", required: true });
    onChange();
  };
  const remove = async (set: TicketSet) => {
    if (
      !(await confirm({
        title: t.delete(numbersOf(set)),
        body: t.deleteBody,
        yes: t.deleteYes,
        danger: true,
      }))
    )
      return;
    await send(room, { kind: "delete_tickets", first: set.first });
    onChange();
  };
  return (
    <Panel title={t.makeTitle}>
      <form class="stack" onSubmit={make}>
        <CountField label={t.count} hint={t.why} error={error} value={typed} onChange={setTyped} />
        <Select label={t.cards} value={cards} onChange={setCards} options={numberOptions(WORTH)} />
        <MakeButton label={t.make} hasSets={sets.length > 0} busy={busy} />
      </form>
      {sets.length > 0 && (
        <ul class="paper-sets" aria-label={t.sets}>
          {sets.map((set) => (
            <li key={set.first}>
              <span>
                {t.set(numbersOf(set), set.cards)}{" "}
                <span class="badge">{t.used(set.tickets.filter(({ used }) => used).length)}</span>
              </span>
              <IconButton
                icon="close"
                label={t.delete(numbersOf(set))}
                onClick={() => remove(set)}
              />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
