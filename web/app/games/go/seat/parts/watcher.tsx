import { useEffect } from "preact/hooks";
import type { Color } from "../../../../protocol";
import { announce } from "../../../../shell/announcer";
import { t as shell } from "../../../../text";
import { Button } from "../../../../ui/button";
import { attempt } from "../../../../ui/toast";
import { Card } from "../../prompt/card";
import { COLORS, other } from "../../rules/points";
import { nameOf } from "../../text/result";
import { isAway, type OpenKeyDialog, type RoomProps } from "../holders";
import { labels } from "../labels";
import { recall, remember } from "../memory";
import { t } from "../text";
import { useFocusFallback } from "./focus";

/** A card that appears without the reader's doing, and so is announced. */
function AnnouncedCard(props: Parameters<typeof Card>[0]) {
  useEffect(() => announce(props.title), [props.title]);
  useFocusFallback();
  return <Card tone="question" {...props} />;
}

export function Reclaim({ room }: RoomProps) {
  return (
    <Button variant="primary" onClick={() => attempt(room.act({ kind: "reclaim_seat" }))}>
      {t.former.reclaim}
    </Button>
  );
}

/** For someone whose seat has moved to another browser. */
export function FormerSeat({ room }: RoomProps) {
  const view = room.view.value;
  const color = room.you.value.former_seat;
  if (!color) return null;
  const text = t.former;
  const isGranted = view.granted_at[color] !== null;
  const note = isGranted ? text.granted(nameOf(view, other(color))) : text.byKey;
  return (
    <AnnouncedCard title={text.title} note={note}>
      {view.phase === "waiting" && <p class="hint">{text.notInvitation}</p>}
      <Reclaim room={room} />
    </AnnouncedCard>
  );
}

type Props = RoomProps & { openKey: OpenKeyDialog };

function OwnClaim({ room, color, openKey }: Props & { color: Color }) {
  const { code } = room;
  const opponent = nameOf(room.view.value, other(color));
  const text = t.claim;
  useEffect(() => remember(code, { asked: color, wasLetIn: false }), [code, color]);
  const withdraw = () => {
    // Forgotten first, or the claim's end would be shown as a refusal.
    remember(code, { asked: undefined });
    return attempt(room.act({ kind: "cancel_seat_claim" })).then((isDone) => {
      if (!isDone && room.you.peek().role === "watcher") remember(code, { asked: color });
    });
  };
  const note = isAway(room, other(color)) ? text.opponentAway(opponent) : text.tell(opponent);
  return (
    <AnnouncedCard title={text.waiting(opponent)} note={note}>
      <div class="row fill">
        <Button onClick={withdraw}>{text.withdraw}</Button>
        <Button onClick={() => openKey(color)}>{text.useKey}</Button>
      </div>
    </AnnouncedCard>
  );
}

/** The view does not say why a claim ended, so this goes by how things stand now. */
function whyEnded(room: RoomProps["room"], color: Color): string {
  const view = room.view.value;
  const text = t.claim;
  if (view.seat_claims[color]) return text.replaced;
  return isAway(room, color) ? text.declined(nameOf(view, other(color))) : text.lapsed;
}

/** For a watcher who may be a player: the seats that they can ask for, or how their claim stands. */
export function Stranger({ room, away, openKey }: Props & { away: Color[] }) {
  const { seat_claims } = room.view.value;
  const { asked, wasLetIn } = recall(room.code);
  const text = t.claim;
  const claimed = COLORS.find((color) => seat_claims[color]?.player === room.player.value);
  if (claimed) return <OwnClaim room={room} color={claimed} openKey={openKey} />;
  const seats = (
    <div class="row">
      {away.map((color) => (
        <Button key={color} size="small" onClick={() => openKey(color)}>
          {labels.iAm(t.colors[color])}
        </Button>
      ))}
    </div>
  );
  if (asked || wasLetIn) {
    return (
      <AnnouncedCard
        title={asked ? text.ended : text.takenBack}
        note={asked ? whyEnded(room, asked) : text.takenBackWhy}
      >
        {wasLetIn && away.length > 0 && seats}
        <Button onClick={() => remember(room.code, { asked: undefined, wasLetIn: false })}>
          {shell.close}
        </Button>
      </AnnouncedCard>
    );
  }
  return (
    <div class="row spread">
      <p class="hint">{text.lost}</p>
      {seats}
    </div>
  );
}
