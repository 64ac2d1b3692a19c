import type { NimView } from "../../../protocol";
import { Panel } from "../../../ui/panel";
import { AudioSettings } from "../audio-settings";
import { isForTwo } from "../rules/sides";
import { t } from "../text";

export function Rules({ view }: { view: NimView }) {
  const heaps = view.first_heaps.length;
  return (
    <Panel title={t.rules.title}>
      <ul class="nim-rules">
        <li>{isForTwo(view) ? t.two.turns : t.rules.turns}</li>
        <li>{view.max_take ? t.rules.limited(view.max_take, heaps) : t.rules.any(heaps)}</li>
        <li>
          <strong>{t.rules[view.last_stone]}</strong>
        </li>
        {view.challenge && <li>{t.ladder.rule}</li>}
      </ul>
      <p class="hint nim-keys">{t.rules.keys}</p>
      <AudioSettings hasComputer={!isForTwo(view)} />
    </Panel>
  );
}
