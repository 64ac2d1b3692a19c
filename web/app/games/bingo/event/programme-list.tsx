import type { ComponentChildren } from "preact";
import type { BingoView, ProgrammeGame } from "../../../protocol";
import { patternText, rewardText, wildText } from "../patterns/pattern";
import { t } from "../text";
import { currentGame, gameName, inColour, nextPlace } from "./index";

/** A line for each prize, such as "Any line: £10", and one for any wild numbers. */
export const prizeLines = ({ prizes, variant, wild }: ProgrammeGame) => [
  ...prizes.map((prize) => t.programme.prize(patternText(prize, variant).name, rewardText(prize))),
  ...(wild ? [wildText({ wild, calls: [] })] : []),
];

export const minutesOf = ({ length_ms }: { length_ms: number }) => Math.round(length_ms / 60_000);

/** The games in order. `control` gives what stands beside one. */
export function ProgrammeList(props: {
  view: BingoView;
  control?(place: number): ComponentChildren;
}) {
  const { programme, current_game } = props.view;
  return (
    <ol class="bingo-programme">
      {programme.map((game, place) => (
        <li key={game.id} aria-current={place === current_game}>
          <span class="bingo-place" style={inColour(game.color)}>
            {place + 1}
          </span>
          <div>
            <b dir="auto">{game.name || t.programme.game(place + 1, "")}</b>
            {prizeLines(game).map((line, prize) => (
              <bdi key={prize}>{line}</bdi>
            ))}
          </div>
          {props.control?.(place)}
          {game.intermission && place < programme.length - 1 && (
            <i>{t.interval.of(minutesOf(game.intermission))}</i>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The game that is played next, if the room has a programme. */
export function UpNext({ view }: { view: BingoView }) {
  const isWaiting = view.phase === "waiting";
  const place = isWaiting ? (view.current_game ?? 0) : nextPlace(view);
  const game = view.programme[place];
  if (view.programme.length === 0) return null;
  if (!game) return <p class="bingo-up-next">{t.programme.over}</p>;
  const hasInterval = !isWaiting && currentGame(view)?.intermission;
  return (
    <p class="bingo-up-next">
      {hasInterval ? t.programme.afterInterval : t.programme.next}{" "}
      <bdi class="badge" style={inColour(game.color)}>
        {gameName(view, place)}
      </bdi>{" "}
      <bdi>{prizeLines(game).join(" · ")}</bdi>
    </p>
  );
}
