import { muted, toggleMuted } from "../../browser/sound";
import type { Variant } from "../../protocol";
import { canSpeak, stopSpeaking } from "../../shell/speech";
import { Switch } from "../../ui/field";
import { t } from "./text";
import { hasNicknames, nicknamesOn, say, setNicknames, voiceOn } from "./voice";

/** Call it from a tap: a phone lets a page speak later only if it first spoke in one. */
export function setVoice(on: boolean): void {
  voiceOn.value = on;
  if (on && muted.peek()) toggleMuted();
  if (on) say(t.voice.on);
  else stopSpeaking();
}

export function VoiceSwitch({ variant }: { variant: Variant }) {
  const on = voiceOn.value && canSpeak.value;
  return (
    <>
      <Switch
        label={t.voice.speak}
        value={on}
        onChange={setVoice}
        disabled={!canSpeak.value}
        hint={canSpeak.value ? on && muted.value && t.voice.muted : t.voice.none}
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
