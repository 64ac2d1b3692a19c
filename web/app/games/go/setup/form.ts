import type { ColorChoice, GoSettings, Placement, Rules, Start } from "../../../protocol";
import type { Update } from "../../../ui/draft";
import { MAX_SIZE, MIN_SIZE } from "../rules/points";
import { defaultPlacement, maxFixedHandicap, maxHandicap } from "../rules/terms";
import type { ClockDraft } from "./clock-draft";
import type { SizeDraft } from "./start-fields";

/** The set-up form, as it is filled in. */
export interface Form {
  shared: boolean;
  computer: boolean;
  level: number;
  size: SizeDraft;
  color: ColorChoice;
  rules: Rules;
  handicap: number;
  clock: ClockDraft | null;
  noAnalysis: boolean;
  /** Null until the user sets it, so that it follows the ruleset. So is `placement`. */
  komi: string | null;
  placement: Placement | null;
  /** A position to play on from, and the choices that its own terms took the place of. */
  given: { start: Start; handicap: number; replaced: Partial<Pick<Form, "rules" | "komi">> } | null;
}

export const NEW_FORM: Form = {
  shared: false,
  computer: false,
  level: 2,
  size: 19,
  color: "random",
  rules: "japanese",
  handicap: 0,
  clock: null,
  noAnalysis: false,
  komi: null,
  placement: null,
  given: null,
};

export const sizeOf = ({ size }: Form): number =>
  Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.round(Number(size))));

export const withoutStart = (form: Form): Form => ({
  ...form,
  ...form.given?.replaced,
  given: null,
});

/** Changes only the terms that come with the position. */
export function withStart(before: Form, start: Start, terms: Partial<GoSettings>): Form {
  const form = withoutStart(before);
  const { rules } = terms;
  const komi = terms.komi?.toString();
  const replaced = { ...(rules && { rules: form.rules }), ...(komi && { komi: form.komi }) };
  return {
    ...form,
    rules: rules ?? form.rules,
    komi: komi ?? form.komi,
    given: { start, handicap: terms.handicap ?? 0, replaced },
  };
}

/** The handicap nearest to `stones` that a board of this size takes, and how it is placed. */
export function handicapOf(form: Form, size: number, stones: number) {
  const handicap = Math.min(stones, maxHandicap(size));
  const fixedFits = handicap < 2 || handicap <= maxFixedHandicap(size);
  const placement = fixedFits ? (form.placement ?? defaultPlacement(form.rules)) : "free";
  return { handicap, placement };
}

/** Gives a function that makes the `onChange` of one of the form's fields. */
export const fieldSetter =
  (setForm: (update: Update<Form>) => void) =>
  <K extends keyof Form>(field: K) =>
  (value: Form[K]) =>
    setForm((before) => ({ ...before, [field]: value }));
