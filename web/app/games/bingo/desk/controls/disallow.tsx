import type { Winner } from "../../../../protocol";
import { isolated } from "../../../../text";
import { Button } from "../../../../ui/button";
import { useConfirm } from "../../../../ui/scope";
import { send } from "../../host/send";
import { nameOf } from "../../prizes/wins";
import type { BingoRoom } from "../../state";
import { t } from "../text";

/** The latest winners. */
const MAX_OFFERED = 6;

/** With no caller a win rests on the guest's word, so the host can take it back. */
export function Disallow({ room }: { room: BingoRoom }) {
  const { winners, round } = room.view.value;
  const confirm = useConfirm(round);
  const byCard = [...new Map(winners.map((won) => [won.card, won])).values()];
  const label = (winner: Winner) => t.noCaller.disallow(isolated(nameOf(winner)));
  const disallow = async (winner: Winner) => {
    const { disallowBody: body, disallowYes: yes } = t.noCaller;
    if (await confirm({ title: label(winner), body, yes, danger: true }))
      await send(room, { kind: "disallow", card: winner.card });
  };
  return (
    <div class="desk-buttons">
      {byCard.slice(-MAX_OFFERED).map((winner) => (
        <Button
          key={winner.card}
          variant="quiet"
          size="small"
          icon="undo"
          busy={room.isPending("disallow")}
          onClick={() => disallow(winner)}
        >
          {label(winner)}
        </Button>
      ))}
    </div>
  );
}
