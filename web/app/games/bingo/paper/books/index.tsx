import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { BookSet } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import { useDraft } from "../../../../ui/draft";
import { Choice } from "../../../../ui/field";
import { Panel } from "../../../../ui/panel";
import { numberOptions } from "../../host/fields/options";
import type { BingoRoom } from "../../state";
import { RunsField } from "../fields";
import { HandedOutPanel } from "../handed-out-panel";
import { usePrintedDate } from "../print/date-field";
import { brandingOf } from "../print/drawing";
import { PrintLayout, paperSize, SizeChoice } from "../print/print-layout";
import type { FitCache } from "../print/printed-card";
import { countOf, readRuns, within, writeRuns } from "../runs";
import { MAX_AT_ONCE } from "../sets";
import { t } from "../text";
import { useFetched } from "../use-fetched";
import { MakeBooks } from "./make";
import { collate, fetchBooks, PER_SHEET, type PerSheet } from "./pages";
import { BookSheet } from "./sheet";

const cardsPerBook = ({ cards, games }: BookSet) => cards * Math.max(1, games.length);
const mostBooks = (set: BookSet) => Math.floor(MAX_AT_ONCE / cardsPerBook(set));

/** Where the host makes books and prints them. `children` come first. */
export function BooksPage({ room, children }: { room: BingoRoom; children: ComponentChildren }) {
  const { programme } = room.view.value;
  const sets = room.you.value.desk?.books ?? [];
  const latest = sets.at(-1);
  const firstBatch = latest
    ? writeRuns([
        { first: latest.first, last: Math.min(latest.last, latest.first + mostBooks(latest) - 1) },
      ])
    : "";
  const [typed, setTyped] = useDraft(`bingo.print.${room.code}.${firstBatch}`, firstBatch);
  const cards = latest?.cards ?? 1;
  const [perSheet, setPerSheet] = useDraft<PerSheet>(
    `bingo.per-sheet.${cards}`,
    cards === 1 ? 4 : cards < 4 ? 2 : 1,
  );
  const { date, dateField } = usePrintedDate(room);
  const read = readRuns(typed, sets);
  const wanted = within(read.runs, sets);
  const tooMany =
    wanted.reduce((sum, run) => sum + countOf([run]) * cardsPerBook(run.set), 0) > MAX_AT_ONCE;
  const { items: books, error } = useFetched(room, tooMany ? [] : read.runs, fetchBooks);

  const size = paperSize.value;
  const branding = brandingOf(room);
  const printed = new Set(books.flat().map(({ game }) => game));
  const games = programme.map(({ id }) => id).filter((id) => printed.has(id));
  const sheets = useMemo(() => {
    const fitCache: FitCache = new Map();
    return collate(books, games, perSheet).map((pages, sheet) => (
      <BookSheet key={sheet} {...{ pages, size, perSheet, programme, branding, date, fitCache }} />
    ));
  }, [JSON.stringify(branding), programme, books, size, perSheet, date]);

  return (
    <PrintLayout
      room={room}
      title={t.title}
      sheets={sheets}
      empty={t.books.empty}
      previewed={games.length}
    >
      {children}
      <MakeBooks room={room} />
      {latest && (
        <>
          <Panel title={t.print.title}>
            <RunsField
              label={t.books.which}
              hint={t.books.whichHint}
              error={
                tooMany
                  ? t.books.tooMany(Math.min(...wanted.map(({ set }) => mostBooks(set))))
                  : (read.error ?? error)
              }
              value={typed}
              onChange={setTyped}
            />
            {dateField}
            <Choice
              label={t.books.perSheet}
              hint={perSheet > 1 && t.books.cut(games.length || programme.length)}
              value={perSheet}
              onChange={setPerSheet}
              options={numberOptions(PER_SHEET)}
            />
            <SizeChoice />
            <Button variant="primary" disabled={sheets.length === 0} onClick={() => print()}>
              {sheets.length > 0 ? t.books.print(books.length, sheets.length) : t.print.idle}
            </Button>
          </Panel>
          <HandedOutPanel room={room} />
        </>
      )}
    </PrintLayout>
  );
}
