import { useDraft } from "../../../ui/draft";
import { Choice } from "../../../ui/field";
import type { BingoRoom } from "../state";
import { BooksPage } from "./books";
import { CardsPage } from "./cards";
import { t } from "./text";

/** Where the host makes what guests play on paper. Books come with a programme. */
export default function PrintPage({ room }: { room: BingoRoom }) {
  const hasBooks = room.view.value.programme.length > 0 || !!room.you.value.desk?.books.length;
  const [wantsBooks, setWantsBooks] = useDraft(`bingo.print-books.${room.code}`, true);
  const Page = hasBooks && wantsBooks ? BooksPage : CardsPage;
  return (
    <Page room={room}>
      {hasBooks && (
        <Choice
          label={t.books.kind}
          value={wantsBooks}
          onChange={setWantsBooks}
          options={[
            { value: true, label: t.books.books },
            { value: false, label: t.books.singles },
          ]}
        />
      )}
    </Page>
  );
}
