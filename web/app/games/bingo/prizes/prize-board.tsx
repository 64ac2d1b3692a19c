import type { BingoView } from "../../../protocol";
import { PrizePicture, rewardText } from "../patterns/pattern";
import { t } from "../text";
import { namesOf, patternName, winnersOf } from "./wins";

/** Where all prizes are open at once: which are still to be won, and who has the others. */
export function PrizeBoard({ view }: { view: BingoView }) {
  return (
    <ul class="bingo-prize-board" aria-label={t.prizeBoard.title}>
      {view.prizes.map(rewardText).map((reward, prize) => {
        const isWon = !view.open_prizes.includes(prize);
        return (
          <li key={prize} data-won={isWon || undefined}>
            <PrizePicture view={view} prize={prize} />
            <b>{patternName(view, prize)}</b>
            <span class="visually-hidden">{isWon ? t.prizeBoard.won : t.prizeBoard.open}</span>
            <bdi>{isWon ? namesOf(winnersOf(view, prize)).join(", ") : reward}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
