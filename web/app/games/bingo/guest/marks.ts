import type { Action } from "../../../protocol";
import { useScopedState } from "../../../ui/scope";
import { attempt } from "../../../ui/toast";
import { FREE } from "../rules/balls";
import { played } from "../rules/cards";
import type { BingoRoom } from "../state";
import { t } from "../text";

type Mark = Extract<Action, { kind: "mark" }>;

/**
 * A player's cards with their marks, and what changes a mark. Before the round, a mark is only
 * practice: the server never hears of it, and it goes when the round starts.
 */
export function useMarks(room: BingoRoom) {
  const view = room.view.value;
  const held = room.you.value.cards;
  const [practice, setPractice] = useScopedState<Mark[]>(`${view.round} ${view.phase}`, []);
  const cards = held.map((card) => played(card, view, [...practice, ...room.pending.value]));
  const setMark = (card: number, ball: number, marked: boolean) => {
    if (view.wild_balls.includes(ball)) return;
    const mark: Mark = { kind: "mark", card, ball, marked };
    const others = practice.filter((other) => other.card !== card || other.ball !== ball);
    if (others.length < practice.length) setPractice(others);
    else if (view.phase === "waiting" && marked && ball !== FREE) setPractice([...others, mark]);
    else void attempt(room.act(mark), t.errors);
  };
  return { cards, setMark };
}
