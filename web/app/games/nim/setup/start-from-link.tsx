import { useEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../../../browser/storage";
import type { Refused } from "../../../net/connection";
import { connection } from "../../../shell/connection";
import { playerName } from "../../../shell/player-name";
import { navigate, route } from "../../../shell/router";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { ErrorMessage } from "../../../ui/field";
import { Loading } from "../../../ui/notice";
import type { SetupProps } from "../../game";
import { queryOf, type Terms } from "../rules/terms";
import { t } from "../text";

/** The latest class link that this browser opened, and the room that it made. */
const STORED = "nim.linked";

async function unfinishedGameOf(query: string): Promise<string | undefined> {
  const [linked, code] = readStored(STORED)?.split(" ") ?? [];
  if (linked !== query) return undefined;
  const reply = await connection.request({ type: "ask", question: { kind: "my_games" } });
  if (reply.type !== "answer" || reply.answer.kind !== "my_games") return undefined;
  return reply.answer.games.find(({ room, my_turn }) => room === code && my_turn)?.room;
}

/**
 * Starts a visitor's game, or goes back to the one that this link started. The room replaces the
 * link in the history, so Back starts no other.
 */
export function StartFromLink({ terms, create }: SetupProps & { terms: Terms }) {
  const [refused, setRefused] = useState<Refused | null>(null);
  const start = async () => {
    setRefused(null);
    const query = queryOf(terms);
    const here = route.peek();
    const unfinished = await unfinishedGameOf(query);
    if (route.peek() !== here) return;
    if (unfinished) return navigate(`r/${unfinished}`, { replace: true });
    setRefused(await create(playerName.peek() || t.anonymous, { kind: "nim", ...terms }));
    const now = route.peek();
    if (now.page === "room") writeStored(STORED, `${query} ${now.code}`);
  };
  useEffect(() => void start(), []);
  if (!refused) return <Loading />;
  return (
    <div class="stack">
      <ErrorMessage>{errorText(refused, t.errors)}</ErrorMessage>
      <Button variant="primary" onClick={start}>
        {t.classLink.retry}
      </Button>
    </div>
  );
}
