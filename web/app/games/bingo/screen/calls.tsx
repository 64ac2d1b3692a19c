import type { BingoView } from "../../../protocol";
import { Board } from "../board/board";
import { calledPairs, LatestClue, Pairs } from "../board/clues";
import { Photo } from "../board/photo";
import { Caller } from "../caller/caller";
import { ballsOf } from "../rules/balls";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { lettersWide } from "../typography/font-size";
import { Fitted } from "./fitted";
import { WordTiles } from "./words";

const EARLIER_CLUES = 10;
const EARLIER_PICTURES = 6;

/** More letters than this would be too small to read from the back. */
const EARLIER_LETTERS = 420;

function earlierPairs(view: BingoView) {
  let letters = 0;
  const fits = ({ clue }: { clue: string }) => {
    letters += lettersWide(clue);
    return letters <= EARLIER_LETTERS;
  };
  return calledPairs(view)
    .slice(1, EARLIER_CLUES + 1)
    .filter(fits);
}

function PictureCall({ room, latest }: { room: BingoRoom; latest: number }) {
  const view = room.view.value;
  const { picture, face } = ballsOf(view);
  const photo = (ball: number) => {
    const id = picture(ball);
    return id ? <Photo key={id} id={id} /> : <span key={ball} />;
  };
  return (
    <div class="bingo-screen-picture">
      {photo(latest)}
      <div>
        {view.calls
          .slice(-EARLIER_PICTURES - 1, -1)
          .reverse()
          .map(photo)}
      </div>
      <h2 dir="auto" translate={false}>
        {view.held ? t.caller.held : face(latest)}
      </h2>
    </div>
  );
}

/** What the hall looks at while the host calls. */
export function ScreenCalls({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const latest = view.calls.at(-1);
  if (latest !== undefined && view.has_clues)
    return (
      <div class="bingo-screen-clues">
        <Fitted class="bingo-screen-clue">
          <p>{view.held ? t.caller.held : t.caller.call(view.calls.length, view.words.length)}</p>
          <LatestClue view={view} />
        </Fitted>
        <Fitted class="bingo-screen-pairs">
          <Pairs pairs={earlierPairs(view)} label={t.clues.title} />
        </Fitted>
      </div>
    );
  if (latest !== undefined && view.pictures.length > 0)
    return <PictureCall room={room} latest={latest} />;
  return (
    <div class="bingo-screen-calls">
      <Caller room={room} size="stage" />
      {view.variant === "words" ? <WordTiles view={view} /> : <Board view={view} />}
    </div>
  );
}
