import { useMemo } from "preact/hooks";
import { useInvitation } from "../../../room/invitation";
import { Button } from "../../../ui/button";
import { Select, Switch } from "../../../ui/field";
import { Panel } from "../../../ui/panel";
import { useScopedState } from "../../../ui/scope";
import { send } from "../host/send";
import { useQuestion } from "../host/use-question";
import { chunk } from "../paper/print/chunk";
import { usePrintedDate } from "../paper/print/date-field";
import { brandingOf } from "../paper/print/drawing";
import { PrintLayout, paperSize, SizeChoice } from "../paper/print/print-layout";
import { t as paper } from "../paper/text";
import type { BingoRoom } from "../state";
import { MakeTickets, numbersOf } from "./make";
import { ON_A_SHEET, TicketSheet } from "./sheet";
import { t } from "./text";

/** Where the host makes entry tickets and prints those that are unused. */
export default function TicketsPage({ room }: { room: BingoRoom }) {
  const { needs_ticket } = room.view.value;
  const { answer, refresh } = useQuestion(room, { kind: "tickets" }, [room.presence.value]);
  const sets = answer?.sets ?? [];
  const [picked, pick] = useScopedState(sets.map(({ first }) => first).join(), sets.at(-1)?.first);
  const set = sets.find(({ first }) => first === picked);
  const unused = (set?.tickets ?? []).flatMap((ticket, place) =>
    set && !ticket.used ? { ...ticket, number: set.first + place, cards: set.cards } : [],
  );
  const invitation = useInvitation(room.code);
  const { date, dateField } = usePrintedDate(room);
  const shared = {
    url: invitation?.url ?? "",
    branding: brandingOf(room),
    date,
    size: paperSize.value,
  };
  // Hundreds of QR codes are not encoded again for each event in the room.
  const sheets = useMemo(
    () =>
      chunk(invitation ? unused : [], ON_A_SHEET).map((tickets, sheet) => (
        <TicketSheet key={sheet} tickets={tickets} {...shared} />
      )),
    [JSON.stringify(shared), picked, unused.length],
  );
  return (
    <PrintLayout room={room} title={t.title} sheets={sheets} empty={t.empty} previewed={1}>
      <MakeTickets room={room} sets={sets} onChange={refresh} />
      {(sets.length > 0 || needs_ticket) && (
        <Panel>
          <Switch
            label={t.required}
            hint={t.requiredHint}
            value={needs_ticket}
            onChange={(required) => send(room, { kind: "require_tickets", required })}
          />
        </Panel>
      )}
      {sets.length > 0 && (
        <Panel title={paper.print.title}>
          {sets.length > 1 && (
            <Select
              label={t.which}
              value={picked}
              onChange={pick}
              options={sets.map((set) => ({
                value: set.first,
                label: t.set(numbersOf(set), set.cards),
              }))}
            />
          )}
          {dateField}
          <SizeChoice />
          {invitation && <p class="hint bingo-fault">{t.address(invitation.root)}</p>}
          <Button variant="primary" disabled={sheets.length === 0} onClick={() => print()}>
            {t.print(unused.length, sheets.length)}
          </Button>
        </Panel>
      )}
    </PrintLayout>
  );
}
