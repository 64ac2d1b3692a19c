import { useState } from "preact/hooks";
import type { Refused } from "../../../net/connection";
import type { BingoSettings } from "../../../protocol";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { ErrorMessage } from "../../../ui/field";
import { useConfirm } from "../../../ui/scope";
import { writeRuns } from "../paper/runs";
import { hasCenter, type SettingsFormProps, settingsFrom } from "./draft";
import { Fields } from "./fields";
import { type CardKind, inPrintedOrder, kindOf, usePrinted } from "./printed";
import { PrintedNotes, whyUnfit } from "./printed/notes";
import { t } from "./text";
import { Unsaved } from "./unsaved";
import { useSettings } from "./use-settings";
import { keepWords, withEarlierWords } from "./words/earlier-words";
import { ownLists } from "./words/own-lists";

/** Changes the game of a room, between rounds. */
export function NextRound({ room, initial, submit, onSaved }: SettingsFormProps) {
  const form = useSettings(`bingo.setup.${room.code}`, withEarlierWords(room.code, initial));
  const { draft, list } = form;
  const printed = usePrinted(room, initial);
  const confirm = useConfirm(room.code);
  const [refused, setRefused] = useState<Refused | null>(null);
  const [busy, setBusy] = useState(false);

  const agreesToLoss = async (settings: BingoSettings) => {
    const playing = printed.find(({ fits }) => fits);
    const why = playing && whyUnfit(playing, kindOf(settings));
    if (!why) return true;
    const title = t.printed.title(writeRuns(playing.runs));
    return confirm({ title, body: `${why} ${t.printed.undo}`, yes: t.printed.yes, danger: true });
  };
  const configure = async () => {
    const chosen = await form.validate();
    if (!chosen || !(await agreesToLoss(chosen))) return;
    const settings = inPrintedOrder(chosen, printed);
    const withList = [settings, { ...form.current, size: draft.size }, initial].find(
      ({ words }) => words?.length,
    );
    if (withList) keepWords(room.code, withList);
    const refused = await room.act({ kind: "configure", settings });
    if (refused) return setRefused(refused);
    form.forget();
    onSaved();
  };
  const save = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setRefused(null);
    await configure();
    setBusy(false);
  };

  const match = ({ variant, rows, free, words }: CardKind) => {
    const size = variant === "words" ? rows : draft.size;
    form.change({ size, free_center: free || !hasCenter({ ...draft, size }) });
    if (variant !== "words") return;
    // Printed cards have only the words, and this browser may know their clues or pictures.
    form.replace(ownLists().find((own) => own.words.join() === words.join()) ?? { words });
  };
  const isRead = draft.variant !== "words" || list.reading !== null || !list.source.text;
  const wanted = kindOf(settingsFrom(draft, list.words));
  return (
    <form class="stack" onSubmit={save}>
      <Unsaved isChanged={form.isChanged} onDiscard={form.forget} />
      <Fields form={form}>
        {isRead && <PrintedNotes printed={printed} wanted={wanted} onMatch={match} />}
      </Fields>
      {refused && <ErrorMessage>{errorText(refused)}</ErrorMessage>}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
