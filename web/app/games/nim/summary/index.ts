import type { NimGlance, NimRecap, NimStanding, NimTerms, PlayerRecord } from "../../../protocol";
import { isolated, joinParts, t as shell } from "../../../text";
import { catalogue } from "../../../text/catalogue";
import { type Figure, type Line, type StatsRow, type Summary, wonOrLost } from "../../summary";
import { tile } from "../tile";
import en from "./en";

const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

const heapsText = (heaps: number[]) =>
  heaps.length > 1 ? heaps.join("-") : t.stones(heaps[0] ?? 0);

const nameOf = ({ preset, heaps }: NimTerms) =>
  preset ? t.presets[preset] : heapsText(heaps ?? []);

function statsRow({ terms, level, ...counts }: NimStanding): StatsRow {
  return {
    key: JSON.stringify([terms, level]),
    title: joinParts(nameOf(terms), t.levels[level]),
    detail: joinParts(terms.max_take !== null && t.limit(terms.max_take), t.last[terms.last_stone]),
    badges: [
      counts.hinted_wins > 0 && t.hintedWins(counts.hinted_wins),
      counts.unfinished > 0 && t.unfinishedGames(counts.unfinished),
    ].filter((badge) => badge !== false),
    figures: [
      [shell.results.wins, counts.wins],
      [shell.results.losses, counts.losses],
      [t.streak, counts.streak],
      [t.bestStreak, counts.best_streak],
    ],
  };
}

const isWaiting = ({ players, opponent, shared_screen }: NimGlance) =>
  players === 2 && !opponent && !shared_screen;

/** What is played, against whom or at which step. */
function kindOf({ level, challenge }: NimGlance | NimRecap, isForTwo: boolean): string {
  return challenge ? t.challenge(challenge) : isForTwo ? t.forTwo : t.levels[level];
}

function titleOf(game: NimGlance, me: string | null): string {
  const { player, opponent } = game;
  if (me === opponent?.player) return t.against(isolated(player.name));
  if (me !== player.player) return isolated(player.name);
  if (opponent) return t.against(isolated(opponent.name));
  return game.shared_screen ? t.oneScreen : game.players === 2 ? t.invitation : t.computer;
}

function statusOf(game: NimGlance, me: string | null): Pick<Line, "status" | "tone"> {
  const { winner } = game;
  const side = me === game.player.player ? "player" : me === game.opponent?.player && "computer";
  if (isWaiting(game)) return { status: t.waiting };
  if (!side || game.shared_screen) return { status: t.phases[winner ? "finished" : "playing"] };
  return winner ? wonOrLost(winner === side) : { status: shell.results.theirMove };
}

function otherRows({ nim_challenges: passed, nim_for_two: score }: PlayerRecord): StatsRow[] {
  const row = (title: string, figures: Figure[]) => ({
    key: title,
    title,
    detail: "",
    badges: [],
    figures,
  });
  const { wins, losses } = shell.results;
  return [
    passed && row(t.challenges, [[t.passed, passed.length]]),
    score &&
      row(t.forTwo, [
        [wins, score.wins],
        [losses, score.losses],
      ]),
  ].filter((it) => !!it);
}

export default {
  currentLine(game, me) {
    const heaps = game.winner ? game.first_heaps : game.heaps;
    const detail = joinParts(
      tile.name,
      kindOf(game, game.players === 2),
      !!heaps && heapsText(heaps),
    );
    return { title: titleOf(game, me), detail, ...statusOf(game, me) };
  },

  isFinished: ({ winner }) => winner !== null,

  pastLine(game, round) {
    const { terms, hinted, winner, first_heaps, opponent } = game;
    const heaps = first_heaps ? heapsText(first_heaps) : nameOf(terms);
    const number = round > 1 && t.round(round);
    return {
      title: opponent ? t.against(isolated(opponent.name)) : t.computer,
      detail: joinParts(tile.name, heaps, kindOf(game, !!opponent), number, hinted && t.hinted),
      subPage: String(round),
      ...(winner ? wonOrLost(winner === "player") : { status: t.unfinished }),
    };
  },

  stats(record) {
    const rows = [...otherRows(record), ...record.nim.map(statsRow)];
    return rows.length > 0 ? { rows, note: t.streakRule } : null;
  },
} satisfies Summary<"nim">;
