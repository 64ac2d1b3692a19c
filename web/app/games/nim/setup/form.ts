import { readStored, writeStored } from "../../../browser/storage";
import type { Preset } from "../../../protocol";
import { useDraft } from "../../../ui/draft";
import { queryOf, type Terms, termsIn } from "../rules/terms";
import { layoutOf, type Typed } from "./custom-game";

export const GAMES = ["three_heaps", "one_heap", "marienbad", "twenty_one", "own"] as const;
export type Layout = Pick<Terms, "heaps" | "max_take">;

/** The choices of a game, as they are filled in. Of `terms`, the heaps and limit are not used. */
export interface Form {
  game: (typeof GAMES)[number];
  typed: Typed;
  terms: Terms;
}

const FIXED = {
  marienbad: { heaps: [1, 3, 5, 7], max_take: null },
  twenty_one: { heaps: [21], max_take: 3 },
};

const DEFAULT_TERMS: Terms = {
  heaps: [3, 4, 5],
  max_take: null,
  level: "classic",
  first: "player",
  last_stone: "loses",
  hints: true,
};

function lastForm(): Form {
  const stored = termsIn(readStored("nim.terms") ?? "");
  const terms = stored && typeof stored === "object" ? stored : DEFAULT_TERMS;
  return {
    game: GAMES.find((game) => game === readStored("nim.game")) ?? GAMES[0],
    typed: { heaps: terms.heaps.map(String), limit: String(terms.max_take ?? "") },
    terms,
  };
}

export function useForm() {
  const [form, setForm, forget] = useDraft("nim.form", lastForm());
  /** Saves the form, and returns its heaps. If they are invalid, focuses the bad field. */
  const validate = (): Layout | Preset | null => {
    const { game, typed, terms } = form;
    const own = layoutOf(typed);
    if (game === "own" && !own) {
      document.querySelector<HTMLElement>('main [aria-invalid="true"]')?.focus();
      return null;
    }
    writeStored("nim.game", game);
    writeStored("nim.terms", queryOf({ ...terms, ...own }));
    forget();
    if (game === "three_heaps" || game === "one_heap") return game;
    return game === "own" ? own : FIXED[game];
  };
  return { form, setForm, validate };
}

/** The settings that the choices against the computer stand for. */
export function settingsOf(chosen: Layout | Preset, { level, first, last_stone, hints }: Terms) {
  const layout = typeof chosen === "string" ? { preset: chosen } : chosen;
  return { kind: "nim" as const, ...layout, level, first, last_stone, hints };
}
