import { useEffect, useState } from "preact/hooks";
import type { NimStanding, PlayerRecord } from "../../../protocol";
import type { Room } from "../../../state/room";
import { Panel } from "../../../ui/panel";
import { t } from "../text";

/**
 * Finds this room's row in the record. It goes by `recent`, since the view does not say whether the
 * limit was random.
 */
function statsFor(code: string, { recent, nim }: PlayerRecord): NimStanding | undefined {
  const played = recent.find(({ room }) => room === code)?.game;
  if (played?.kind !== "nim") return undefined;
  const key = JSON.stringify(played.terms);
  return nim.find(({ terms, level }) => level === played.level && JSON.stringify(terms) === key);
}

/** The player's record at this game and level, for a finished game. */
export function Streak({ room }: { room: Room<"nim"> }) {
  const { level, hinted, winner } = room.view.value;
  const [stats, setStats] = useState<NimStanding>();
  useEffect(() => {
    void room.ask({ kind: "my_record" }).then(({ answer }) => {
      if (answer?.kind === "my_record") setStats(statsFor(room.code, answer));
    });
  }, [room]);
  if (!stats) return null;
  return (
    <Panel title={t.record.title} aside={<span class="badge">{t.levels[level]}</span>}>
      <dl class="nim-record">
        {(["streak", "best_streak", "wins", "losses"] as const).map((figure) => (
          <div key={figure}>
            <dt>{t.record[figure]}</dt>
            <dd>{stats[figure]}</dd>
          </div>
        ))}
      </dl>
      {hinted && winner === "player" && <p class="hint">{t.record.hinted}</p>}
    </Panel>
  );
}
