import { useEffect } from "preact/hooks";
import { play, sounds } from "../../../../browser/sound";
import type { Action, Person } from "../../../../protocol";
import { announce } from "../../../../shell/announcer";
import { isolated } from "../../../../text";
import { Button } from "../../../../ui/button";
import type { Question } from "../../../../ui/dialog";
import { useConfirm } from "../../../../ui/scope";
import { attempt } from "../../../../ui/toast";
import { Card } from "../../prompt/card";
import { COLORS, other } from "../../rules/points";
import { nameOf } from "../../text/result";
import type { RoomProps } from "../holders";
import { t } from "../text";
import { useFocusFallback } from "./focus";

/** Asks a player whether to let someone into the opponent's seat. */
export function ClaimRequest({ room, claimant }: RoomProps & { claimant: Person }) {
  const view = room.view.value;
  const { player } = claimant;
  const seat = other(room.you.value.color ?? "black");
  const holder = nameOf(view, seat);
  const text = t.request;
  const title = text.title(holder);
  const confirm = useConfirm(player);
  useFocusFallback();
  useEffect(() => {
    play(sounds.chat);
    announce(title);
  }, []);
  const act = (action: Action) => attempt(room.act(action), text.errors);
  const actIfSure = async (question: Question, action: Action) =>
    (await confirm(question)) && act(action);
  const grant = () =>
    actIfSure(
      { title: text.sure(holder), body: text.sureWhy(holder), yes: text.grant },
      { kind: "grant_seat", player },
    );
  const remove = () =>
    actIfSure(
      { title: text.removeTitle, body: text.removeWhy, yes: text.remove, danger: true },
      { kind: "remove", player },
    );
  const hasOtherName = claimant.name !== view.players[seat]?.name;
  return (
    <Card title={title} note={text.warning(holder)} tone="question">
      {hasOtherName && <p class="hint">{text.knownAs(isolated(claimant.name))}</p>}
      <div class="row fill">
        <Button onClick={() => act({ kind: "cancel_seat_claim" })}>{text.decline}</Button>
        <Button variant="primary" onClick={grant}>
          {text.grant}
        </Button>
      </div>
      {!view.former_players.includes(player) && (
        <Button variant="quiet" size="small" onClick={remove}>
          {text.remove}
        </Button>
      )}
    </Card>
  );
}

/** For a player who has taken their seat back. It comes before their move, which ends the offer. */
export function Rewind({ room, kept }: RoomProps & { kept: number }) {
  const { length } = room.view.value.moves;
  const confirm = useConfirm(length);
  const { button, title, why, body } = t.rewind;
  const rewind = async () =>
    (await confirm({ title, body: body(kept, length - kept), yes: button, danger: true })) &&
    attempt(room.act({ kind: "rewind" }));
  useFocusFallback();
  return (
    <div class="panel go-prompt">
      <p class="hint">{why}</p>
      <Button icon="undo" onClick={rewind}>
        {button}
      </Button>
    </div>
  );
}

/** Tells everyone which seats are held by the opponent's consent, or were until taken back. */
export function Grants({ room }: RoomProps) {
  const view = room.view.value;
  const revoked = view.revoked_grant;
  return (
    <>
      {COLORS.map((color) => {
        const moves = view.granted_at[color];
        if (moves === null) return null;
        return (
          <p key={color} class="hint">
            {t.granted(nameOf(view, other(color)), nameOf(view, color), moves)}
          </p>
        );
      })}
      {revoked && (
        <p class="hint" role="status">
          {t.revoked(nameOf(view, revoked.color), revoked.moves, revoked.rewound)}
        </p>
      )}
    </>
  );
}
