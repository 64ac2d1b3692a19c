import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { readStored } from "../browser/storage";
import type { PlayerAnswer } from "../protocol";
import { connection } from "../shell/connection";

const REFRESH_MS = 5_000;

type Kind = PlayerAnswer["kind"];
type Answers = { [K in Kind]?: Extract<PlayerAnswer, { kind: K }> };

/** Kept between pages, so that going back shows the list at once. */
const latest = signal<{ token: string | null; answers: Answers }>({ token: null, answers: {} });
const refused = signal(false);

const cachedAnswers = (): Answers =>
  latest.value.token === readStored("token") ? latest.value.answers : {};

/**
 * Polls the server while the page is visible. A visitor without a token is skipped, since
 * connecting would create one.
 */
export function useAnswer<K extends Kind>(kind: K) {
  const token = readStored("token");
  useLayoutEffect(() => {
    if (token === null) return;
    let asking = false;
    const ask = async () => {
      if (asking || document.hidden) return;
      asking = true;
      const reply = await connection.request({ type: "ask", question: { kind } });
      asking = false;
      refused.value = reply.type === "error" && reply.code !== "not_in_room";
      if (reply.type !== "answer") return;
      latest.value = {
        token: readStored("token"),
        answers: { ...cachedAnswers(), [kind]: reply.answer },
      };
    };
    void ask();
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
      connection.close();
    };
  }, [kind, token]);
  return {
    answer: cachedAnswers()[kind],
    hasNoToken: token === null,
    unreachable: connection.status.value === "offline" || refused.value,
  };
}
