import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Note, play } from "../../../browser/sound";
import type { Clock, Color, GoTime } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import type { GoController } from "../controller";
import { HOUR, isPerMove, MINUTE, SECOND } from "../rules/durations";
import { t } from "../text";
import { digits, precisionOf, type Reading, readClock, untilRedraw } from "./time";

const beeps = (hz: number): Note[] => [0, 0.16].map((at) => ({ hz, at, length: 0.14 }));
const WARNING = beeps(988);
const NEW_PERIOD = beeps(659);
const tick = (seconds: number): Note[] => [{ hz: seconds > 3 ? 784 : 1175, length: 0.09 }];

const secondsOf = ({ ms }: Reading) => Math.ceil(ms / SECOND);

function Time({ ms, precision }: { ms: number; precision: number }) {
  if (precision === SECOND) return <>{digits(ms)}</>;
  const [hours, minutes] = [Math.floor(ms / HOUR), Math.floor(ms / MINUTE) % 60];
  const spoken = [t.clock.span(hours * HOUR)];
  if (precision === MINUTE && minutes > 0) spoken.push(t.clock.span(minutes * MINUTE));
  // A screen reader would spell out "2d 23h".
  return (
    <span role="img" aria-label={spoken.join(" ")}>
      {t.clock.long(hours, minutes)}
    </span>
  );
}

function overtimeOf(clock: Clock, { overtime, periods, stones, ms }: Reading): string | null {
  const text = t.clock;
  if (ms === 0) return text.out;
  if (isPerMove(clock)) return text.thisMove;
  switch (clock.kind) {
    case "absolute":
      return null;
    case "fischer":
      return text.increment(clock.increment_ms);
    case "byo_yomi":
      return overtime ? text.periodsLeft(periods) : text.periodsAhead(periods, clock.period_ms);
    case "canadian":
      return overtime ? text.stonesLeft(stones) : text.stonesAhead(stones, clock.period_ms);
  }
}

/** Draws again as the next second or minute turns, and at once when a throttled tab comes back. */
function useTick(running: boolean, ms: number, precision: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running || ms === 0) return;
    const redraw = () => setTicks((ticks) => ticks + 1);
    const timer = setTimeout(redraw, untilRedraw(ms, precision));
    document.addEventListener("visibilitychange", redraw);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", redraw);
    };
  });
}

/** `reading` is null unless this person's own time is running. */
function useWarnings(clock: Clock, reading: Reading | null): void {
  const last = useRef<Reading | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = reading;
    if (!reading || !before || reading.ms === 0) return;
    if (reading.overtime && (!before.overtime || reading.periods < before.periods)) {
      play(NEW_PERIOD);
      announce(t.clock.inOvertime(overtimeOf(clock, reading) ?? ""));
    } else if (reading.low && !before.low) {
      play(WARNING);
      const unit = reading.ms > MINUTE ? MINUTE : SECOND;
      announce(t.clock.warning(Math.ceil(reading.ms / unit) * unit));
    } else if (reading.counting && secondsOf(reading) < secondsOf(before)) {
      play(tick(secondsOf(reading)));
    }
  });
}

type Props = { controller: GoController; color: Color; clock: Clock; time: GoTime };

/** One player's clock. Nothing else on the page is drawn again as it runs. */
export function ClockFace({ controller, color, clock, time }: Props) {
  const reading = readClock(clock, time, color, controller.room.now());
  const running = time.running === color;
  const precision = precisionOf(clock, reading.ms);
  useTick(running, reading.ms, precision);
  useWarnings(clock, running && controller.color === color ? reading : null);
  // Only the server can say that time is up. It may have been asleep, and then charges nobody.
  const unconfirmed = running && reading.ms === 0;
  return (
    <span
      class="go-clock"
      role="timer"
      data-running={running}
      data-low={reading.low}
      data-unconfirmed={unconfirmed}
    >
      <b data-long={reading.ms > HOUR - SECOND}>
        <Time ms={reading.ms} precision={precision} />
        {reading.low && <span class="visually-hidden"> {t.clock.low}</span>}
      </b>{" "}
      <small>{unconfirmed ? t.clock.unconfirmed : overtimeOf(clock, reading)}</small>
    </span>
  );
}
