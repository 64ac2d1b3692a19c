import { useState } from "preact/hooks";
import type { Alternative, Prize } from "../../../../protocol";
import { Button, IconButton } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { Field, Select, Switch } from "../../../../ui/field";
import { optionsWith } from "../../host/fields/options";
import { PatternPicture, patternText } from "../../patterns/pattern";
import { ballsOf } from "../../rules/balls";
import { type Draft, grid, MAX_LABEL, masksOf } from "../draft";
import { t } from "../text";
import { Gallery, keepFormOpen } from "./gallery";

/** The server's limit. */
const MAX_ALTERNATIVES = 3;
/** A list of words may be longer or shorter, which the server checks. */
const MOST_CALLS = 90;

export interface PrizeProps {
  draft: Draft;
  prize: Prize;
  onChange(prize: Prize): void;
}

function Alternatives({ draft, prize, onChange }: PrizeProps) {
  const [isPicking, setPicking] = useState(false);
  const others = prize.or ?? [];
  const set = (or: Alternative[]) => onChange({ ...prize, or });
  const add = (other: Alternative) => {
    const isKnown = !other.shape && [prize, ...others].some((it) => it.pattern === other.pattern);
    if (!isKnown) set([...others, other]);
    setPicking(false);
  };
  return (
    <fieldset class="field">
      <legend>{t.prizeOptions.either}</legend>
      {[{ ...prize, or: [] }, ...others].map((one, at) => {
        const { name } = patternText(one, draft.variant);
        return (
          <div key={at} class="bingo-alternative">
            <PatternPicture masks={masksOf(one, draft)} {...grid(draft)} />
            <b>{name}</b>
            {at > 0 && (
              <IconButton
                icon="close"
                label={t.words.remove(name)}
                onClick={() => set(others.filter((other) => other !== one))}
              />
            )}
          </div>
        );
      })}
      {others.length < MAX_ALTERNATIVES && (
        <Button size="small" icon="plus" onClick={() => setPicking(true)}>
          {t.prizeOptions.add}
        </Button>
      )}
      {isPicking && (
        <Gallery draft={draft} current={undefined} onPick={add} onClose={() => setPicking(false)} />
      )}
    </fieldset>
  );
}

function JackpotFields({ draft, prize, onChange }: PrizeProps) {
  const { jackpot, ...plain } = prize;
  const balls = ballsOf({ variant: draft.variant }).count || MOST_CALLS;
  const usual = { calls: Math.round((balls * 2) / 3) };
  const everyCall = Array.from({ length: balls }, (_, index) => index + 1);
  return (
    <>
      <Switch
        label={t.prizeOptions.jackpot}
        hint={t.prizeOptions.jackpotHint}
        value={jackpot !== undefined}
        onChange={(on) => onChange(on ? { ...plain, jackpot: usual } : plain)}
      />
      {jackpot && (
        <>
          <Select
            label={t.prizeOptions.calls}
            value={jackpot.calls}
            onChange={(calls) => onChange({ ...plain, jackpot: { ...jackpot, calls } })}
            options={optionsWith(everyCall, jackpot.calls, String)}
          />
          <Field
            label={t.prizeOptions.label}
            maxLength={MAX_LABEL}
            value={jackpot.label ?? ""}
            onChange={(label) => onChange({ ...plain, jackpot: { ...jackpot, label } })}
          />
        </>
      )}
    </>
  );
}

/** The button beside a prize's label, which opens its other patterns and its jackpot. */
export function PrizeOptions(props: PrizeProps & { place: number }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        aria-label={t.prizeOptions.title(props.place)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t.prizeOptions.open}
      </Button>
      {isOpen && (
        <Dialog title={t.prizeOptions.title(props.place)} onClose={close}>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears its controls' keys */}
          <div class="stack" onKeyDown={keepFormOpen}>
            {props.draft.variant !== "30" && <Alternatives {...props} />}
            {props.draft.caller !== "none" && <JackpotFields {...props} />}
            <Button variant="primary" onClick={close}>
              {t.prizeOptions.done}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
