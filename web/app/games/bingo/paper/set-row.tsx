import type { ComponentChildren } from "preact";
import type { Run } from "../../../protocol";
import { IconButton } from "../../../ui/button";
import { useConfirm } from "../../../ui/scope";
import { send } from "../host/send";
import type { BingoRoom } from "../state";
import { writeRuns } from "./runs";
import { t } from "./text";

/** A set of cards or books in a list, with the button that deletes it. */
export function SetRow({
  room,
  set,
  children,
}: {
  room: BingoRoom;
  set: Run;
  children: ComponentChildren;
}) {
  const confirm = useConfirm(set.first);
  const label = t.make.delete(writeRuns([set]));
  const remove = async () => {
    const { deleteBody: body, deleteYes: yes } = t.make;
    if (await confirm({ title: label, body, yes, danger: true }))
      await send(room, { kind: "delete_paper", first: set.first });
  };
  return (
    <li>
      <span>{children}</span>
      {room.view.value.phase !== "calling" && (
        <IconButton icon="close" label={label} onClick={remove} />
      )}
    </li>
  );
}
