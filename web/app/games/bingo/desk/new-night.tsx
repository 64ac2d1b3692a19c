import { Button } from "../../../ui/button";
import { useConfirm } from "../../../ui/scope";
import { toast } from "../../../ui/toast";
import { send } from "../host/send";
import type { BingoRoom } from "../state";
import { t } from "./text";

export function NewNight({ room, size }: { room: BingoRoom; size?: "small" | "large" }) {
  const { round, phase, needs_ticket } = room.view.value;
  const confirm = useConfirm(`${round} ${phase}`);
  const begin = async () => {
    const { title, body, away, tickets, yes } = t.night;
    if (!(await confirm({ title, body: `${body} ${needs_ticket ? tickets : away}`, yes }))) return;
    if (await send(room, { kind: "new_night" })) toast(t.night.begun, "done");
  };
  return (
    <Button size={size} icon="moon" onClick={begin}>
      {t.night.open}
    </Button>
  );
}
