import { useState } from "preact/hooks";
import { errorText } from "../../../../text";
import { useDraft } from "../../../../ui/draft";
import { Choice } from "../../../../ui/field";
import { Panel } from "../../../../ui/panel";
import { wholeNumber } from "../../../../ui/whole-number";
import { numberOptions } from "../../host/fields/options";
import type { BingoRoom } from "../../state";
import { CountField, MakeButton } from "../fields";
import { countOf, writeRuns } from "../runs";
import { SetRow } from "../set-row";
import { MAX_AT_ONCE } from "../sets";
import { t } from "../text";

const ON_A_PAGE = [1, 2, 3, 4, 6];
/** The server's limit on a room's paper cards. */
const MAX_CARDS = 30_000;

export function MakeBooks({ room }: { room: BingoRoom }) {
  const games = room.view.value.programme;
  const { books: sets = [], paper = [] } = room.you.value.desk ?? {};
  const [typed, setTyped] = useDraft(`bingo.make-books.${room.code}`, "20");
  const [cards, setCards] = useDraft(`bingo.book-cards.${room.code}`, 1);
  const [error, setError] = useState<string>();
  const busy = room.isPending("add_books");
  const make = async (event: Event) => {
    event.preventDefault();
    const used = sets.reduce(
      (sum, set) => sum + countOf([set]) * set.cards * set.games.length,
      countOf(paper),
    );
    const most = Math.min(MAX_AT_ONCE, Math.floor((MAX_CARDS - used) / (cards * games.length)));
    const count = wholeNumber(typed, 1, most);
    setError(count ? undefined : most > 0 ? t.books.bad(most) : t.books.full);
    if (!count || busy) return;
    const refused = await room.act({ kind: "add_books", count, cards });
    if (refused) setError(errorText(refused));
  };
  return (
    <Panel title={t.books.makeTitle}>
      {games.length > 0 && (
        <form class="stack" onSubmit={make}>
          <CountField
            label={t.books.count}
            hint={t.books.what(games.length)}
            error={error}
            value={typed}
            onChange={setTyped}
          />
          <Choice
            label={t.books.cards}
            value={cards}
            onChange={setCards}
            options={numberOptions(ON_A_PAGE)}
          />
          <MakeButton label={t.books.make} hasSets={sets.length > 0} busy={busy} />
        </form>
      )}
      {sets.length > 0 && (
        <ul class="paper-sets" aria-label={t.books.sets}>
          {sets.map((set) => {
            const lacking = games.flatMap(({ id }, place) =>
              set.games.includes(id) ? [] : place + 1,
            );
            return (
              <SetRow key={set.first} room={room} set={set}>
                {t.books.set(writeRuns([set]), set.cards)}{" "}
                {lacking.length > 0 && <span class="error">{t.books.lacking(lacking)}</span>}
              </SetRow>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
