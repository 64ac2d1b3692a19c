import type { Note } from "../../../browser/sound";

export const bingoSounds = {
  /** A ball rattles down the chute, then a bell. */
  ball: [
    { hz: 1500, length: 0.04, volume: 0.3, wave: "noise" },
    { hz: 1900, at: 0.07, length: 0.04, volume: 0.2, wave: "noise" },
    { hz: 784, at: 0.14, length: 0.5, volume: 0.1 },
  ],
  daub: [
    { hz: 170, length: 0.1, volume: 0.3 },
    { hz: 700, length: 0.05, volume: 0.3, wave: "noise" },
  ],
  wipe: [{ hz: 2400, length: 0.08, volume: 0.12, wave: "noise" }],
  complete: [
    { hz: 880, length: 0.3, wave: "triangle" },
    { hz: 1319, at: 0.1, length: 0.5, wave: "triangle" },
  ],
} satisfies Record<string, Note[]>;
