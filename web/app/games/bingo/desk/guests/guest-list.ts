import { useQuestion } from "../../host/use-question";
import type { BingoRoom } from "../../state";

/** Who holds cards and how near they are, kept fresh. */
export function useGuestList(room: BingoRoom, search: string) {
  const { calls, round, prize, masks, leaderboard } = room.view.value;
  const reasons = [calls, round, prize, masks, leaderboard, room.presence.value, room.you.value];
  const { answer, refresh } = useQuestion(room, { kind: "guests", search }, reasons);
  return { guestList: answer, refresh };
}
