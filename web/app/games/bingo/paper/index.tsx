import { useDraft } from "../../../ui/draft";
import { Choice } from "../../../ui/field";
import type { BingoRoom } from "../state";
import { BooksPage } from "./books";
import { CallListPage } from "./call-list";
import { CardsPage } from "./cards";
import { t } from "./text";

const PAGES = { books: BooksPage, singles: CardsPage, calls: CallListPage };
type Kind = keyof typeof PAGES;

/** Where the host prints for the game. Books come with a programme, and a call list with words. */
export default function PrintPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const hasBooks = view.programme.length > 0 || !!room.you.value.desk?.books.length;
  const hasWords = [view, ...view.programme].some(({ variant }) => variant === "words");
  const offered = { books: hasBooks, singles: true, calls: hasWords };
  const labels = { books: t.books.books, singles: t.books.singles, calls: t.callList.title };
  const kinds = (Object.keys(PAGES) as Kind[]).filter((kind) => offered[kind]);
  const [wanted, setWanted] = useDraft<Kind>(`bingo.print-kind.${room.code}`, "books");
  const kind = offered[wanted] ? wanted : "singles";
  // The cards are fetched again once their pictures are in the room.
  const hasPictures = !room.you.value.desk?.missing_pictures;
  const Page = PAGES[kind];
  return (
    <Page key={hasPictures} room={room}>
      {kinds.length > 1 && (
        <Choice
          label={t.books.kind}
          value={kind}
          onChange={setWanted}
          options={kinds.map((value) => ({ value, label: labels[value] }))}
        />
      )}
    </Page>
  );
}
