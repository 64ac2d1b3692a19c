import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { useDraft } from "../../../../ui/draft";
import { Choice } from "../../../../ui/field";
import { Panel } from "../../../../ui/panel";
import { numberOptions } from "../../host/fields/options";
import type { BingoRoom } from "../../state";
import { RunsField } from "../fields";
import { HandedOutPanel } from "../handed-out-panel";
import { brandingOf } from "../print/drawing";
import { PrintLayout, paperSize, SizeChoice } from "../print/print-layout";
import type { FitCache } from "../print/printed-card";
import { countOf, readRuns, within, writeRuns } from "../runs";
import { MAX_AT_ONCE } from "../sets";
import { t } from "../text";
import { useFetched } from "../use-fetched";
import { MakeCards } from "./make";
import { fetchCards, PER_PAGE, type PerPage, paginate } from "./pages";
import { CardSheet } from "./sheet";

/** Where the host makes single cards and prints them. `children` come first. */
export function CardsPage({ room, children }: { room: BingoRoom; children: ComponentChildren }) {
  const sets = room.you.value.desk?.paper ?? [];
  const { variant, title, logo, pictures } = room.view.value;
  // A new set, or another game, starts the choice of cards afresh.
  const latest = writeRuns(sets.filter((set) => set.fits).slice(-1));
  const [typed, setTyped] = useDraft(`bingo.print.${room.code}.${latest}`, latest);
  const [perPage, setPerPage] = useDraft<PerPage>(
    `bingo.per-page.${pictures.length > 0 ? "pictures" : variant}`,
    variant === "90" ? 6 : pictures.length > 0 ? 1 : 4,
  );
  const size = paperSize.value;
  const branding = brandingOf(room);
  const isBranded = title !== null || logo !== null;
  const read = readRuns(typed, sets);
  const tooMany = countOf(within(read.runs, sets)) > MAX_AT_ONCE;
  const { items: cards, error } = useFetched(room, tooMany ? [] : read.runs, fetchCards);

  // Thousands of cards are not drawn again for each event in the room.
  const sheets = useMemo(() => {
    const fitCache: FitCache = new Map();
    return paginate(cards, perPage).map((cards, page) => (
      <CardSheet key={page} {...{ branding, isBranded, cards, size, perPage, fitCache }} />
    ));
  }, [JSON.stringify(branding), cards, size, perPage]);

  return (
    <PrintLayout room={room} title={t.title} sheets={sheets} empty={t.print.empty}>
      {children}
      <MakeCards room={room} />
      {sets.length > 0 && (
        <>
          <Panel title={t.print.title}>
            <RunsField
              label={t.print.which}
              hint={t.print.whichHint}
              error={tooMany ? t.print.tooMany(MAX_AT_ONCE) : (read.error ?? error)}
              value={typed}
              onChange={setTyped}
            />
            <div class="row fill">
              <Choice
                label={t.print.perPage}
                value={perPage}
                onChange={setPerPage}
                options={numberOptions(PER_PAGE)}
              />
              <SizeChoice />
            </div>
            <Button variant="primary" disabled={cards.length === 0} onClick={() => print()}>
              {cards.length > 0 ? t.print.button(cards.length, sheets.length) : t.print.idle}
            </Button>
          </Panel>
          <HandedOutPanel room={room} />
        </>
      )}
    </PrintLayout>
  );
}
