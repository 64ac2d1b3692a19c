import { useEffect, useState } from "preact/hooks";
import { pageHidden } from "../browser/visibility";
import type { GroupQuestion } from "../protocol";
import type { AnswerTo } from "../state/room";
import type { GroupRoom } from "./state";

/**
 * The latest answer to a question that is asked again and again while the page is in sight. A group
 * sends no event for a join or a move, since that would go to everyone in it.
 */
export function usePolled<Q extends GroupQuestion>(room: GroupRoom, question: Q, everyMs: number) {
  const [answer, setAnswer] = useState<AnswerTo<Q["kind"]> | null>(null);
  const isWanted = room.online && !pageHidden.value;
  // Polling restarts after each of this page's actions, so that its effect shows at once.
  const isActing = room.pending.value.length > 0;
  useEffect(() => {
    if (!isWanted || isActing) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const ask = async () => {
      const reply = await room.ask(question);
      if (isOver) return;
      if (reply.answer) setAnswer(reply.answer as AnswerTo<Q["kind"]>);
      timer = setTimeout(ask, everyMs);
    };
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [room, isWanted, isActing, JSON.stringify(question)]);
  return answer;
}
