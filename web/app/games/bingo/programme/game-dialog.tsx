import { useState } from "preact/hooks";
import type { BingoSettings } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useDraft } from "../../../ui/draft";
import { ErrorMessage, Field, Switch } from "../../../ui/field";
import { useConfirm } from "../../../ui/scope";
import { PAPER } from "../event/colours";
import { IntervalFields, USUAL_INTERVAL } from "../host/fields/interval-fields";
import { Swatches } from "../host/fields/swatches";
import { Fields } from "../setup/fields";
import { difference, inPrintedOrder, kindOf } from "../setup/printed";
import { whyUnfit } from "../setup/printed/notes";
import { Unsaved } from "../setup/unsaved";
import { useSettings } from "../setup/use-settings";
import { t } from "./text";
import type { Entry } from "./use-programme";

/** The server's limit. */
const MAX_NAME = 60;

interface Props {
  title: string;
  /** Names what is typed, until it is saved. */
  draftKey: string;
  game: Entry;
  /** Whether any book has a page for it. */
  isPrinted: boolean;
  /** Gives why the game was not saved, or null. */
  onSave(game: Entry): Promise<string | null>;
  onClose(): void;
}

export function GameDialog({ title, draftKey, game, isPrinted, onSave, onClose }: Props) {
  const { id, name, color, intermission, ...settings } = game;
  const form = useSettings(draftKey, settings);
  const [own, setOwn, forgetOwn] = useDraft(`${draftKey}.game`, { name, color, intermission });
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const confirm = useConfirm(draftKey);

  const forget = () => {
    form.forget();
    forgetOwn();
  };
  const isChanged =
    form.isChanged || JSON.stringify(own) !== JSON.stringify({ name, color, intermission });
  const printed = { kind: kindOf(settings), runs: [], fits: true };
  const agreesToLoss = async (chosen: BingoSettings) => {
    if (!isPrinted || !difference(printed.kind, kindOf(chosen))) return true;
    return confirm({
      title: t.pagesLost,
      body: whyUnfit(printed, kindOf(chosen)) ?? "",
      yes: t.saveAnyway,
      danger: true,
    });
  };
  const saveChosen = async () => {
    const chosen = await form.validate();
    if (!chosen || !(await agreesToLoss(chosen))) return;
    const refusal = await onSave({ id, ...own, ...inPrintedOrder(chosen, [printed]) });
    setError(refusal);
    if (refusal) return;
    forget();
    onClose();
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await saveChosen();
    setBusy(false);
  };
  // A game that is called after its colour follows it.
  const isNamedByColour = own.name === "" || (own.color && own.name === t.colours[own.color]);
  return (
    <Dialog class="wide" title={title} onClose={onClose}>
      <div class="desk-settings">
        <form class="stack" onSubmit={submit}>
          <Unsaved isChanged={isChanged} onDiscard={forget} />
          <Field
            label={t.name}
            maxLength={MAX_NAME}
            value={own.name}
            onChange={(name) => setOwn({ ...own, name })}
          />
          <Swatches
            label={t.colour}
            colours={PAPER}
            names={t.colours}
            value={own.color}
            onChange={(color) =>
              setOwn({ ...own, color, name: isNamedByColour ? t.colours[color] : own.name })
            }
          />
          <Fields form={form} />
          <Switch
            label={t.interval}
            value={own.intermission !== undefined}
            onChange={(on) => setOwn({ ...own, intermission: on ? USUAL_INTERVAL : undefined })}
          />
          {own.intermission && (
            <IntervalFields
              plan={own.intermission}
              onChange={(intermission) => setOwn({ ...own, intermission })}
            />
          )}
          {error && <ErrorMessage>{error}</ErrorMessage>}
          <Button type="submit" variant="primary" size="large" busy={busy}>
            {t.save}
          </Button>
        </form>
      </div>
    </Dialog>
  );
}
