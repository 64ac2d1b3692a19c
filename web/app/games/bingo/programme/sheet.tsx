import type { BingoView, ProgrammeGame } from "../../../protocol";
import { joinParts } from "../../../text";
import { gameName } from "../event";
import { PAPER } from "../event/colours";
import { minutesOf, prizeLines } from "../event/programme-list";
import {
  type Box,
  type Branding,
  Drawing,
  divide,
  inset,
  Masthead,
  type Size,
  splitLeft,
  splitTop,
  Text,
  wholeSheet,
} from "../paper/print/drawing";
import { gridOf, hasCell } from "../rules/cards";
import { draftOf, masksOf } from "../setup/draft";
import { kindChosen } from "../setup/kinds";
import { t as setup } from "../setup/text";
import { t as bingo } from "../text";

export const GAMES_ON_A_SHEET = 12;

/** In millimetres. */
const MASTHEAD = 22;
const INTERVAL = 9;
const TALLEST_ROW = 34;
const WIDEST_DOT = 4;
const MAX_PICTURES = 3;

/** One way to win, as dots. */
function Picture({ game, mask, box }: { game: ProgrammeGame; mask: number; box: Box }) {
  const { rows, columns } = gridOf(game);
  const step = Math.min(box.width / columns, box.height / rows, WIDEST_DOT);
  const top = box.y + (box.height - step * rows) / 2;
  return (
    <>
      {Array.from({ length: rows * columns }, (_, cell) => (
        <circle
          key={cell}
          cx={box.x + step * ((cell % columns) + 0.5)}
          cy={top + step * (Math.floor(cell / columns) + 0.5)}
          r={step * (hasCell(mask, cell) ? 0.42 : 0.12)}
        />
      ))}
    </>
  );
}

function Row({ game, name, box }: { game: ProgrammeGame; name: string; box: Box }) {
  const [band, rest] = splitLeft(box, box.width * 0.3);
  const [title, kind] = splitTop(inset(band, 2), (box.height - 4) * 0.65);
  const [words, pictures] = splitLeft(inset(rest, 2), rest.width * 0.58);
  const lines = prizeLines(game);
  const content = game.has_pictures ? "pictures" : game.has_clues ? "clues" : "words";
  const draft = draftOf({ variant: game.variant, size: game.size });
  const masks = game.prizes
    .flatMap((prize) => [prize, ...(prize.or ?? [])])
    .map((one) => masksOf(one, draft)[0]);
  return (
    <g>
      <rect {...band} class="paper-band" style={{ fill: PAPER[game.color ?? "white"] }} />
      <rect {...box} />
      <Text text={name} box={title} most={5.5} />
      <Text text={setup.games[kindChosen({ ...game, content })].name} box={kind} most={3.5} plain />
      {divide(words, 1, lines.length, 0).map((line, at) => (
        <Text key={at} text={lines[at] ?? ""} box={line} most={4.5} plain />
      ))}
      {divide(pictures, Math.min(masks.length, MAX_PICTURES), 1, 5).map((slot, at) => {
        const mask = masks[at];
        return mask !== undefined && <Picture key={at} game={game} mask={mask} box={slot} />;
      })}
    </g>
  );
}

interface Props {
  view: BingoView;
  /** The place of its first game. */
  first: number;
  branding: Branding;
  date: string;
  size: Size;
}

export function ProgrammeSheet({ view, first, branding, date, size }: Props) {
  const games = view.programme.slice(first, first + GAMES_ON_A_SHEET);
  const intervalAfter = (game: ProgrammeGame) =>
    game !== view.programme.at(-1) && game.intermission;
  const [masthead, list] = splitTop(wholeSheet(size), MASTHEAD);
  const height = Math.min(
    TALLEST_ROW,
    (list.height - INTERVAL * games.filter(intervalAfter).length) / games.length,
  );
  let left = list;
  const take = (height: number) => {
    const [top, rest] = splitTop(left, height);
    left = rest;
    return top;
  };
  return (
    <Drawing size={size} label={bingo.programme.title}>
      <Masthead branding={branding} box={{ ...masthead, height: MASTHEAD - 5 }} date={date} />
      {games.map((game, at) => {
        const interval = intervalAfter(game);
        return (
          <g key={game.id}>
            <Row game={game} name={gameName(view, first + at)} box={take(height)} />
            {interval && (
              <Text
                text={joinParts(bingo.interval.of(minutesOf(interval)), interval.message)}
                box={inset(take(INTERVAL), 2)}
                most={4}
              />
            )}
          </g>
        );
      })}
    </Drawing>
  );
}
