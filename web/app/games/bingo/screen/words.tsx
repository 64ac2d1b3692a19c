import type { BingoView } from "../../../protocol";
import { alphabetical, MAX_LISTED } from "../board/board";
import { ballsOf } from "../rules/balls";
import { Fitted } from "./fitted";

/** Blank tiles make the first calls from a long list up to this many. */
const LEAST_TILES = 12;

/** Every word with the called ones lit, or from a long list the latest calls, newest first. */
export function WordTiles({ view }: { view: BingoView }) {
  const balls = ballsOf(view);
  const called = new Set(view.calls);
  const isLong = balls.count > MAX_LISTED;
  const shown = isLong ? view.calls.slice(-MAX_LISTED).reverse() : alphabetical(balls.all, balls);
  const blanks = isLong ? Math.max(0, LEAST_TILES - shown.length) : 0;
  return (
    <Fitted class="bingo-tiles">
      {shown.map((ball) => (
        <bdi
          key={ball}
          translate={false}
          data-column={balls.colour(ball)}
          data-called={called.has(ball) || undefined}
          data-latest={ball === view.calls.at(-1) || undefined}
        >
          {balls.face(ball)}
        </bdi>
      ))}
      {Array.from({ length: blanks }, (_, nth) => (
        <span key={`blank ${nth}`} />
      ))}
    </Fitted>
  );
}
