import { useState } from "preact/hooks";
import type { Refused } from "../../../../net/connection";
import { keyIn, pathInLink } from "../../../../net/link";
import type { Color } from "../../../../protocol";
import { SecretForm } from "../../../../room/secret-form";
import { navigate } from "../../../../shell/router";
import { errorText } from "../../../../text";
import { Button } from "../../../../ui/button";
import { ErrorMessage } from "../../../../ui/field";
import { COLORS, other } from "../../rules/points";
import { nameOf } from "../../text/result";
import { isAway, type RoomProps } from "../holders";
import { t } from "../text";
import { useFocusFallback } from "./focus";
import { Reclaim } from "./watcher";

type Props = RoomProps & { onDone(): void };

/** Has a button for each of the seats that the person may mean. */
function AskOpponent({ room, colors, onDone }: Props & { colors: Color[] }) {
  const view = room.view.value;
  const [refused, setRefused] = useState<Refused | null>(null);
  const text = t.ask;
  const ask = async (color: Color) => {
    setRefused(null);
    // Only a member can act.
    const isMember = room.you.peek().name !== null;
    const notJoined = isMember ? null : await room.join(view.players[color]?.name ?? color);
    const outcome = notJoined ?? (await room.act({ kind: "claim_seat", color }));
    if (outcome) setRefused(outcome);
    else onDone();
  };
  const areBothAway = COLORS.every((color) => isAway(room, color));
  return (
    <section class="stack">
      <h3>{text.title}</h3>
      <p class="hint">{areBothAway ? text.bothAway : text.why}</p>
      {refused && <ErrorMessage>{errorText(refused, text.errors)}</ErrorMessage>}
      {colors.map((color) => (
        <Button key={color} onClick={() => ask(color)}>
          {text.button(nameOf(view, other(color)))}
        </Button>
      ))}
    </section>
  );
}

function KeyForm({ room, onDone, onTry }: Props & { onTry(): void }) {
  const text = t.enter;
  const submit = async (typed: string) => {
    onTry();
    const key = keyIn(typed);
    const path = pathInLink(typed);
    // The link of a seat in another game leads to that game.
    if (key && path && !path.startsWith(`r/${room.code}`)) {
      navigate(path);
      return null;
    }
    const refused = await room.takeOver(key ?? typed);
    if (!refused) onDone();
    return refused;
  };
  return (
    <SecretForm label={text.label} submit={text.submit} errors={text.errors} onSubmit={submit} />
  );
}

interface RecoverProps extends Props {
  /** The seat that the person said was theirs, if they did. */
  color?: Color;
  refusedLink: Refused | null;
}

/** The content of the dialog in which someone gets their seat back. */
export function Recover({ room, color, refusedLink, onDone }: RecoverProps) {
  const view = room.view.value;
  const { role, former_seat } = room.you.value;
  const [outdated, setOutdated] = useState<Refused | null>(null);
  useFocusFallback();
  const isStranger = role === "watcher" && !former_seat;
  const hasOpponent = view.phase !== "waiting" && !view.shared_screen;
  const away = COLORS.filter((seat) => isAway(room, seat));
  const askable = isStranger && hasOpponent ? (color ? [color] : away) : [];
  // An opponent who is here can settle it at once.
  const needsOperator = askable.length === 0 || away.length === COLORS.length;
  return (
    <div class="stack go-recover">
      {refusedLink && refusedLink !== outdated && (
        <ErrorMessage>
          {t.enter.badLink} {errorText(refusedLink, t.enter.errors)}
        </ErrorMessage>
      )}
      {former_seat && <Reclaim room={room} />}
      {role === "watcher" && (
        <KeyForm room={room} onDone={onDone} onTry={() => setOutdated(refusedLink)} />
      )}
      {askable.length > 0 && <AskOpponent room={room} colors={askable} onDone={onDone} />}
      {isStranger && hasOpponent && askable.length === 0 && <p class="hint">{t.ask.nobodyAway}</p>}
      {isStranger && needsOperator && (
        <p class="hint">
          {t.enter.operator} <code translate={false}>parlor-server rooms --keys</code>
        </p>
      )}
    </div>
  );
}
