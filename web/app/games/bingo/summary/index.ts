import { isolated, joinParts, t as shell } from "../../../text";
import { catalogue } from "../../../text/catalogue";
import { type Summary, wonOrLost } from "../../summary";
import { THEMES } from "../event/colours";
import en from "./en";

const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

export default {
  currentLine: ({ host, variant, round, phase, title, theme, logo, earlier_rounds = 0 }, me) => ({
    title: title ? isolated(title) : host.player === me ? t.mine : t.of(isolated(host.name)),
    detail: joinParts(t.variant(variant), t.round(round - earlier_rounds)),
    picture: logo,
    colour: theme && THEMES[theme],
    status: t.phases[phase],
  }),

  isFinished: ({ phase }) => phase === "finished",

  pastLine: ({ host, round, wins, title }) => ({
    title: title ? isolated(title) : t.of(isolated(host.name)),
    detail: joinParts(t.round(round), t.prizes(wins)),
    // The record lists only the rounds in which the player won something.
    ...wonOrLost(true),
  }),

  stats: ({ bingo }) => ({ totals: [[shell.results.wins, bingo.wins]] }),
} satisfies Summary<"bingo">;
