import type { ProgrammeGame } from "../../../../protocol";
import { gameName } from "../../event";
import { PAPER } from "../../event/colours";
import { prizeLines } from "../../event/programme-list";
import { t as bingo } from "../../text";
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
} from "../print/drawing";
import { type FitCache, PrintedCard } from "../print/printed-card";
import { t } from "../text";
import type { Page, PerSheet } from "./pages";

/** In millimetres: wide enough to cut through. */
const CUT = 8;
const CARD_GAP = 3.5;

interface Shared {
  programme: ProgrammeGame[];
  branding: Branding;
  date: string;
  fitCache: FitCache;
}

/** The grid in which the cards of a page come out largest. */
function cardSlots(box: Box, { cards, variant }: Page): Box[] {
  const [card = []] = cards;
  const shape = (card[0]?.length ?? 1) / (card.length + (variant === "75" ? 0.6 : 0));
  const grids = [1, 2, 3].map((columns) =>
    divide(box, columns, Math.ceil(cards.length / columns), CARD_GAP),
  );
  const scale = ([slot]: Box[]) => (slot ? Math.min(slot.width, slot.height * shape) : 0);
  return grids.reduce((best, grid) => (scale(grid) > scale(best) ? grid : best));
}

function BookPage({
  page,
  box,
  programme,
  branding,
  date,
  fitCache,
}: Shared & { page: Page; box: Box }) {
  const place = programme.findIndex(({ id }) => id === page.game);
  const game = programme[place];
  if (!game) return null;
  const colour = PAPER[game.color ?? "white"];
  const line = Math.min(14, box.height * 0.075);
  const [masthead, framed] = splitTop(box, line);
  const [band, body] = splitTop(framed, line * 1.7);
  const [names, prizes] = splitTop(inset(band, 1.5), line * 0.85);
  const [name, number] = splitLeft(names, names.width * 0.68);
  const [cards, foot] = splitTop(inset(body, 3), body.height - 9);
  return (
    <g data-book={page.book} data-game={place + 1}>
      <Masthead branding={branding} box={{ ...masthead, height: line - 1.5 }} date={date} />
      <rect {...inset(framed, 0.75)} class="paper-frame" style={{ stroke: colour }} />
      <rect {...band} class="paper-band" style={{ fill: colour }} />
      <Text text={gameName({ programme }, place)} box={name} most={line * 0.65} />
      <Text text={bingo.win.book(page.book)} box={number} most={line * 0.65} anchor="end" />
      <Text text={prizeLines(game).join(" · ")} box={prizes} most={line * 0.36} plain />
      {cardSlots(cards, page).map((slot, at) => {
        const rows = page.cards[at];
        return rows && <PrintedCard key={at} card={{ ...page, rows }} {...{ slot, fitCache }} />;
      })}
      <Text
        text={t.card.room(branding.code)}
        box={{ ...foot, height: 4 }}
        most={2.8}
        anchor="end"
        plain
      />
    </g>
  );
}

export function BookSheet(
  props: Shared & { pages: (Page | undefined)[]; size: Size; perSheet: PerSheet },
) {
  const { pages, size, perSheet, ...shared } = props;
  const boxes = divide(wholeSheet(size), perSheet === 4 ? 2 : 1, Math.min(perSheet, 2), CUT);
  const label = pages.flatMap((page) => (page ? bingo.win.book(page.book) : [])).join(", ");
  return (
    <Drawing size={size} label={label}>
      {boxes.map((box, at) => {
        const page = pages[at];
        return page && <BookPage key={page.book} {...{ page, box }} {...shared} />;
      })}
    </Drawing>
  );
}
