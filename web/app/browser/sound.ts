import { signal } from "@preact/signals";
import { readStored, writeStored } from "./storage";

export const muted = signal(readStored("muted") === "yes");

// Sync across tabs, since the big screen has no mute button of its own.
addEventListener("storage", () => {
  muted.value = readStored("muted") === "yes";
});

export function toggleMuted(): void {
  muted.value = !muted.value;
  writeStored("muted", muted.value ? "yes" : null);
}

/** A note with a sharp attack and an exponential decay. Times are in seconds. */
export interface Note {
  hz: number;
  at?: number;
  length?: number;
  volume?: number;
  /** `noise` is a knock, filtered around `hz`. */
  wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
}

let audio: AudioContext | undefined;

// Browsers allow sound only after a tap, and phones suspend it again when they sleep.
function resumeAudio(): void {
  if (muted.peek() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", resumeAudio);
addEventListener("keydown", resumeAudio);

function noise(context: AudioContext, hz: number, length: number) {
  const buffer = context.createBuffer(
    1,
    Math.ceil(context.sampleRate * length),
    context.sampleRate,
  );
  buffer.getChannelData(0).forEach((_, i, samples) => {
    samples[i] = Math.random() * 2 - 1;
  });
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hz, Q: 2 });
  return { source, output: source.connect(filter) };
}

function tone(context: AudioContext, hz: number, type: OscillatorType) {
  const source = new OscillatorNode(context, { type, frequency: hz });
  return { source, output: source };
}

export function play(notes: readonly Note[]): void {
  if (muted.peek() || audio?.state !== "running") return;
  for (const { hz, at = 0, length = 0.25, volume = 0.15, wave = "sine" } of notes) {
    const start = audio.currentTime + at;
    const { source, output } = wave === "noise" ? noise(audio, hz, length) : tone(audio, hz, wave);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

const tune = (pitches: number[], step: number): Note[] =>
  pitches.map((hz, i) => ({ hz, at: i * step, length: 0.7, wave: "triangle" }));

/** Sounds that mean the same in every game. */
export const sounds = {
  start: tune([392, 587], 0.12),
  win: tune([523, 659, 784, 1047], 0.12),
  loss: tune([392, 330, 262], 0.2),
  refused: [{ hz: 180, length: 0.2, wave: "triangle" }],
  chat: [{ hz: 880, length: 0.15, volume: 0.06 }],
} satisfies Record<string, Note[]>;
