import { muted, toggleMuted } from "../../../browser/sound";
import type { BingoView } from "../../../protocol";
import { canSpeak, stopSpeaking, voiceFor } from "../../../shell/speech";
import { Switch } from "../../../ui/field";
import { t } from "../text";
import { hasNicknames, nicknamesOn, say, setNicknames, voiceOn } from "./voice";

/** Call it from a tap: a phone lets a page speak later only if it first spoke in one. */
export function setVoice(on: boolean): void {
  voiceOn.value = on;
  if (on && muted.peek()) toggleMuted();
  if (on) say(t.voice.on);
  else stopSpeaking();
}

export function VoiceSwitch({ view: { variant, voice_language } }: { view: BingoView }) {
  const lacksVoice = voice_language !== null && !voiceFor(voice_language);
  const on = voiceOn.value && canSpeak.value;
  return (
    <>
      <Switch
        label={t.voice.speak}
        value={on}
        onChange={setVoice}
        disabled={!canSpeak.value}
        hint={canSpeak.value && !lacksVoice ? on && muted.value && t.voice.muted : t.voice.none}
      />
      {hasNicknames(variant) && (
        <Switch
          label={t.voice.nicknames}
          value={nicknamesOn.value}
          onChange={setNicknames}
          hint={t.voice.example}
        />
      )}
    </>
  );
}
