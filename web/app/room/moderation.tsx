import type { Person, View } from "../protocol";
import type { Kind, Room } from "../state/room";
import { isolated, t } from "../text";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useConfirm } from "../ui/scope";
import { attempt, toast } from "../ui/toast";

interface Props<K extends Kind> {
  room: Room<K>;
  who: Person;
  /** A bingo host removes guests from the guest list, which says what they lose. */
  canRemove: boolean;
  onClose(): void;
}

/** Mutes or removes the writer of a chat line. */
export function Moderation<K extends Kind>({ room, who, canRemove, onClose }: Props<K>) {
  const { player } = who;
  const { muted }: View = room.view.value;
  const isMuted = muted.includes(player);
  const confirm = useConfirm(player);
  const name = isolated(who.name);
  const text = t.moderation;
  const toggle = async () => {
    if (!(await attempt(room.act({ kind: "mute", player, muted: !isMuted })))) return;
    toast(isMuted ? text.unmuted(name) : text.muted(name), "done");
    onClose();
  };
  const remove = async () => {
    const question = { title: text.removeTitle(name), body: text.removeWhy, yes: text.remove };
    if (!(await confirm({ ...question, danger: true }))) return;
    if (await attempt(room.act({ kind: "remove", player }))) onClose();
  };
  return (
    <Dialog title={who.name} onClose={onClose}>
      <p class="muted">{isMuted ? text.muted(name) : text.muteWhy}</p>
      <div class="row fill">
        <Button icon={isMuted ? "sound" : "muted"} onClick={toggle}>
          {isMuted ? text.unmute : text.mute}
        </Button>
        {canRemove && (
          <Button icon="leave" onClick={remove}>
            {text.remove}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
