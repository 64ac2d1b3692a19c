import { Button } from "../../../../ui/button";
import { gameName, nextPlace } from "../../event";
import { actionProps } from "../../host/send";
import { isStepping, stepAfterRound, takeStep } from "../../host/steps";
import type { BingoRoom } from "../../state";
import { NewNight } from "../new-night";
import { t } from "../text";

/** The main button after a round. It starts the next round, game or interval. */
export function NextButton({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const step = stepAfterRound(view);
  if (!step) return <NewNight room={room} size="large" />;
  const label =
    step === "nextGame"
      ? t.controls.startGame(gameName(view, nextPlace(view)))
      : step === "interval"
        ? t.controls.interval
        : t.controls.next;
  return (
    <Button
      variant="brass"
      size="large"
      icon={step === "nextGame" ? "play" : step === "interval" ? "pause" : "again"}
      busy={isStepping(room)}
      onClick={() => takeStep(room, step)}
    >
      {label}
    </Button>
  );
}

/** The secondary button after a round. It sets up the next round without starting it. */
export function AfterRound({ room }: { room: BingoRoom }) {
  const step = stepAfterRound(room.view.value);
  if (step === "nextRound") return <p class="desk-aside">{t.controls.nextHint}</p>;
  if (step === "interval") return null;
  return (
    <Button variant="quiet" size="small" {...actionProps(room, { kind: "next_round" })}>
      {step ? t.controls.getReady : t.controls.oneMore}
    </Button>
  );
}
