import { shownName } from "../../../text";
import { Panel } from "../../../ui/panel";
import type { BingoRoom } from "../state";
import { t } from "../text";

/** The night's winners, best first; equal scores share a place. Nothing until someone has won. */
export function Leaderboard({ room }: { room: BingoRoom }) {
  const { leaderboard } = room.view.value;
  if (leaderboard.length === 0) return null;
  return (
    <Panel title={t.leaderboard.title} class="bingo-leaderboard">
      <ol>
        {leaderboard.map(({ player, name, namesake, card, is_book, wins }) => {
          const place = leaderboard.findIndex((other) => other.wins === wins) + 1;
          return (
            <li key={player ?? card ?? name} value={place}>
              <span class="bingo-place" data-place={place}>
                {place}
              </span>{" "}
              <bdi>
                {card === null
                  ? shownName({ name, namesake })
                  : (is_book ? t.win.book : t.win.paperCard)(card)}
              </bdi>{" "}
              {player !== null && player === room.player.value && (
                <span class="badge">{t.leaderboard.you}</span>
              )}{" "}
              <b>{t.leaderboard.wins(wins)}</b>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
