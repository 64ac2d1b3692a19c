import type { Color, GoSettings, GoView, Placement, Point, Rules, Start } from "../../../protocol";
import { other, pointAt, stonesOf } from "./points";
import { replay } from "./position";

const MAX_HANDICAP = 25;

/** For display only: if no komi is sent, the server applies the same default. */
export function defaultKomi(rules: Rules, handicap: number): number {
  if (rules === "new_zealand") return handicap ? 0 : 7;
  if (handicap) return 0.5;
  return rules === "japanese" || rules === "korean" ? 6.5 : 7.5;
}

export const defaultPlacement = (rules: Rules): Placement =>
  rules === "chinese" || rules === "new_zealand" || rules === "tromp_taylor" ? "free" : "fixed";

export const removesDead = ({ rules }: Pick<GoView, "rules">): boolean => rules !== "tromp_taylor";

/** The points that White gets for Black's handicap stones. */
export function compensation(rules: Rules, handicap: number): number {
  if (handicap < 2) return 0;
  return rules === "chinese" ? handicap : rules === "aga" ? handicap - 1 : 0;
}

export const maxHandicap = (size: number): number =>
  Math.min(MAX_HANDICAP, Math.floor(size ** 2 / 2));

export const maxFixedHandicap = (size: number): number =>
  size < 7 ? 0 : size === 7 || size % 2 === 0 ? 4 : 9;

/** Where fixed handicap stones go. Mirrors `Board::with_fixed_handicap` in the rules crate. */
export function fixedStones(size: number, handicap: number): Point[] {
  const near = size >= 13 ? 3 : 2;
  const middle = (size - 1) / 2;
  const far = size - 1 - near;
  const at = (x: number, y: number) => pointAt({ x, y }, size);
  const corners = [at(far, near), at(near, far), at(far, far), at(near, near)];
  if (handicap <= 4) return corners.slice(0, handicap);
  const sides = [at(near, middle), at(far, middle), at(middle, far), at(middle, near)];
  const centre = handicap % 2 === 1 ? [at(middle, middle)] : [];
  return [...corners, ...sides.slice(0, handicap - 4 - centre.length), ...centre];
}

/** Whether the game began from a record or a set-up position, and not from its terms alone. */
export function hasGivenStart(view: GoView): boolean {
  const { handicap, placement, size } = view;
  const stones = stonesOf(view.first_board);
  const first = view.moves[0]?.color ?? view.to_play;
  if (view.given_moves > 0 || stones.some(({ color }) => color === "white")) return true;
  if (handicap < 2) return stones.length > 0 || first === "white";
  if (stones.length + view.to_place !== handicap) return true;
  if (placement === "free") return view.free_stones === 0;
  if (handicap > maxFixedHandicap(size) || first === "black") return true;
  const usual = fixedStones(size, handicap);
  return stones.some(({ at }) => !usual.includes(at));
}

function startOf(view: GoView): Start {
  const taken = replay(view.first_board, view.moves).at(-1)?.captures ?? view.captures;
  return {
    board: view.first_board,
    moves: view.moves.slice(0, view.given_moves),
    to_play: view.moves[view.given_moves]?.color ?? view.to_play,
    captures: {
      black: view.captures.black - taken.black,
      white: view.captures.white - taken.white,
    },
  };
}

/** The same game again, as made by whoever played `color` in this one and wants `next` in that. */
export function rematchTerms(view: GoView, color: Color, next: Color): GoSettings {
  const { size, rules, komi, handicap, placement, clock, shared_screen, no_analysis } = view;
  const { computer } = view;
  return {
    size,
    rules,
    komi,
    handicap,
    placement,
    clock,
    shared_screen,
    no_analysis,
    color: next,
    opponent: shared_screen || computer ? null : view.players[other(color)]?.player,
    ...(computer && { computer }),
    start: hasGivenStart(view) ? startOf(view) : null,
  };
}
