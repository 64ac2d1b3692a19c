import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { ErrorMessage } from "../../../../ui/field";
import { FileButton } from "../../../../ui/file-button";
import { Icon } from "../../../../ui/icon";
import { CardSize } from "../card-size";
import { type DraftProps, wordsNeeded } from "../draft";
import { t } from "../text";
import { FileChoices, ListChoices } from "./list-choices";
import { ParsedWords } from "./parsed-words";
import { MAX_CLUE, type WordList } from "./word-list";

function faultText(code: string, word = ""): string {
  if (code === "no_clue") return t.words.needsClue(word);
  if (code === "long_clue") return t.words.longClue(word, MAX_CLUE);
  const faults: Record<string, string> = t.words.faults;
  return faults[code] ?? t.words.faults.unreachable;
}

interface Props extends DraftProps {
  list: WordList;
  /** The list is of pairs: each word with its clue. */
  withClues?: boolean;
  /** Offered when a list of plain words turns out to have pairs. */
  onUseClues?: () => void;
}

export function Words({ draft, change, list, withClues = false, onUseClues }: Props) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const { source, reading, fault, words, rejections } = list;
  const needed = wordsNeeded(draft);
  const over = words.length - (reading?.max_words ?? Infinity);
  const fits = words.length >= needed && over <= 0;
  useEffect(() => {
    if (rejections > 0) area.current?.focus();
  }, [rejections]);
  useEffect(() => list.setWantsPairs(withClues), [withClues]);
  const dropped = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    list.open(file);
  };
  return (
    <>
      <CardSize draft={draft} change={change} />
      <div class="field">
        <label for={id}>{withClues ? t.words.pairsLabel : t.words.label}</label>
        <textarea
          id={id}
          ref={area}
          aria-describedby={`${id}-tally`}
          aria-invalid={(rejections > 0 && !fits) || Boolean(fault?.word) || undefined}
          class="input bingo-list"
          rows={5}
          dir="auto"
          placeholder={withClues ? t.words.pairsPlaceholder : t.words.placeholder}
          value={source.text}
          onInput={(event) => list.type(event.currentTarget.value)}
          onDrop={dropped}
        />
        <div class="row spread">
          <p id={`${id}-tally`} class={fits ? "bingo-tally enough" : "bingo-tally"} role="status">
            {fits && !fault?.word && <Icon name="check" />}
            {words.length < needed && t.words.short(words.length, needed)}
            {over > 0 && t.words.over(words.length, over)}
            {fits && t.words.enough(words.length)}
          </p>
          <FileButton label={t.words.open} onPick={(file) => list.open(file)} />
        </div>
        {fault && (
          <p class="error bingo-fault" role="alert">
            {fault.file && <bdi>{fault.file}: </bdi>}
            {faultText(fault.code, fault.word)}
          </p>
        )}
        {reading?.bad_json_line && (
          <ErrorMessage>{t.words.badJson(reading.bad_json_line)}</ErrorMessage>
        )}
      </div>
      <FileChoices list={list} />
      <ParsedWords list={list} withClues={withClues} />
      {reading && <ListChoices list={list} reading={reading} withClues={withClues} />}
      {onUseClues && !withClues && list.clues.some(Boolean) && (
        <div class="row">
          <Button size="small" onClick={onUseClues}>
            {t.words.useClues}
          </Button>
        </div>
      )}
    </>
  );
}
