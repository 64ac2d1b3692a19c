import type { NimMove, NimView, Side } from "../../../protocol";
import { Panel } from "../../../ui/panel";
import { Gem } from "../board/gem";
import type { Playback } from "../playback";
import { analyze } from "../rules/analysis";
import { heapsAfter, letterOf } from "../rules/position";
import { nameOf } from "../rules/sides";
import { t } from "../text";

/** For each move, whether it turned a won game into a lost one. */
function findMistakes(view: NimView, moves: NimMove[]): boolean[] {
  let heaps = view.first_heaps;
  return moves.map((move) => {
    const couldWin = analyze(view, heaps).moverWins;
    heaps = heapsAfter(heaps, [move]);
    return couldWin && analyze(view, heaps).moverWins;
  });
}

export function Moves(props: { view: NimView; playback: Playback; me: Side | null }) {
  const { view, playback, me } = props;
  const isMistake = playback.stage === "finished" ? findMistakes(view, playback.moves) : [];
  return (
    <Panel title={t.moves}>
      <ol class="nim-moves">
        {playback.moves.map(({ by, heap, count }, index) => (
          <li key={index}>
            <span class="muted">{index + 1}</span>
            <Gem heap={heap} />
            <span class="nim-mover">
              {by === me ? t.you : (nameOf(view, by) ?? t.computer)}{" "}
              {isMistake[index] && <span class="badge">{t.review.slip}</span>}
            </span>
            <span class="muted">{t.move(count, letterOf(view, heap))}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
