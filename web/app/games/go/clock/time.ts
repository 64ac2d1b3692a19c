import type { Clock, Color, GoTime, TimeLeft } from "../../../protocol";
import { DAY, HOUR, isInDays, MINUTE, periodOf, SECOND } from "../rules/durations";

const COUNTDOWN = 10 * SECOND;

/** The smallest unit that a face shows. */
export function precisionOf(clock: Clock, ms: number): number {
  if (ms >= DAY) return HOUR;
  return ms >= (isInDays(clock) ? HOUR : 10 * HOUR) ? MINUTE : SECOND;
}

/**
 * Seconds are shown rounded up, and minutes down. A face in hours is drawn each minute too, since a
 * timer stands still while the computer sleeps.
 */
export const untilRedraw = (ms: number, precision: number): number =>
  precision === SECOND ? ms % SECOND || SECOND : (ms % MINUTE) + 1;

/** What a clock's face says. */
export interface Reading {
  /** Of the main time or, once that is used, of the current period. */
  ms: number;
  overtime: boolean;
  periods: number;
  stones: number;
  low: boolean;
  /** The last seconds, which are counted aloud. */
  counting: boolean;
}

/**
 * Mirrors `Clock::after_thinking` in the rules crate, so the clock can run without messages from
 * the server.
 */
export function afterThinking(clock: Clock, left: TimeLeft, thought: number): TimeLeft {
  const period = periodOf(clock);
  const overtime = Math.max(0, thought - left.main_ms);
  const main_ms = Math.max(0, left.main_ms - thought);
  const beyond = overtime - left.period_ms;
  if (main_ms > 0 || beyond < 0) return { ...left, main_ms, period_ms: left.period_ms - overtime };
  const periods = period > 0 ? left.periods - 1 - Math.floor(beyond / period) : 0;
  if (periods <= 0) return { main_ms: 0, period_ms: 0, periods: 0, stones: 0 };
  return { ...left, main_ms, period_ms: period - (beyond % period), periods };
}

export function readClock(clock: Clock, time: GoTime, color: Color, now: number): Reading {
  const period = periodOf(clock);
  const thought = time.running === color ? Math.max(0, now - time.since) : 0;
  const { main_ms, period_ms, periods, stones } = afterThinking(clock, time[color], thought);
  const overtime = period > 0 && main_ms === 0;
  const ms = overtime ? period_ms : main_ms;
  // Do not warn about main time if overtime follows it.
  const atStake = overtime || period === 0;
  const whole = overtime ? period : clock.main_ms;
  const countdown = Math.min(COUNTDOWN, whole / 2);
  const warning = Math.max(countdown, Math.min(whole / 10, whole < DAY ? MINUTE : HOUR));
  const [low, counting] = [atStake && ms <= warning, atStake && ms <= countdown];
  return { ms, overtime, periods, stones, low, counting };
}

/** Rounded up, so that 0:00 is shown only when the time is gone. */
export function digits(ms: number): string {
  const seconds = Math.ceil(ms / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (n: number) => `${n}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
