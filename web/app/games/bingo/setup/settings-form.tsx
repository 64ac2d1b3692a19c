// Lazy wrappers for the set-up forms, so that guests never download them.
import { useEffect, useState } from "preact/hooks";
import type { BingoSettings, BingoView } from "../../../protocol";
import { Loading } from "../../../ui/notice";
import { Unloadable } from "../../../ui/reload";
import type { SetupProps } from "../../game";
import type { SettingsFormProps } from "./draft";

function useForms() {
  const [forms, setForms] = useState<typeof import("./forms") | "unloadable" | null>(null);
  useEffect(() => {
    import("./forms").then(setForms, () => setForms("unloadable"));
  }, []);
  return forms;
}

export function Setup(props: SetupProps) {
  const forms = useForms();
  if (forms === "unloadable") return <Unloadable />;
  return forms ? <forms.FirstRound {...props} /> : <Loading />;
}

/** Every setting of a round. It shows a refusal in place. */
export function SettingsForm(props: SettingsFormProps) {
  const forms = useForms();
  if (forms === "unloadable") return <Unloadable />;
  return forms ? <forms.NextRound {...props} /> : <Loading />;
}

/** The settings in force, as `configure` takes them. */
export function settingsOf(view: BingoView): BingoSettings {
  return {
    variant: view.variant,
    words: view.words,
    size: view.variant === "words" ? view.size : null,
    free_center: view.free_center,
    cards: view.cards,
    prizes: view.prizes,
    skip_columns: view.skip_columns,
    interval_ms: view.interval_ms,
    cage: view.cage,
    tie_ms: view.tie_ms,
    winners_per_prize: view.winners_per_prize,
    late_cards_win: view.late_cards_win,
    needs_latest_ball: view.needs_latest_ball,
    false_claim_ms: view.false_claim_ms,
    auto_mark: view.auto_mark,
    wild: view.wild,
  };
}
