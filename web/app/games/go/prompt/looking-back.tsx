import { Button } from "../../../ui/button";
import { t } from "../text";
import type { Props } from "./card";

/** Stands in for the game's prompt while the board shows an earlier position. */
export function LookingBack({ controller }: Props) {
  const { shown, view, awaited } = controller;
  const text = t.moves;
  return (
    <div class="panel go-prompt go-looking">
      <div>
        <h2>{text.lookingBack}</h2>
        <div class="hint" role="status">
          <p>{text.looking(shown.number, view.moves.length)}</p>
          {awaited && <strong>{text.awaited}</strong>}
        </div>
      </div>
      <Button size="small" variant="brass" onClick={() => controller.lookAt(null)}>
        {text.back}
      </Button>
    </div>
  );
}
