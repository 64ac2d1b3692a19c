import type { NimStanding, PlayerRecord } from "../protocol";
import { Link } from "../shell/router";
import { t } from "../text";
import { language } from "../text/catalogue";
import { Panel } from "../ui/panel";
import { useAnswer } from "./answers";
import { Awaited } from "./awaited";
import { GameList } from "./game-list";
import { words } from "./text";
import { nimName, nimRules, pastLine } from "./wording";

const FEW = 8;

function Figures({ of }: { of: [label: string, count: number][] }) {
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

function Standing({ of }: { of: NimStanding }) {
  return (
    <li class="standing">
      <div>
        <h3>{`${nimName(of.terms)} · ${words.nim.levels[of.level]}`}</h3>
        <p class="hint">{nimRules(of.terms)}</p>
        <p class="row">
          {of.hinted_wins > 0 && <span class="badge">{words.hintedWins(of.hinted_wins)}</span>}
          {of.unfinished > 0 && <span class="badge">{words.unfinishedGames(of.unfinished)}</span>}
        </p>
      </div>
      <Figures
        of={[
          [words.wins, of.wins],
          [words.losses, of.losses],
          [words.streak, of.streak],
          [words.bestStreak, of.best_streak],
        ]}
      />
    </li>
  );
}

function Results({ record: { go, nim, bingo, recent } }: { record: PlayerRecord }) {
  const entries = recent.map(({ room, started_at, game }) => ({
    ...pastLine(game),
    kind: game.kind,
    room,
    at: started_at,
  }));
  return (
    <>
      <div class="totals">
        <Panel title={t.games.go.name}>
          <Figures
            of={[
              [words.wins, go.wins],
              [words.losses, go.losses],
              [words.draws, go.draws],
            ]}
          />
        </Panel>
        <Panel title={t.games.bingo.name}>
          <Figures of={[[words.wins, bingo.wins]]} />
        </Panel>
      </div>
      {nim.length > 0 && (
        <Panel title={t.games.nim.name}>
          <ul class="standings">
            {nim.map((one) => (
              <Standing key={JSON.stringify([one.terms, one.level])} of={one} />
            ))}
          </ul>
          <p class="hint">{words.streakRule}</p>
        </Panel>
      )}
      <Panel title={words.recent}>
        <GameList entries={entries} few={FEW} />
      </Panel>
    </>
  );
}

export function MyRecord() {
  const { answer, stranger, unreachable } = useAnswer("my_record");
  if (answer?.recent.length) return <Results record={answer} />;
  return (
    <Panel title={words.record}>
      {answer || stranger ? (
        <p class="empty">
          {words.noRecord} <Link to="">{words.pickGame}</Link>
        </p>
      ) : (
        <Awaited unreachable={unreachable} />
      )}
    </Panel>
  );
}
