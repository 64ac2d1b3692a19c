import { joinParts } from "../../../text";
import { Select, Switch } from "../../../ui/field";
import { optionsWith } from "../host/fields/options";
import { type Draft, type DraftProps, grid, hasCenter, hasEarlyFive, idleColumns } from "./draft";
import { t } from "./text";

const TIES_MS = [0, 3_000, 5_000, 10_000, 20_000];
const WINNERS = [1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100];
const WILDS = [null, "last_digit", "odd_or_even", "odd", "even"] as const;
const CALLED_RULES = ["auto_mark", "late_cards_win", "needs_latest_ball"] as const;
const WAITS_MS = [0, 5_000, 10_000, 30_000, 60_000];

const hasColumns = ({ variant }: Draft) => variant === "75" || variant === "80";

function idleNames(draft: Draft): string[] {
  const span = Number(draft.variant) / grid(draft).columns;
  return idleColumns(draft).map((column) => {
    const range = `${column * span + 1}–${(column + 1) * span}`;
    return draft.variant === "75" ? `${"BINGO"[column]} (${range})` : range;
  });
}

/** What differs from the usual, so that nothing surprising hides in the closed section. */
function summary(draft: Draft): string {
  const { rules } = t;
  const { brief } = rules;
  const unusual = [
    draft.tie_ms > 0 && brief.tie,
    draft.winners_per_prize > 1 && brief.winners(draft.winners_per_prize),
    draft.false_claim_ms > 0 && brief.wait,
    draft.auto_mark && brief.auto,
    draft.late_cards_win && brief.late,
    draft.needs_latest_ball && brief.latest,
    hasCenter(draft) && !draft.free_center && brief.noCenter,
    hasColumns(draft) && draft.skip_columns && brief.skip,
    draft.variant !== "words" && !hasEarlyFive(draft) && draft.wild && rules.wild,
  ];
  return joinParts(...unusual) || brief.usual;
}

export function HouseRules({ draft, change }: DraftProps) {
  const { rules } = t;
  return (
    <details class="bingo-house-rules">
      <summary>
        <strong>{rules.title}</strong> <span class="hint">{summary(draft)}</span>
      </summary>
      <div class="stack">
        <Select
          label={rules.tie}
          value={draft.tie_ms}
          onChange={(tie_ms) => change({ tie_ms })}
          options={optionsWith(TIES_MS, draft.tie_ms, (ms) => rules.tieOption(ms / 1000))}
        />
        <Select
          label={rules.winners}
          value={draft.winners_per_prize}
          onChange={(winners_per_prize) => change({ winners_per_prize })}
          options={optionsWith(WINNERS, draft.winners_per_prize, rules.winnersOption)}
        />
        <Select
          label={rules.wait}
          value={draft.false_claim_ms}
          onChange={(false_claim_ms) => change({ false_claim_ms })}
          options={optionsWith(WAITS_MS, draft.false_claim_ms, (ms) => rules.waitOption(ms / 1000))}
        />
        {draft.variant !== "words" && !hasEarlyFive(draft) && (
          <Select
            label={rules.wild}
            hint={draft.wild && rules.wildHint}
            value={draft.wild ?? null}
            onChange={(wild) => change({ wild })}
            options={WILDS.map((value) => ({ value, label: rules.wilds[value ?? "none"] }))}
          />
        )}
        {CALLED_RULES.filter(() => draft.caller !== "none").map((rule) => (
          <Switch
            key={rule}
            {...rules[rule]}
            value={draft[rule]}
            onChange={(on) => change({ [rule]: on })}
          />
        ))}
        {draft.prizes.length > 1 && (
          <Switch
            label={rules.anyOrder}
            value={draft.prize_order === "any"}
            onChange={(on) => change({ prize_order: on ? "any" : "listed" })}
          />
        )}
        {hasCenter(draft) && (
          <Switch
            {...rules.free_center}
            value={draft.free_center}
            onChange={(free_center) => change({ free_center })}
          />
        )}
        {hasColumns(draft) && (
          <Switch
            label={rules.skip}
            hint={rules.skipHint(idleNames(draft))}
            value={draft.skip_columns}
            onChange={(skip_columns) => change({ skip_columns })}
          />
        )}
      </div>
    </details>
  );
}
