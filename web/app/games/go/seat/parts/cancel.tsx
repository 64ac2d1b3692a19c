import { useEffect } from "preact/hooks";
import { announce } from "../../../../shell/announcer";
import { Link } from "../../../../shell/router";
import { isolated, t as shell } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Notice } from "../../../../ui/notice";
import { useConfirm } from "../../../../ui/scope";
import { attempt } from "../../../../ui/toast";
import type { RoomProps } from "../holders";
import { t } from "../text";

export function CancelInvitation({ room }: RoomProps) {
  const confirm = useConfirm(room.code);
  const { button, title, body, no } = room.view.value.opponent ? t.callOff : t.cancel;
  const cancel = async () => {
    if (await confirm({ title, body, yes: button, no, danger: true })) {
      await attempt(room.act({ kind: "cancel_invitation" }), { wrong_phase: t.cancel.tooLate });
    }
  };
  return (
    <Button variant="quiet" size="small" icon="close" onClick={cancel}>
      {button}
    </Button>
  );
}

/** The whole page of a room whose game will never begin. */
export function Cancelled({ room }: RoomProps) {
  const { opponent, creator } = room.view.value;
  const { role, former_seat } = room.you.value;
  const { cancel, callOff } = t;
  const isOwn = role !== "watcher" || former_seat || creator.player === room.player.value;
  const title = opponent ? callOff.done : cancel.done;
  const why = isOwn ? cancel.byYou : cancel.by(isolated(creator.name));
  useEffect(() => announce(title), []);
  return (
    <Notice icon="close" title={title} why={opponent ? callOff.why : why}>
      <div>
        <Link to="new/go" class="button primary">
          {t.newGame}
        </Link>
      </div>
      <Link to="">{shell.toHome}</Link>
    </Notice>
  );
}
