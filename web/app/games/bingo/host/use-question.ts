import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../protocol";
import type { AnswerTo } from "../../../state/room";
import type { BingoRoom } from "../state";

/** The minimum time between requests, since some make the server scan every card. */
const GAP_MS = 600;

/**
 * The answer to a question, asked again whenever it or one of `reasons` changes. `refresh` is for
 * changes that make no event. `isCurrent` is false while the answer is to an earlier question.
 */
export function useQuestion<Q extends Question>(room: BingoRoom, question: Q, reasons: unknown[]) {
  const [got, setGot] = useState<{ answer: AnswerTo<Q["kind"]>; asked: string } | null>(null);
  const [changes, setChanges] = useState(0);
  const askedAt = useRef(-GAP_MS);
  const asked = JSON.stringify(question);
  const { online } = room;

  useEffect(() => {
    if (!online) return;
    const ask = async () => {
      askedAt.current = performance.now();
      const { answer } = await room.ask(question);
      if (answer) setGot({ answer: answer as AnswerTo<Q["kind"]>, asked });
    };
    const timer = setTimeout(ask, askedAt.current + GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [room, online, asked, changes, ...reasons]);

  const refresh = () => setChanges((changes) => changes + 1);
  return { answer: got?.answer ?? null, isCurrent: got?.asked === asked, refresh };
}
