import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pattern, Prize } from "../../../../protocol";
import { announce } from "../../../../shell/announcer";
import { Button, IconButton } from "../../../../ui/button";
import { Field } from "../../../../ui/field";
import { PatternPicture, patternText, rewardText } from "../../patterns/pattern";
import {
  allMasksOf,
  type DraftProps,
  defaultPrizes,
  grid,
  MAX_LABEL,
  MAX_PRIZES,
  masksOf,
  takesDrawings,
  withPattern,
} from "../draft";
import { t } from "../text";
import { Gallery } from "./gallery";
import { PrizeOptions, type PrizeProps } from "./prize-options";

const FAVOURITES: Pattern[] = ["line", "four_corners", "x", "blackout"];

/** The prizes of a round. A single one is a plain choice of pattern; several make a list. */
export function PrizeFields({ draft, change }: DraftProps) {
  const { prizes } = draft;
  // The prize whose pattern is being chosen. One past the last is a new prize.
  const [picking, setPicking] = useState<number | null>(null);
  const section = useRef<HTMLDivElement>(null);
  const focus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (focus.current) section.current?.querySelector<HTMLElement>(focus.current)?.focus();
    focus.current = null;
  });

  const put = (at: number, prize: Prize) =>
    change({ prizes: [...prizes.slice(0, at), prize, ...prizes.slice(at + 1)] });
  const without = (at: number) => prizes.filter((_, other) => other !== at);
  const move = (prize: Prize, from: number, to: number) => {
    if (!prizes[to]) return;
    const moved = without(from);
    moved.splice(to, 0, prize);
    change({ prizes: moved });
    focus.current = `li:nth-child(${to + 1}) .${to < from ? "earlier" : "later"}`;
    announce(t.prizes.moved(patternText(prize, draft.variant).name, to + 1));
  };
  const remove = (at: number) => {
    change({ prizes: without(at) });
    focus.current = ".add";
  };
  const pick = (at: number, pattern: Prize) => {
    put(at, withPattern(prizes[at] ?? pattern, pattern));
    setPicking(null);
  };

  const only = prizes.length === 1 && prizes[0];
  return (
    <div class="bingo-prize-fields" ref={section}>
      {only ? (
        <OnlyPrize draft={draft} prize={only} onChange={(prize) => put(0, prize)} />
      ) : (
        <fieldset class="field">
          <legend>{t.prizes.title}</legend>
          <ol class="bingo-prize-rows">
            {prizes.map((prize, at) => (
              <PrizeRow
                key={at}
                draft={draft}
                prize={prize}
                at={at}
                onChange={(prize) => put(at, prize)}
                onPick={() => setPicking(at)}
                onMove={(to) => move(prize, at, to)}
                onRemove={() => remove(at)}
              />
            ))}
          </ol>
          <p class="hint">{draft.prize_order === "any" ? t.prizes.anyOrder : t.prizes.hint}</p>
        </fieldset>
      )}
      <div class="row fill">
        {only && draft.variant !== "30" && (
          <Button size="small" icon="search" onClick={() => setPicking(0)}>
            {t.prizes.more}
          </Button>
        )}
        {prizes.length < MAX_PRIZES && (
          <Button size="small" icon="plus" class="add" onClick={() => setPicking(prizes.length)}>
            {t.prizes.add}
          </Button>
        )}
      </div>
      {only && (
        <div class="bingo-prize-label">
          <Field
            label={t.prizes.label}
            placeholder={t.prizes.example}
            maxLength={MAX_LABEL}
            value={only.label ?? ""}
            onChange={(label) => put(0, { ...only, label })}
          />
          <PrizeOptions draft={draft} prize={only} place={1} onChange={(prize) => put(0, prize)} />
          <JackpotNote prize={only} />
        </div>
      )}
      {picking !== null && (
        <Gallery
          draft={draft}
          current={prizes[picking]}
          onPick={(pattern) => pick(picking, pattern)}
          onClose={() => setPicking(null)}
        />
      )}
    </div>
  );
}

function JackpotNote({ prize }: { prize: Prize }) {
  return prize.jackpot ? <p class="hint">{rewardText({ ...prize, label: "" })}</p> : null;
}

function OnlyPrize({ draft, prize, onChange }: PrizeProps) {
  const id = useId();
  const offered = takesDrawings(draft)
    ? FAVOURITES
    : defaultPrizes(draft.variant).map((it) => it.pattern);
  const choices: Prize[] = offered.map((pattern) => ({ pattern }));
  if (!offered.includes(prize.pattern)) choices.push({ ...prize, or: [] });
  return (
    <fieldset class="field" aria-describedby={id}>
      <legend>{t.prizes.pattern}</legend>
      <div class="bingo-patterns few">
        {choices.map((choice) => (
          <label key={choice.pattern} data-checked={choice.pattern === prize.pattern || undefined}>
            <input
              type="radio"
              name={id}
              checked={choice.pattern === prize.pattern}
              onChange={() => onChange(withPattern(prize, choice))}
            />
            <PatternPicture masks={masksOf(choice, draft)} {...grid(draft)} />
            {patternText(choice, draft.variant).name}
          </label>
        ))}
      </div>
      <p id={id} class="hint">
        {patternText(prize, draft.variant)[prize.or?.length ? "name" : "how"]}
      </p>
    </fieldset>
  );
}

function PrizeRow(
  props: PrizeProps & { at: number; onPick(): void; onMove(to: number): void; onRemove(): void },
) {
  const { draft, prize, at } = props;
  const { name, how } = patternText(prize, draft.variant);
  const place = at + 1;
  return (
    <li>
      <button
        type="button"
        class="bingo-prize-pick"
        title={how}
        aria-label={t.prizes.change(place, name)}
        onClick={props.onPick}
      >
        <PatternPicture masks={allMasksOf(prize, draft)} {...grid(draft)} />
        <span>
          {place}. <u>{name}</u>
        </span>
      </button>
      <div class="bingo-prize-tools">
        <IconButton
          icon="back"
          class="square earlier"
          label={t.prizes.earlier(place)}
          aria-disabled={at === 0}
          onClick={() => props.onMove(at - 1)}
        />
        <IconButton
          icon="forward"
          class="square later"
          label={t.prizes.later(place)}
          aria-disabled={place === draft.prizes.length}
          onClick={() => props.onMove(at + 1)}
        />
        <IconButton icon="close" label={t.prizes.remove(place)} onClick={props.onRemove} />
      </div>
      <div class="bingo-prize-label">
        <input
          class="input"
          type="text"
          aria-label={t.prizes.labelOf(place)}
          placeholder={t.prizes.label}
          maxLength={MAX_LABEL}
          value={prize.label ?? ""}
          onInput={(event) => props.onChange({ ...prize, label: event.currentTarget.value })}
        />
        <PrizeOptions draft={draft} prize={prize} place={place} onChange={props.onChange} />
        <JackpotNote prize={prize} />
      </div>
    </li>
  );
}
