// An entry ticket's QR code leads to the room's link, with the ticket's code in the fragment.

import { useEffect } from "preact/hooks";
import { removeFragment } from "../../../browser/fragment";
import { ticketIn } from "../../../net/link";
import { route } from "../../../shell/router";
import { attempt, toast } from "../../../ui/toast";
import type { BingoRoom } from "../state";
import { t } from "../text";

/** Reading the route redraws the page when only the fragment changes. */
export const scannedTicket = () => route.value && ticketIn(location.hash);

/** For a guest who has cards and scans a ticket: their own again, or another that they bought. */
export function useFurtherTicket(room: BingoRoom): void {
  const ticket = scannedTicket();
  useEffect(() => {
    const { name, role, cards } = room.you.peek();
    if (!ticket || !name || role !== "player") return;
    removeFragment();
    void attempt(room.join(name, ticket), t.errors).then(() => {
      const held = room.you.peek().cards.length;
      if (held > cards.length) toast(t.ticket.added(held), "done");
    });
  }, [room, ticket]);
}
