import { useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { t } from "./text";

/** Says so when a form opens with changes that were never saved, and lets them go. */
export function Unsaved({ isChanged, onDiscard }: { isChanged: boolean; onDiscard(): void }) {
  const [isResumed, setResumed] = useState(isChanged);
  if (!isResumed) return null;
  const discard = () => {
    onDiscard();
    setResumed(false);
  };
  return (
    <div class="row spread">
      <p class="hint">{t.unsaved}</p>
      <Button size="small" icon="undo" onClick={discard}>
        {t.discard}
      </Button>
    </div>
  );
}
