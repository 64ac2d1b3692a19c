// The event's title, logo and theme, and the names of its games. Every page shows them.

import { useLayoutEffect } from "preact/hooks";
import { pictureUrl } from "../../../browser/base-url";
import type { BingoView, PaperColor, ProgrammeGame } from "../../../protocol";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { PAPER } from "./colours";

export const titleOf = (view: BingoView) => view.title ?? t.title(view.host.name);

export const currentGame = ({ programme, current_game }: BingoView): ProgrammeGame | undefined =>
  programme[current_game ?? -1];

/** The place of the game that `next_round` goes to. It is past the end after the last. */
export const nextPlace = ({ next_game, programme }: BingoView) => next_game ?? programme.length;

/** Such as "Game 2: Orange". */
export const gameName = ({ programme }: Pick<BingoView, "programme">, place: number) =>
  t.programme.game(place + 1, programme[place]?.name ?? "");

export const roundName = (view: BingoView) =>
  view.current_game === null
    ? t.round(view.round - view.earlier_rounds)
    : gameName(view, view.current_game);

/** The style of something in a game's colour. */
export const inColour = (colour: PaperColor | null | undefined) =>
  colour ? { background: PAPER[colour], color: "#000" } : undefined;

export function RoundBadge({ view }: { view: BingoView }) {
  return (
    <span class="badge bingo-round" style={inColour(currentGame(view)?.color)}>
      <bdi>{roundName(view)}</bdi>
    </span>
  );
}

/** It stands beside the title, so a screen reader needs no words for it. */
export function Logo({ room }: { room: BingoRoom }) {
  const { logo } = room.view.value;
  return logo ? <img class="bingo-logo" src={pictureUrl(room.code, logo)} alt="" /> : null;
}

export function useTheme({ theme }: BingoView): void {
  useLayoutEffect(() => {
    if (!theme) return;
    document.documentElement.dataset.bingoTheme = theme;
    return () => document.documentElement.removeAttribute("data-bingo-theme");
  }, [theme]);
}
