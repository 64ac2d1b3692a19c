import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Note, play } from "../../browser/sound";
import { readStored, writeStored } from "../../browser/storage";
import { canSpeak } from "../../shell/speech";
import { Switch } from "../../ui/field";
import { t } from "./text";

const music = signal(readStored("nim.music") === "yes");
export const aloud = signal(readStored("nim.aloud") === "yes");

const BEAT_MS = 700;
/** In semitones from middle C: C, A minor, F and G, eight beats each. */
const CHORDS = [
  [-12, 0, 4, 7, 14],
  [-15, 0, 4, 9, 12],
  [-19, 0, 5, 9, 16],
  [-17, 2, 7, 11, 14],
];

/** The notes for one beat of the background music, picked at random from the current chord. */
function beat(count: number): Note[] {
  const [bass = 0, ...tones] = CHORDS[Math.floor(count / 8) % CHORDS.length] ?? [];
  const note = (pitch: number, volume: number) => ({
    hz: 261.63 * 2 ** (pitch / 12),
    length: 3,
    volume,
  });
  const tone = tones[Math.floor(Math.random() * tones.length)] ?? 0;
  if (count % 4 === 0) return [note(bass, 0.04), note(tone, 0.02)];
  return Math.random() < 0.7 ? [note(tone + 12, 0.014)] : [];
}

/** The switches for music and voice. The music plays for as long as they are on the page. */
export function AudioSettings({ hasComputer }: { hasComputer: boolean }) {
  useEffect(() => {
    if (!music.value) return;
    let count = 0;
    const timer = setInterval(() => document.hidden || play(beat(count++)), BEAT_MS);
    return () => clearInterval(timer);
  }, [music.value]);
  const set = (choice: typeof music, key: string) => (on: boolean) => {
    choice.value = on;
    writeStored(key, on ? "yes" : null);
  };
  return (
    <div>
      <Switch label={t.music} value={music.value} onChange={set(music, "nim.music")} />
      {canSpeak.value && hasComputer && (
        <Switch label={t.aloud} value={aloud.value} onChange={set(aloud, "nim.aloud")} />
      )}
    </div>
  );
}
