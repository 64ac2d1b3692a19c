import type { Color, GoComputer, GoStanding, Outcome, Person } from "../../../protocol";
import { isolated, joinParts, t as shell } from "../../../text";
import { catalogue } from "../../../text/catalogue";
import { type Figure, type Summary, wonOrLost } from "../../summary";
import { winnerOf } from "../rules/outcome";
import { tile } from "../tile";
import en from "./en";

const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

const board = (size: number) => joinParts(tile.name, t.board(size));

const against = ({ name }: Person, computer?: GoComputer) =>
  computer ? t.againstComputer(computer.level) : t.against(isolated(name));

function resultFor(color: Color, result: Outcome) {
  const winner = winnerOf(result);
  if (!winner) return { status: result === "0" ? t.draw : t.noResult };
  return wonOrLost(winner === color);
}

function margin(result: Outcome): string | false {
  const by = result[1] === "+" ? result.slice(2) : "";
  if (by === "R") return t.resignation;
  if (by === "T") return t.time;
  return Number(by) > 0 && t.points(Number(by));
}

function computerTotals({ computer_wins = 0, computer_losses = 0 }: GoStanding): Figure[] {
  if (computer_wins + computer_losses === 0) return [];
  return [
    [t.computerWins, computer_wins],
    [t.computerLosses, computer_losses],
  ];
}

export default {
  currentLine({ size, players, result, shared_screen, phase, cancelled, record, computer }, me) {
    if (record) {
      const names = [record.black, record.white].flatMap((name) => (name ? isolated(name) : []));
      return { title: names.join(" – ") || t.record, detail: board(size), status: t.study };
    }
    const color = (["black", "white"] as const).find((seat) => players[seat]?.player === me);
    const opponent = players[color === "black" ? "white" : "black"];
    if (cancelled) return { title: t.invitation, detail: board(size), status: t.cancelled };
    const detail = joinParts(board(size), result !== null && margin(result));
    const status = t.phases[phase];
    if (shared_screen) return { title: t.shared, detail, status };
    if (!color) {
      const names = [players.black, players.white].map((one) => isolated(one?.name ?? "…"));
      return { title: names.join(" – "), detail, status: result ? status : t.noSeat };
    }
    const title = opponent ? against(opponent, computer) : t.open;
    if (result) return { title, detail, ...resultFor(color, result) };
    return { title, detail, status: phase === "playing" ? shell.results.theirMove : status };
  },

  isFinished: ({ phase }) => phase === "finished",

  pastLine: ({ size, color, opponent, result, computer }) => ({
    title: against(opponent, computer),
    detail: joinParts(board(size), t.colors[color], margin(result)),
    ...resultFor(color, result),
  }),

  stats: ({ go }) => ({
    totals: [
      [shell.results.wins, go.wins],
      [shell.results.losses, go.losses],
      [t.draws, go.draws],
      ...computerTotals(go),
    ],
  }),
} satisfies Summary<"go">;
