import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../../../ui/button";
import { Choice, Select } from "../../../ui/field";
import { FileButton } from "../../../ui/file-button";
import { Icon } from "../../../ui/icon";
import { type DraftProps, wordsNeeded } from "./draft";
import { t } from "./text";
import type { Split, WordList } from "./word-list";

const SIZES = [3, 4, 5];
/** A list far over the limit is refused anyway, and need not stall the page. */
const MAX_CHIPS = 1_000;
const MAX_LONG_SHOWN = 3;

function faultText(code: string): string {
  const faults: Record<string, string> = t.words.faults;
  return faults[code] ?? t.words.faults.unreachable;
}

export function Words({ draft, change, list }: DraftProps & { list: WordList }) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const { source, reading, fault, words, rejections } = list;
  const needed = wordsNeeded(draft);
  const over = words.length - (reading?.max_words ?? Infinity);
  const fits = words.length >= needed && over <= 0;
  useEffect(() => {
    if (rejections > 0) area.current?.focus();
  }, [rejections]);
  const dropped = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    list.open(file);
  };
  return (
    <>
      <Choice
        label={t.words.size}
        value={draft.size}
        onChange={(size) => change({ size })}
        options={SIZES.map((value) => ({ value, label: `${value} × ${value}` }))}
      />
      <div class="field">
        <label for={id}>{t.words.label}</label>
        <textarea
          id={id}
          ref={area}
          aria-describedby={`${id}-tally`}
          aria-invalid={(rejections > 0 && !fits) || undefined}
          class="input bingo-list"
          rows={5}
          dir="auto"
          placeholder={t.words.placeholder}
          value={source.text}
          onInput={(event) => list.type(event.currentTarget.value)}
          onDrop={dropped}
        />
        <div class="row spread">
          <p id={`${id}-tally`} class={fits ? "bingo-tally enough" : "bingo-tally"} role="status">
            {fits && <Icon name="check" />}
            {words.length < needed && t.words.short(words.length, needed)}
            {over > 0 && t.words.over(words.length, over)}
            {fits && t.words.enough(words.length)}
          </p>
          <FileButton label={t.words.open} onPick={list.open} />
        </div>
        {fault && (
          <p class="error bingo-fault" role="alert">
            {fault.file && <bdi>{fault.file}: </bdi>}
            {faultText(fault.code)}
          </p>
        )}
      </div>
      {reading?.split && (
        <Choice<Split>
          label={t.words.split}
          value={source.split ?? reading.split}
          onChange={(split) => list.choose({ split })}
          options={[
            { value: "lines", label: t.words.lines },
            { value: "cells", label: t.words.cells },
          ]}
        />
      )}
      {reading && reading.columns.length > 0 && (
        <Select
          label={t.words.columns}
          value={source.column}
          onChange={(column) => list.choose({ column })}
          options={[
            { value: undefined, label: t.words.allColumns },
            ...reading.columns.map((top, value) => ({
              value,
              label: t.words.column(value + 1, top),
            })),
          ]}
        />
      )}
      <ParsedWords list={list} />
    </>
  );
}

function ParsedWords({ list }: { list: WordList }) {
  const { reading, words, removed } = list;
  if (!reading) return null;
  const long = reading.too_long.slice(0, MAX_LONG_SHOWN).map((entry) => [...entry].slice(0, 24));
  const remove = (word: string, chip: HTMLElement) => {
    const item = chip.parentElement;
    (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("button")?.focus();
    list.remove(word);
  };
  return (
    <div class="field">
      <ul class="bingo-chips" aria-label={t.words.understood}>
        {words.slice(0, MAX_CHIPS).map((word) => (
          <li key={word}>
            <button
              type="button"
              aria-label={t.words.remove(word)}
              onClick={(event) => remove(word, event.currentTarget)}
            >
              <bdi>{word}</bdi>
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {reading.repeats > 0 && <p class="hint">{t.words.repeats(reading.repeats)}</p>}
      {long.length > 0 && (
        <p class="error">
          {t.words.tooLong(
            reading.too_long.length,
            long.map((start) => start.join("")),
          )}
        </p>
      )}
      {removed > 0 && (
        <div class="row">
          <Button size="small" icon="undo" onClick={list.restore}>
            {t.words.restore(removed)}
          </Button>
        </div>
      )}
    </div>
  );
}
