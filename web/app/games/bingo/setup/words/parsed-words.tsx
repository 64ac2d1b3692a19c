// The words that were understood, and whatever was left out.
import { Button } from "../../../../ui/button";
import { Switch } from "../../../../ui/field";
import { Icon } from "../../../../ui/icon";
import { t } from "../text";
import type { WordList } from "./word-list";

/** A list far over the limit is refused anyway, and need not stall the page. */
const MAX_CHIPS = 1_000;
const MAX_LONG_SHOWN = 3;
const MAX_HEADINGS_SHOWN = 12;

const starts = (entries: string[]) =>
  entries.slice(0, MAX_LONG_SHOWN).map((entry) => [...entry].slice(0, 24).join(""));

export function ParsedWords({ list, withClues }: { list: WordList; withClues: boolean }) {
  const { reading, words, clues, removed } = list;
  if (!reading) return null;
  const { headings, too_long, without_word } = reading;
  const remove = (word: string, chip: HTMLElement) => {
    const item = chip.parentElement;
    (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("button")?.focus();
    list.remove(word);
  };
  return (
    <div class="field">
      <ul class="bingo-chips" aria-label={t.words.understood}>
        {words.slice(0, MAX_CHIPS).map((word, at) => (
          <li key={word}>
            <button
              type="button"
              aria-label={t.words.remove(withClues && clues[at] ? `${word}: ${clues[at]}` : word)}
              onClick={(event) => remove(word, event.currentTarget)}
            >
              <span>
                <bdi>{word}</bdi>
                {withClues && (
                  <bdi class={clues[at] ? "bingo-chip-clue" : "bingo-chip-clue missing"}>
                    {clues[at] || t.words.noClue}
                  </bdi>
                )}
              </span>
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {reading.repeats > 0 && <p class="hint">{t.words.repeats(reading.repeats)}</p>}
      {too_long.length > 0 && (
        <p class="error">{t.words.tooLong(too_long.length, starts(too_long))}</p>
      )}
      {without_word.length > 0 && (
        <p class="error">{t.words.withoutWord(without_word.length, starts(without_word))}</p>
      )}
      {headings.length > 0 && (
        <Switch
          label={t.words.leaveHeadings}
          value={!list.source.keep_headings}
          onChange={(leave) => list.choose({ keep_headings: !leave })}
          hint={
            headings.slice(0, MAX_HEADINGS_SHOWN).join(" · ") +
            (headings.length > MAX_HEADINGS_SHOWN ? " …" : "")
          }
        />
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
