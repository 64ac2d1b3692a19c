import { Button } from "../../../../ui/button";
import { Select } from "../../../../ui/field";
import { useConfirm } from "../../../../ui/scope";
import { useKeys } from "../../host/keys";
import { actionProps, send } from "../../host/send";
import { canCall, reveal, takeStep, togglePause } from "../../host/steps";
import { printedSets } from "../../paper/sets";
import { HIDDEN } from "../../rules/balls";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { AfterRound, NextButton } from "./after-round";
import { TakeBack } from "./cage";
import { CardCheck } from "./card-check";
import { Disallow } from "./disallow";
import { useHold } from "./hold";

const PACES_MS = [3_000, 4_000, 5_000, 6_000, 8_000, 10_000, 12_000, 15_000, 20_000, 30_000];
const MAIN = { variant: "brass", size: "large" } as const;

function Pace({ room }: { room: BingoRoom }) {
  const pace = room.view.value.interval_ms;
  const paces = [...new Set(pace === null ? PACES_MS : [...PACES_MS, pace])].sort((a, b) => a - b);
  return (
    <Select
      label={t.controls.pace}
      value={pace}
      onChange={(interval_ms) => send(room, { kind: "set_pace", interval_ms })}
      options={[
        { value: null, label: t.controls.byHand },
        ...paces.map((value) => ({ value, label: t.controls.every(value / 1000) })),
      ]}
    />
  );
}

function EndRound({ room }: { room: BingoRoom }) {
  const confirm = useConfirm(room.view.value.round);
  const end = async () => {
    const { endTitle: title, endBody: body, end: yes } = t.controls;
    if (await confirm({ title, body, yes, danger: true })) await send(room, { kind: "end_round" });
  };
  return (
    <Button variant="quiet" size="small" icon="flag" onClick={end}>
      {t.controls.end}
    </Button>
  );
}

/** The host's buttons and keys, from the start of a round until the next is set up. */
export function Controls({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const [checking, hold] = useHold(room);
  const calling = view.phase === "calling";
  const draws = calling && !view.cage && view.caller !== "none";
  const hasAnswers = calling && view.has_clues;
  const { first, call: next } = view.has_clues
    ? t.clues
    : view.variant === "words"
      ? t.wordCalls
      : t.controls;
  const timed = draws && view.interval_ms !== null;
  const hasPaper = printedSets(room).some((set) => set.fits);
  const stopped = !canCall(view);

  const pause = { kind: "pause", paused: !view.paused } as const;
  const call = () => !stopped && takeStep(room, "call");
  // A host who enters the calls types letters too, as in "B12".
  const checkKey = view.cage ? "?" : "b";
  useKeys({
    ...(draws && { " ": call }),
    ...(timed && { p: () => togglePause(room) }),
    ...(hasAnswers && !view.cage && { r: () => reveal(room) }),
    ...(hasPaper && { [checkKey]: () => hold(true) }),
  });

  return (
    <fieldset class="desk-controls" aria-label={t.controls.label}>
      <div class="desk-buttons">
        {draws && !timed && (
          <Button
            {...MAIN}
            icon="forward"
            disabled={stopped}
            {...actionProps(room, { kind: "call" })}
          >
            {view.calls.length === 0 ? first : next}
          </Button>
        )}
        {timed && (
          <>
            <Button {...MAIN} icon={view.paused ? "play" : "pause"} {...actionProps(room, pause)}>
              {view.paused ? t.controls.resume : t.controls.pause}
            </Button>
            <Button size="large" disabled={stopped} {...actionProps(room, { kind: "call" })}>
              {t.controls.callNow}
            </Button>
          </>
        )}
        {hasAnswers && (
          <Button
            size="large"
            aria-disabled={!view.calls.includes(HIDDEN) || undefined}
            onClick={() => reveal(room)}
          >
            {t.clues.reveal}
          </Button>
        )}
        {!calling && <NextButton room={room} />}
        {hasPaper && (
          <Button size="large" icon="search" onClick={() => hold(true)}>
            {t.controls.cardCheck}
          </Button>
        )}
      </div>
      {calling ? (
        <div class="desk-minor">
          {draws && <Pace room={room} />}
          <p class="desk-keys">
            {draws && <Key name={t.controls.space} does={t.controls.keys.call} />}
            {hasAnswers && !view.cage && <Key name="R" does={t.clues.reveal} />}
            {timed && <Key name="P" does={t.controls.keys.pause} />}
            {hasPaper && <Key name={checkKey.toUpperCase()} does={t.controls.keys.cardCheck} />}
          </p>
          <EndRound room={room} />
        </div>
      ) : (
        <AfterRound room={room} />
      )}
      {view.caller === "none" && view.winners.length > 0 && <Disallow room={room} />}
      {!calling && view.cage && <TakeBack room={room} />}
      {checking && <CardCheck room={room} onClose={() => hold(false)} />}
    </fieldset>
  );
}

function Key({ name, does }: { name: string; does: string }) {
  return (
    <span>
      <kbd>{name}</kbd> {does}
    </span>
  );
}
