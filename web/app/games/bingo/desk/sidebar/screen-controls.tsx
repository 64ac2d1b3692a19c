import { useState } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { useDraft } from "../../../../ui/draft";
import { Switch } from "../../../../ui/field";
import { VoiceSwitch } from "../../caller/voice-switch";
import { IntervalFields, USUAL_INTERVAL } from "../../host/fields/interval-fields";
import { actionProps, send } from "../../host/send";
import { type BingoRoom, isBetweenRounds } from "../../state";
import { t } from "../text";
import { Raffle } from "./raffle";

function StartInterval({ room, onClose }: { room: BingoRoom; onClose(): void }) {
  const [intermission, setPlan] = useDraft(`bingo.interval.${room.code}`, USUAL_INTERVAL);
  const start = async (event: Event) => {
    event.preventDefault();
    if (await send(room, { kind: "set_intermission", intermission })) onClose();
  };
  return (
    <Dialog title={t.show.interval} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <IntervalFields plan={intermission} onChange={setPlan} />
        <Button type="submit" variant="primary">
          {t.controls.interval}
        </Button>
      </form>
    </Dialog>
  );
}

/** What the big screen shows besides the game, and this device's voice. */
export function ScreenControls({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const [open, setOpen] = useState<"interval" | "raffle" | null>(null);
  const close = () => setOpen(null);
  const isCalling = !isBetweenRounds(view);
  return (
    <>
      <div class="row fill">
        {view.intermission ? (
          <Button {...actionProps(room, { kind: "set_intermission", intermission: null })}>
            {t.show.endInterval}
          </Button>
        ) : (
          <Button icon="pause" disabled={isCalling} onClick={() => setOpen("interval")}>
            {t.show.interval}
          </Button>
        )}
        <Button icon="trophy" disabled={isCalling} onClick={() => setOpen("raffle")}>
          {t.raffle.title}
        </Button>
      </div>
      {view.shows_raffle && (
        <Button {...actionProps(room, { kind: "close_raffle" })}>{t.raffle.close}</Button>
      )}
      <Switch
        label={t.show.invitation}
        value={!view.hides_invitation}
        onChange={(shown) => send(room, { kind: "show_invitation", shown })}
      />
      <VoiceSwitch view={view} />
      {open === "interval" && !isCalling && <StartInterval room={room} onClose={close} />}
      {open === "raffle" && !isCalling && <Raffle room={room} onClose={close} />}
    </>
  );
}
