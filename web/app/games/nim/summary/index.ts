import type { NimStanding, NimTerms } from "../../../protocol";
import { isolated, t as shared } from "../../../text";
import { catalogue } from "../../../text/catalogue";
import { joinParts, type StatsRow, type Summary, wonOrLost } from "../../summary";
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
      [shared.results.wins, counts.wins],
      [shared.results.losses, counts.losses],
      [t.streak, counts.streak],
      [t.bestStreak, counts.best_streak],
    ],
  };
}

export default {
  currentLine({ player, level, heaps, winner }, me) {
    const detail = joinParts(tile.name, t.levels[level], !winner && heapsText(heaps));
    if (player.player !== me) {
      const status = t.phases[winner ? "finished" : "playing"];
      return { title: isolated(player.name), detail, status };
    }
    const result = winner ? wonOrLost(winner === "player") : { status: shared.results.theirMove };
    return { title: t.computer, detail, ...result };
  },

  isFinished: ({ winner }) => winner !== null,

  pastLine: ({ terms, level, hinted, winner }) => ({
    title: t.computer,
    detail: joinParts(tile.name, nameOf(terms), t.levels[level], hinted && t.hinted),
    ...(winner ? wonOrLost(winner === "player") : { status: t.unfinished }),
  }),

  stats: ({ nim }) => (nim.length > 0 ? { rows: nim.map(statsRow), note: t.streakRule } : null),
} satisfies Summary<"nim">;
