import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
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

async function fetchAnswer(kind: Kind): Promise<void> {
  const reply = await connection.request({ type: "ask", question: { kind } });
  refused.value = reply.type === "error" && reply.code !== "not_in_room";
  if (reply.type !== "answer") return;
  latest.value = {
    token: readStored("token"),
    answers: { ...cachedAnswers(), [kind]: reply.answer },
  };
}

/**
 * Polls the server while the page is visible. A visitor without a token is skipped, since
 * connecting would create one.
 */
export function useAnswer<K extends Kind>(kind: K) {
  const token = readStored("token");
  const isPolling = useRef(false);
  useLayoutEffect(() => {
    if (token === null) return;
    let asking = false;
    const ask = async () => {
      if (asking || document.hidden) return;
      asking = true;
      await fetchAnswer(kind);
      asking = false;
    };
    void ask();
    isPolling.current = true;
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      isPolling.current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
      connection.close();
    };
  }, [kind, token]);
  return {
    answer: cachedAnswers()[kind],
    hasNoToken: token === null,
    unreachable: connection.status.value === "offline" || refused.value,
    /** Asks at once, unless the connection now belongs to another page. */
    refresh: async () => (isPolling.current ? fetchAnswer(kind) : undefined),
  };
}
