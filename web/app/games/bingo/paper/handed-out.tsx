import { useId, useState } from "preact/hooks";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import type { BingoRoom } from "../state";
import { countOf, readRuns, within, writeRuns } from "./runs";
import { printedSets } from "./sets";
import { t } from "./text";

/** The field for the numbers of the paper cards that were handed out. It also saves on blur. */
export function HandedOut({ room }: { room: BingoRoom }) {
  const handed_out = room.you.value.desk?.handed_out ?? [];
  const paper = printedSets(room);
  const [draft, setDraft] = useDraft<string | null>(`bingo.handed-out.${room.code}`, null);
  const [error, setError] = useState<string>();
  // Typed before a reload or Back, which do not save it.
  const [isLeftOver] = useState(draft !== null);
  const id = useId();
  const save = async (event: Event) => {
    event.preventDefault();
    if (draft === null) return;
    const { runs, error } = readRuns(draft, paper);
    setError(error);
    if (error) return;
    const refused = await room.act({ kind: "hand_out", cards: runs });
    if (refused) setError(errorText(refused));
    else setDraft((now) => (now === draft ? null : now));
  };
  const noted = countOf(within(handed_out, paper));
  const tally = paper.some((set) => set.isBooks) ? t.handedOut.notedBooks : t.handedOut.noted;
  const saved = noted > 0 ? tally(noted) : t.handedOut.none;
  return (
    <form class="field" onSubmit={save}>
      <label for={id}>{t.handedOut.label}</label>
      <div class="desk-entry">
        <input
          id={id}
          class="input"
          autocomplete="off"
          placeholder={t.handedOut.example}
          value={draft ?? writeRuns(handed_out)}
          aria-invalid={error ? true : undefined}
          aria-describedby={`${id}-hint`}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={save}
        />
        <Button type="submit">{t.handedOut.save}</Button>
      </div>
      <p id={`${id}-hint`} class={error ? "error" : "hint"} aria-live="polite">
        {error ?? (isLeftOver && draft !== null ? t.handedOut.unsaved : saved)}
      </p>
    </form>
  );
}
