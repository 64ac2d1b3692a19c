import { useState } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { Select } from "../../../../ui/field";
import { useConfirm } from "../../../../ui/scope";
import { kindChosen } from "../kinds";
import { readyMade } from "../ready-made";
import { t } from "../text";
import type { Settings } from "../use-settings";
import { forgetList, isSameList, type List, ownLists } from "./own-lists";

const WORDS_IN_NAME = 3;

/** Fills the list from a ready-made one, or from one that the host has used before. */
export function ListPicker({ form }: { form: Settings }) {
  const { draft, current } = form;
  const kind = kindChosen(draft);
  const confirm = useConfirm(kind);
  const [stored, setStored] = useState(ownLists);
  const contentOf = ({ clues, pictures }: List) =>
    pictures?.length ? "pictures" : clues?.length ? "clues" : "words";
  const ready = readyMade.sets.filter((set) => set.kind === kind);
  const own = stored.filter((list) => contentOf(list) === draft.content);
  const options = [
    ...ready.map((set) => ({ value: set as List, label: set.name })),
    ...own.map((list, at) => ({
      value: list,
      label: t.lists.own(at + 1, list.words.slice(0, WORDS_IN_NAME), list.words.length),
    })),
  ];
  if (options.length === 0) return null;
  const chosen = options.find(({ value }) => isSameList(value, current))?.value ?? null;

  const pick = async (list: List | null) => {
    const isUnsaved = chosen === null && current.words.length > 0;
    const question = { title: t.lists.replaceTitle, yes: t.lists.replace, danger: true };
    if (!isUnsaved || (await confirm(question))) form.replace(list ?? { words: [] });
    // Forces a render, which resets the menu if the host declined to replace the list.
    setStored(ownLists());
  };
  const forget = (list: List) => {
    forgetList(list);
    setStored(ownLists());
  };
  return (
    <div class="field">
      <Select
        label={t.lists.label}
        value={chosen}
        onChange={pick}
        options={[{ value: null, label: t.lists.fresh }, ...options]}
      />
      {chosen && own.includes(chosen) && (
        <div class="row end">
          <Button size="small" variant="quiet" onClick={() => forget(chosen)}>
            {t.lists.forget}
          </Button>
        </div>
      )}
    </div>
  );
}
