import { gameKinds, games } from "../games";
import type { Figure, StatsRow, Summaries } from "../games/summary";
import type { PlayerRecord } from "../protocol";
import { Link } from "../shell/router";
import { language } from "../text/catalogue";
import { Panel } from "../ui/panel";
import { GameList } from "./game-list";
import { Placeholder } from "./placeholder";
import { t } from "./text";
import { useAnswer } from "./use-answer";

const FEW = 8;

function Figures({ of }: { of: Figure[] }) {
  return (
    <dl class="figures">
      {of.map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{count.toLocaleString(language.value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Row({ row }: { row: StatsRow }) {
  return (
    <li class="stats-row">
      <div>
        <h3>{row.title}</h3>
        <p class="hint">{row.detail}</p>
        <p class="row">
          {row.badges.map((badge) => (
            <span key={badge} class="badge">
              {badge}
            </span>
          ))}
        </p>
      </div>
      <Figures of={row.figures} />
    </li>
  );
}

function Results({ record, summaries }: { record: PlayerRecord; summaries: Summaries }) {
  const sections = gameKinds.flatMap((kind) => {
    const stats = summaries[kind].stats?.(record);
    return stats ? { name: games[kind].tile.name, ...stats } : [];
  });
  // The grid's first column is the wider, so the panel with the most figures goes first.
  const small = sections
    .filter((section) => "totals" in section)
    .sort((a, b) => b.totals.length - a.totals.length);
  const wide = sections.filter((section) => "rows" in section);
  const entries = record.recent.flatMap(({ room, started_at, game, round }) => {
    const line = summaries[game.kind].pastLine?.(game, round);
    return line ? { ...line, kind: game.kind, room, at: started_at } : [];
  });
  return (
    <>
      <div class="totals">
        {small.map(({ name, totals }) => (
          <Panel key={name} title={name}>
            <Figures of={totals} />
          </Panel>
        ))}
      </div>
      {wide.map(({ name, rows, note }) => (
        <Panel key={name} title={name}>
          <ul class="stats-rows">
            {rows.map((row) => (
              <Row key={row.key} row={row} />
            ))}
          </ul>
          <p class="hint">{note}</p>
        </Panel>
      ))}
      <Panel title={t.recent}>
        <GameList entries={entries} few={FEW} />
      </Panel>
    </>
  );
}

export function MyRecord({ summaries }: { summaries: Summaries }) {
  const { answer, hasNoToken, unreachable } = useAnswer("my_record");
  if (answer?.recent.length) return <Results record={answer} summaries={summaries} />;
  return (
    <Panel title={t.record}>
      {answer || hasNoToken ? (
        <p class="empty">
          {t.noRecord} <Link to="">{t.pickGame}</Link>
        </p>
      ) : (
        <Placeholder unreachable={unreachable} />
      )}
    </Panel>
  );
}
