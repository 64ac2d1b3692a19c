import type { ComponentChildren } from "preact";
import type { Variant } from "../../../protocol";
import { Choice } from "../../../ui/field";
import type { DraftProps } from "./draft";
import { HouseRules } from "./house-rules";
import { optionsWith } from "./options";
import { PrizeFields } from "./prizes";
import { t } from "./text";
import type { Settings } from "./use-settings";
import { Words } from "./words";

const VARIANTS: Variant[] = ["75", "90", "80", "30", "words"];
const CARDS = [1, 2, 3, 4, 5, 6];
const PACES_MS = [3_000, 5_000, 8_000, 12_000, 20_000];
const DEFAULT_PACE_MS = 8_000;

/** Every setting of a round. `children` follow the choice of game and its list. */
export function Fields({ form, children }: { form: Settings; children?: ComponentChildren }) {
  const { draft, change, list } = form;
  const props = { draft, change };
  const isTickets = draft.variant === "90";
  return (
    <>
      <Choice
        label={t.game}
        value={draft.variant}
        onChange={(variant) => change({ variant })}
        hint={t.games[draft.variant].hint}
        options={VARIANTS.map((value) => ({ value, label: t.games[value].name }))}
      />
      {draft.variant === "words" && <Words {...props} list={list} />}
      {children}
      <PrizeFields {...props} />
      <Choice
        label={isTickets ? t.tickets : t.cards}
        value={draft.cards}
        onChange={(cards) => change({ cards })}
        hint={isTickets && t.strip}
        options={optionsWith(CARDS, draft.cards, String)}
      />
      <Calling {...props} />
      <HouseRules {...props} />
    </>
  );
}

function Calling({ draft: { cage, interval_ms }, change }: DraftProps) {
  const way = cage ? "cage" : interval_ms === null ? "hand" : "timer";
  return (
    <>
      <Choice
        label={t.calling}
        value={way}
        onChange={(way) =>
          change({ cage: way === "cage", interval_ms: way === "timer" ? DEFAULT_PACE_MS : null })
        }
        hint={t.ways[way].hint}
        options={(["hand", "timer", "cage"] as const).map((value) => ({
          value,
          label: t.ways[value].name,
        }))}
      />
      {interval_ms !== null && (
        <Choice
          label={t.pace}
          value={interval_ms}
          onChange={(interval_ms) => change({ interval_ms })}
          options={optionsWith(PACES_MS, interval_ms, (ms) => `${ms / 1000}`)}
        />
      )}
    </>
  );
}
