import { encode } from "uqr";
import type { Ticket } from "../../../protocol";
import { QUIET_ZONE, qrPath } from "../../../room/qr-code";
import {
  type Box,
  type Branding,
  Drawing,
  divide,
  inset,
  Masthead,
  type Size,
  splitLeft,
  splitTop,
  Text,
  wholeSheet,
} from "../paper/print/drawing";
import { t as paper } from "../paper/text";
import { t } from "./text";

const COLUMNS = 2;
const ROWS = 5;
export const ON_A_SHEET = COLUMNS * ROWS;

interface PrintedTicket extends Ticket {
  number: number;
  cards: number;
}

interface Shared {
  /** The room's link. */
  url: string;
  branding: Branding;
  date: string;
}

function EntryTicket({
  ticket,
  box,
  url,
  branding,
  date,
}: Shared & { ticket: PrintedTicket; box: Box }) {
  const [masthead, body] = splitTop(inset(box, 3), 9);
  const [qr, words] = splitLeft(body, body.height);
  const modules = encode(`${url}#ticket=${ticket.code}`, { ecc: "M", border: QUIET_ZONE }).data;
  const lines = [
    { text: t.worth(ticket.number, ticket.cards), most: 4.5 },
    { text: date, most: 3.2, plain: true },
    { text: t.how, most: 2.8, plain: true },
    { text: ticket.code, most: 4.5 },
    { text: paper.card.room(branding.code), most: 3.2, plain: true },
  ];
  const slots = divide(inset(words, 1), 1, lines.length, 0);
  return (
    <g data-ticket={ticket.number}>
      <rect {...box} class="paper-cut" />
      <Masthead branding={branding} box={masthead} />
      <path
        class="paper-qr"
        transform={`translate(${qr.x} ${qr.y}) scale(${qr.width / modules.length})`}
        d={qrPath(modules)}
      />
      {lines.map((line, at) => slots[at] && <Text key={at} {...line} box={slots[at]} />)}
    </g>
  );
}

export function TicketSheet({
  tickets,
  size,
  ...shared
}: Shared & { tickets: PrintedTicket[]; size: Size }) {
  const label = tickets.map(({ number, cards }) => t.worth(number, cards)).join(", ");
  return (
    <Drawing size={size} label={label}>
      {divide(wholeSheet(size), COLUMNS, ROWS, 0).map((box, at) => {
        const ticket = tickets[at];
        return ticket && <EntryTicket key={ticket.number} {...{ ticket, box }} {...shared} />;
      })}
    </Drawing>
  );
}
