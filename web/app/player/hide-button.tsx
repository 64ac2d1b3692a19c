import { actIn } from "../room/other-room";
import { announce } from "../shell/announcer";
import { Button } from "../ui/button";
import { useConfirm } from "../ui/scope";
import { attempt } from "../ui/toast";
import { t } from "./text";

interface Props {
  room: string;
  title: string;
  isFinished: boolean;
  isHidden: boolean;
  onChange(isHidden: boolean): Promise<void>;
}

/** Hides a game from "My games", and then offers to undo that. */
export function HideButton({ room, title, isFinished, isHidden, onChange }: Props) {
  const confirm = useConfirm(room);
  const text = t.hide;
  const toggle = async () => {
    const question = { title: text.unfinished, body: text.unfinishedWhy, yes: text.hide };
    if (!isHidden && !isFinished && !(await confirm(question))) return;
    if (!(await attempt(actIn(room, { kind: "hide", hidden: !isHidden })))) return;
    announce(isHidden ? text.restored : text.hidden);
    await onChange(!isHidden);
  };
  const label = isHidden ? text.undo : text.hide;
  return (
    <Button size="small" aria-label={`${label}: ${title}`} onClick={toggle}>
      {label}
    </Button>
  );
}
