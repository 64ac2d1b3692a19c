import { useEffect, useState } from "preact/hooks";
import type { BingoView, Draw } from "../../../protocol";
import { useScopedState } from "../../../ui/scope";
import { fingerprint } from "../draw/fairness";
import { useDoublePressGuard } from "../host/double-press";
import { useKeys } from "../host/keys";
import { hasDesk, tellDesk } from "../host/remote";
import { nextStep } from "../host/steps";
import { HIDDEN } from "../rules/balls";
import type { BingoRoom } from "../state";
import { t as bingo } from "../text";
import { t } from "./text";

/** A host who was about to call the next ball must not wipe the winner off the screen. */
const WIN_SHOWN_MS = 4_000;

/**
 * The hashes are one tap away, but always shown while the host asks for a phrase: that is when
 * guests should note them.
 */
function FairDraw({ draw, view }: { draw: Draw; view: BingoView }) {
  const [isAsked, setAsked] = useState(false);
  const isShown = isAsked || (view.phase === "waiting" && draw.seal !== null);
  return (
    <p class="bingo-screen-draw">
      <button type="button" aria-expanded={isShown} onClick={() => setAsked(!isAsked)}>
        {t.fair}
      </button>
      {isShown && (
        <>
          {` · ${bingo.draw.commitment} `}
          <code>{fingerprint(draw.commitment)}</code>
        </>
      )}
      {isShown && draw.seal && (
        <>
          {` · ${bingo.draw.seal} `}
          <code>{fingerprint(draw.seal)}</code>
        </>
      )}
      {draw.phrase && (
        <>
          {` · ${bingo.draw.phrase} `}
          <q dir="auto">{draw.phrase}</q>
        </>
      )}
    </p>
  );
}

/** Passes the host's keys to the desk, and says what the space bar will do. */
function HostKeys({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const scope = `${view.round} ${view.phase}`;
  const [hasWaited, setWaited] = useScopedState(scope, view.phase !== "finished");
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), WIN_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [scope]);
  const step = hasWaited ? nextStep(view) : null;
  useDoublePressGuard();
  useKeys({
    " ": () => step && tellDesk(room, "step"),
    p: () => tellDesk(room, "pause"),
    r: () => tellDesk(room, "reveal"),
  });
  return (
    <p class="bingo-screen-keys">
      {step && t.space(t.steps[step === "call" && view.variant === "words" ? "nextCall" : step])}
      {view.calls.includes(HIDDEN) && `${step ? " · " : ""}${t.reveal}`}
    </p>
  );
}

export function Footer({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  return (
    <div class="bingo-screen-foot">
      {view.draw && <FairDraw draw={view.draw} view={view} />}
      {hasDesk(room) && <HostKeys room={room} />}
    </div>
  );
}
