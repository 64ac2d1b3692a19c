import { useState } from "preact/hooks";
import type { Guest } from "../../../../protocol";
import { MAX_NAME } from "../../../../shell/player-name";
import { isolated, shownName } from "../../../../text";
import { Button, IconButton } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { useConfirm } from "../../../../ui/scope";
import { send } from "../../host/send";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { OtherEntry } from "./lost-cards";
import { TextSetting } from "./text-setting";

/** The server's limit. */
const MAX_HAND = 12;

export function GuestDialog(props: {
  room: BingoRoom;
  guest: Guest;
  onClose(): void;
  onChange(): void;
}) {
  const { room, guest, onClose, onChange } = props;
  const { player } = guest;
  const name = shownName(guest);
  const view = room.view.value;
  const [cards, setCards] = useState(guest.cards);
  const [isMoving, setMoving] = useState(false);
  const confirm = useConfirm(player);
  const deal = (cards: number) => ({
    disabled: cards < 0 || cards > MAX_HAND,
    busy: room.isPending("set_cards"),
    onClick: async () => {
      if (await send(room, { kind: "set_cards", player, cards })) setCards(cards);
      onChange();
    },
  });
  const remove = async () => {
    const question = {
      title: t.guests.removeTitle(isolated(name)),
      body: t.guests.removeBody(cards, guest.wins),
    };
    if (!(await confirm({ ...question, yes: t.guests.removeYes, danger: true }))) return;
    if (await send(room, { kind: "remove", player })) onClose();
    onChange();
  };
  const onMoved = () => {
    onClose();
    onChange();
  };
  const rename = async (name: string) =>
    (await send(room, { kind: "rename", player, name })) && onMoved();
  if (isMoving) return <OtherEntry {...{ room, guest, onMoved, onClose }} />;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="desk-stepper">
        <IconButton variant="plain" icon="minus" label={t.guests.fewer} {...deal(cards - 1)} />
        <output>{t.guests.holds(cards)}</output>
        <IconButton variant="plain" icon="plus" label={t.guests.another} {...deal(cards + 1)} />
      </div>
      {view.calls.length > 0 && !view.late_cards_win && <p class="hint">{t.guests.late}</p>}
      <TextSetting
        label={t.guests.name}
        submit={t.guests.rename}
        value={guest.name}
        maxLength={MAX_NAME}
        required
        onSave={rename}
      />
      <Button icon="swap" onClick={() => setMoving(true)}>
        {t.lost.open}
      </Button>
      {player !== view.host.player && (
        <Button icon="leave" onClick={remove}>
          {t.guests.remove}
        </Button>
      )}
    </Dialog>
  );
}
