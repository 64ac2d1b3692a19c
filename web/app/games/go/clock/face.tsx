import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Note, play } from "../../../browser/sound";
import type { Clock, Color, GoTime } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import type { GoController } from "../controller";
import { words } from "../text";
import { digits, HOUR, MINUTE, type Reading, readClock, SECOND } from "./time";

/** From this much time up, the clock shows hours and minutes without seconds. */
const LONG = 10 * HOUR;

const beeps = (hz: number): Note[] => [0, 0.16].map((at) => ({ hz, at, length: 0.14 }));
const WARNING = beeps(988);
const NEW_PERIOD = beeps(659);
const tick = (seconds: number): Note[] => [{ hz: seconds > 3 ? 784 : 1175, length: 0.09 }];

const secondsOf = ({ ms }: Reading) => Math.ceil(ms / SECOND);

function shown(ms: number): string {
  if (ms < LONG) return digits(ms);
  return words.clock.long(Math.floor(ms / HOUR), Math.floor(ms / MINUTE) % 60);
}

function overtimeOf(clock: Clock, { overtime, periods, stones, ms }: Reading): string | null {
  const text = words.clock;
  if (ms === 0) return text.out;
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

/** Draws again as the next second turns, and at once when a throttled tab comes back. */
function useTick(running: boolean, ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running || ms === 0) return;
    const redraw = () => setTicks((ticks) => ticks + 1);
    const timer = setTimeout(redraw, ms % SECOND || SECOND);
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
      announce(words.clock.inOvertime(overtimeOf(clock, reading) ?? ""));
    } else if (reading.low && !before.low) {
      play(WARNING);
      announce(words.clock.warning(secondsOf(reading) * SECOND));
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
  useTick(running, reading.ms);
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
        {shown(reading.ms)}
        {reading.low && <span class="visually-hidden"> {words.clock.low}</span>}
      </b>{" "}
      <small>{unconfirmed ? words.clock.unconfirmed : overtimeOf(clock, reading)}</small>
    </span>
  );
}
