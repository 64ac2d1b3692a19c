import type { BingoSettings } from "../../../protocol";
import type { BingoRoom } from "../state";
import { useQuestion } from "./use-question";

/** As `configure` takes them. Null until they have come, since the view leaves out the clues. */
export function useSettingsInForce(room: BingoRoom): BingoSettings | null {
  const reasons = [room.you.value, room.view.value.interval_ms];
  return useQuestion(room, { kind: "settings" }, reasons).answer?.settings ?? null;
}
