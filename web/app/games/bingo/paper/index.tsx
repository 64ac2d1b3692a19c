import { useEffect, useMemo, useState } from "preact/hooks";
import { readStored, writeStored } from "../../../browser/storage";
import type { Run } from "../../../protocol";
import { Link } from "../../../shell/router";
import { Button } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { Choice, Field } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/panel";
import { useTitle } from "../../../ui/title";
import { useDoublePressGuard } from "../double-press";
import type { BingoRoom } from "../state";
import { Expiry } from "./expiry";
import { HandedOut } from "./handed-out";
import { MAX_AT_ONCE, Make } from "./make";
import { usePageSize } from "./page-size";
import { fetchCards, type PaperCard, PER_PAGE, type PerPage, paginate, type Size } from "./pages";
import { countOf, readRuns, within, writeRuns } from "./runs";
import { type FitCache, Sheet } from "./sheet";
import { t } from "./text";

/** The style sheet shows this many pages on a screen. All are printed. */
const PREVIEWED = 4;
const TYPING_MS = 200;
const NONE: PaperCard[] = [];

function usualSize(): Size {
  const saved = readStored("paper-size");
  if (saved === "a4" || saved === "letter") return saved;
  return /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? "letter" : "a4";
}

/** The cards with these numbers, and none while they are on their way. */
function useCards(room: BingoRoom, runs: Run[]): { cards: PaperCard[]; error?: string } {
  const wanted = writeRuns(runs);
  const [got, setGot] = useState<{ wanted: string; cards: PaperCard[] | string }>();
  const { online } = room;
  useEffect(() => {
    if (!online) return;
    let current = true;
    const timer = setTimeout(async () => {
      const cards = await fetchCards(room, runs);
      if (current) setGot({ wanted, cards });
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [room, wanted, online]);
  if (got?.wanted !== wanted) return { cards: NONE };
  return typeof got.cards === "string" ? { cards: NONE, error: got.cards } : { cards: got.cards };
}

/** Where the host makes paper cards and prints them. */
export default function PrintPage({ room }: { room: BingoRoom }) {
  useTitle(t.title);
  const sets = room.you.value.desk?.paper ?? [];
  useDoublePressGuard();
  const { variant } = room.view.value;
  // A new set, or another game, starts the choice of cards afresh.
  const latest = writeRuns(sets.filter((set) => set.fits).slice(-1));
  const [typed, setTyped] = useDraft(`bingo.print.${room.code}.${latest}`, latest);
  const [perPage, setPerPage] = useDraft<PerPage>(
    `bingo.per-page.${variant}`,
    variant === "90" ? 6 : 4,
  );
  const [size, setSize] = useState(usualSize);
  usePageSize(size);
  const read = readRuns(typed, sets);
  const tooMany = countOf(within(read.runs, sets)) > MAX_AT_ONCE;
  const { cards, error } = useCards(room, tooMany ? [] : read.runs);

  // Thousands of cards are not drawn again for each event in the room.
  const sheets = useMemo(() => {
    const fitCache: FitCache = new Map();
    return paginate(cards, perPage).map((cards, page) => (
      <Sheet key={page} code={room.code} {...{ cards, size, perPage, fitCache }} />
    ));
  }, [room, cards, size, perPage]);

  return (
    <div class="paper">
      <div class="stack paper-steps">
        <div class="row spread">
          <h1>{t.title}</h1>
          <Link to={`r/${room.code}`} class="button small">
            <Icon name="back" />
            {t.back}
          </Link>
        </div>
        <Make room={room} />
        {sets.length > 0 && (
          <>
            <Panel title={t.print.title}>
              <Field
                label={t.print.which}
                hint={t.print.whichHint}
                error={tooMany ? t.print.tooMany(MAX_AT_ONCE) : (read.error ?? error)}
                placeholder={t.handedOut.example}
                autocomplete="off"
                value={typed}
                onChange={setTyped}
              />
              <div class="row fill">
                <Choice
                  label={t.print.perPage}
                  value={perPage}
                  onChange={setPerPage}
                  options={PER_PAGE.map((value) => ({ value, label: `${value}` }))}
                />
                <Choice<Size>
                  label={t.print.size}
                  value={size}
                  onChange={(size) => {
                    setSize(size);
                    writeStored("paper-size", size);
                  }}
                  options={[
                    { value: "a4", label: t.print.sizes.a4 },
                    { value: "letter", label: t.print.sizes.letter },
                  ]}
                />
              </div>
              <Button variant="primary" disabled={cards.length === 0} onClick={() => print()}>
                {cards.length > 0 ? t.print.button(cards.length, sheets.length) : t.print.idle}
              </Button>
            </Panel>
            <Panel title={t.handedOut.title}>
              <HandedOut room={room} />
              <Expiry room={room} />
            </Panel>
          </>
        )}
      </div>
      <section class="paper-sheets" aria-label={t.print.preview} translate={false}>
        {sheets}
        {sheets.length === 0 && <p class="muted">{t.print.empty}</p>}
        {sheets.length > PREVIEWED && (
          <p class="muted">{t.print.more(sheets.length - PREVIEWED)}</p>
        )}
      </section>
    </div>
  );
}
