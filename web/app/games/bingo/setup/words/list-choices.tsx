// The choices for a list that can be read in more than one way.
import { Button } from "../../../../ui/button";
import { EncodingSelect } from "../../../../ui/encoding-select";
import { Choice, Select } from "../../../../ui/field";
import { t } from "../text";
import type { ListChange, Numbering, ParsedList, Split } from "./read-list";
import type { WordList } from "./word-list";

/** What the other option would give, so that both readings are in sight. */
function otherReading(reading: ParsedList, ...changes: ListChange[]) {
  const other = reading.other_readings.find(({ change }) => changes.includes(change));
  return other && t.words.otherReading(t.words.changes[other.change], other.count, other.sample);
}

export function FileChoices({ list }: { list: WordList }) {
  if (!list.opened) return null;
  const { file, encoding, sheets, sheet, unformatted } = list.opened;
  return (
    <>
      {encoding && (
        <EncodingSelect used={encoding} onChange={(encoding) => list.open(file, { encoding })} />
      )}
      {sheets.length > 1 && (
        <Select
          label={t.words.sheet}
          value={sheet}
          onChange={(sheet) => list.open(file, { sheet })}
          options={sheets.map((label, value) => ({ value, label }))}
        />
      )}
      {unformatted && <p class="hint">{t.words.unformatted}</p>}
    </>
  );
}

interface Props {
  list: WordList;
  reading: ParsedList;
  withClues: boolean;
}

export function ListChoices({ list, reading, withClues }: Props) {
  const { source } = list;
  return (
    <>
      {reading.split && (!withClues || reading.split === "lines") && (
        <Choice<Split>
          label={t.words.split}
          value={source.split ?? reading.split}
          onChange={(split) => list.choose({ split })}
          hint={otherReading(reading, "lines", "cells")}
          options={[
            { value: "lines", label: t.words.lines },
            { value: "cells", label: t.words.cells },
          ]}
        />
      )}
      {reading.numbering && (
        <Choice<Numbering>
          label={t.words.numbering}
          value={source.numbering ?? reading.numbering}
          onChange={(numbering) => list.choose({ numbering })}
          hint={otherReading(reading, "keep_numbers", "strip_numbers")}
          options={[
            { value: "keep", label: t.words.keepNumbers },
            { value: "strip", label: t.words.stripNumbers },
          ]}
        />
      )}
      {reading.columns.length > 0 && (
        <Columns list={list} reading={reading} withClues={withClues} />
      )}
    </>
  );
}

function Columns({ list, reading, withClues }: Props) {
  const { source } = list;
  const columns = reading.columns.map((top, value) => ({
    value,
    label: t.words.column(value + 1, top),
  }));
  const word = source.column ?? reading.column ?? undefined;
  const clue = source.clue_column ?? reading.clue_column ?? undefined;
  if (!withClues) {
    return (
      <Select
        label={t.words.columns}
        value={source.all_columns ? undefined : word}
        onChange={(column) =>
          list.choose({ column, clue_column: undefined, all_columns: column === undefined })
        }
        hint={otherReading(reading, "all_columns", "first_column")}
        options={[{ value: undefined, label: t.words.allColumns }, ...columns]}
      />
    );
  }
  const choose = (column?: number, clue_column?: number) =>
    list.choose({ column, clue_column, all_columns: false });
  return (
    <>
      {columns.length > 2 && (
        <>
          <Select
            label={t.words.wordColumn}
            value={word}
            onChange={(column) => choose(column, column === clue ? word : clue)}
            options={columns}
          />
          <Select
            label={t.words.clueColumn}
            value={clue}
            onChange={(column) => choose(column === word ? clue : word, column)}
            options={columns}
          />
        </>
      )}
      <div class="row">
        <Button size="small" onClick={() => choose(clue, word)}>
          {t.words.swap}
        </Button>
      </div>
    </>
  );
}
