import type { BingoView } from "../../../protocol";
import { canSpeak } from "../../../shell/speech";
import { Button } from "../../../ui/button";
import { hasNicknames, nicknamesOn, setNicknames, voiceOn } from "../caller/voice";
import { setVoice } from "../caller/voice-switch";
import { t } from "./text";

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function Tools({ view }: { view: BingoView }) {
  const look = { variant: "quiet", size: "small" } as const;
  const [speaking, nicknames] = [voiceOn.value, nicknamesOn.value];
  return (
    <div class="bingo-screen-tools">
      {canSpeak.value && (
        <Button
          {...look}
          icon={speaking ? "sound" : "muted"}
          aria-pressed={speaking}
          onClick={() => setVoice(!speaking)}
        >
          {t.voice}
        </Button>
      )}
      {hasNicknames(view.variant) && (
        <Button
          {...look}
          icon={nicknames ? "check" : "plus"}
          aria-pressed={nicknames}
          onClick={() => setNicknames(!nicknames)}
        >
          {t.nicknames}
        </Button>
      )}
      {document.fullscreenEnabled && (
        <Button {...look} icon="screen" onClick={toggleFullScreen}>
          {t.fullScreen}
        </Button>
      )}
    </div>
  );
}
