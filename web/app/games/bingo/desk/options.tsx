import { useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { Field, Switch } from "../../../ui/field";
import { HostLink } from "../host-link";
import type { BingoRoom } from "../state";
import { actionProps, isPending, send } from "./send";
import { t } from "./text";

const MAX_PASSCODE = 40;

function Passcode({ room }: { room: BingoRoom }) {
  const [passcode, setPasscode] = useState("");
  const isSet = room.view.value.has_passcode;
  const submit = async (event: Event) => {
    event.preventDefault();
    if (isPending(room, "set_passcode")) return;
    if (await send(room, { kind: "set_passcode", passcode })) setPasscode("");
  };
  return (
    <form class="field" onSubmit={submit}>
      <Field
        label={t.options.passcode}
        hint={isSet ? t.options.passcodeOn : t.options.passcodeOff}
        value={passcode}
        onChange={setPasscode}
        maxLength={MAX_PASSCODE}
        autocomplete="off"
        autocapitalize="off"
        required
      />
      <div class="row">
        <Button type="submit" size="small">
          {t.options.setPasscode}
        </Button>
        {isSet && (
          <Button size="small" {...actionProps(room, { kind: "set_passcode", passcode: null })}>
            {t.options.dropPasscode}
          </Button>
        )}
      </div>
    </form>
  );
}

/** What a host seldom needs, folded away. */
export function Options({ room }: { room: BingoRoom }) {
  const { host, cards, locked, chat_on } = room.view.value;
  const play = (on: boolean) =>
    send(room, { kind: "set_cards", player: host.player, cards: on ? cards : 0 });
  return (
    <details class="panel desk-fold">
      <summary>{t.options.title}</summary>
      <div class="stack">
        <Switch label={t.options.play} value={room.you.value.cards.length > 0} onChange={play} />
        <Switch
          label={t.options.chat}
          value={chat_on}
          onChange={(on) => send(room, { kind: "set_chat", on })}
        />
        <Switch
          label={t.options.lock}
          hint={t.options.lockHint}
          value={locked}
          onChange={(locked) => send(room, { kind: "lock", locked })}
        />
        <Passcode room={room} />
        <HostLink room={room} />
      </div>
    </details>
  );
}
