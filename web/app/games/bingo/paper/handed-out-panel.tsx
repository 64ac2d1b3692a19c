import { useEffect, useState } from "preact/hooks";
import { HostLink } from "../../../room/host-link";
import { Panel } from "../../../ui/panel";
import type { BingoRoom } from "../state";
import { HandedOut } from "./handed-out";
import { printedSets } from "./sets";
import { t } from "./text";

/** Shows when the room expires, and the host's link: cards printed in advance need both. */
function Expiry({ room }: { room: BingoRoom }) {
  const [until, setUntil] = useState<number | null>(null);
  const sets = printedSets(room).length;
  useEffect(() => {
    void room.ask({ kind: "expiry" }).then(({ answer }) => {
      if (answer?.kind === "expiry") setUntil(answer.at);
    });
  }, [room, sets]);
  return (
    <>
      <p class="hint">
        {until !== null && t.expiry.until(new Date(until))} {t.expiry.key}
      </p>
      <HostLink code={room.code} hostKey={room.you.value.desk?.key} />
    </>
  );
}

export function HandedOutPanel({ room }: { room: BingoRoom }) {
  return (
    <Panel title={t.handedOut.title}>
      <HandedOut room={room} />
      <Expiry room={room} />
    </Panel>
  );
}
