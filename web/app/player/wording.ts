import type { Color, MyGame, NimTerms, Outcome, Recap } from "../protocol";
import { t } from "../text";
import { language } from "../text/catalogue";
import { words } from "./text";

/** A game in a list. */
export interface Line {
  title: string;
  detail: string;
  status: string;
  tone?: "turn" | "won";
}

/** So that a right-to-left name cannot reorder the sentence around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

const joined = (...parts: (string | false)[]) => parts.filter(Boolean).join(" · ");
const board = (size: number) => joined(t.games.go.name, words.go.board(size));
const verdict = (won: boolean) =>
  won ? { status: words.won, tone: "won" as const } : { status: words.lost };

function goVerdict(result: Outcome, color: Color) {
  if (result[1] !== "+") return { status: result === "0" ? words.draw : words.noResult };
  return verdict(result.startsWith(color === "black" ? "B" : "W"));
}

function margin(result: Outcome): string | false {
  const by = result[1] === "+" ? result.slice(2) : "";
  if (by === "R") return words.go.resignation;
  if (by === "T") return words.go.time;
  return Number(by) > 0 && words.go.points(Number(by));
}

function heapsOf(heaps: number[]): string {
  return heaps.length > 1 ? heaps.join("-") : words.nim.stones(heaps[0] ?? 0);
}

export function nimName({ preset, heaps }: NimTerms): string {
  return preset ? words.nim.presets[preset] : heapsOf(heaps ?? []);
}

export function nimRules({ max_take, last_stone }: NimTerms): string {
  return joined(max_take !== null && words.nim.limit(max_take), words.nim.last[last_stone]);
}

export function currentLine({ game, my_turn }: MyGame, me: string | null): Line {
  const line = glanceLine(game, me);
  return my_turn ? { ...line, status: words.yourMove, tone: "turn" } : line;
}

function glanceLine(game: MyGame["game"], me: string | null): Line {
  switch (game.kind) {
    case "bingo":
      return {
        title:
          game.host.player === me ? words.bingo.mine : words.bingo.of(isolated(game.host.name)),
        detail: joined(words.bingo.variant(game.variant), words.bingo.round(game.round)),
        status: words.bingo.phases[game.phase],
      };
    case "go": {
      const { players, result, shared_screen, phase } = game;
      const color = (["black", "white"] as const).find((seat) => players[seat]?.player === me);
      const other = players[color === "black" ? "white" : "black"];
      const detail = joined(board(game.size), result !== null && margin(result));
      const status = words.go.phases[phase];
      if (shared_screen) return { title: words.go.shared, detail, status };
      if (!color) {
        const names = [players.black, players.white].map((one) => isolated(one?.name ?? "…"));
        return { title: names.join(" – "), detail, status };
      }
      const title = other ? words.against(isolated(other.name)) : words.go.open;
      if (result) return { title, detail, ...goVerdict(result, color) };
      return { title, detail, status: phase === "playing" ? words.theirMove : status };
    }
    case "nim": {
      const line = {
        title: words.nim.computer,
        detail: joined(
          t.games.nim.name,
          words.nim.levels[game.level],
          !game.winner && heapsOf(game.heaps),
        ),
      };
      if (game.player.player !== me) {
        const status = words.go.phases[game.winner ? "finished" : "playing"];
        return { ...line, title: isolated(game.player.name), status };
      }
      return {
        ...line,
        ...(game.winner ? verdict(game.winner === "player") : { status: words.theirMove }),
      };
    }
  }
}

export function pastLine(game: Recap): Line {
  switch (game.kind) {
    case "bingo":
      return {
        title: words.bingo.of(isolated(game.host.name)),
        detail: joined(words.bingo.round(game.round), words.bingo.prizes(game.wins)),
        ...verdict(true),
      };
    case "go":
      return {
        title: words.against(isolated(game.opponent.name)),
        detail: joined(board(game.size), words.go.colors[game.color], margin(game.result)),
        ...goVerdict(game.result, game.color),
      };
    case "nim":
      return {
        title: words.nim.computer,
        detail: joined(
          t.games.nim.name,
          nimName(game.terms),
          words.nim.levels[game.level],
          game.hinted && words.hinted,
        ),
        ...(game.winner ? verdict(game.winner === "player") : { status: words.unfinished }),
      };
  }
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function when(at: number, now: number): string {
  const age = now - at;
  if (age < MINUTE) return words.justNow;
  if (age >= 7 * DAY)
    return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
  const [length, unit] =
    age < HOUR
      ? ([MINUTE, "minute"] as const)
      : age < DAY
        ? ([HOUR, "hour"] as const)
        : ([DAY, "day"] as const);
  return new Intl.RelativeTimeFormat(language.value).format(-Math.floor(age / length), unit);
}
