import { useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { t } from "./text";

/** Tells the host that a form has opened with unsaved changes, and offers to discard them. */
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
