import type { BingoView } from "../../../protocol";
import { Panel } from "../../../ui/panel";
import { PrizePicture, rewardText, wildText } from "../patterns/pattern";
import { t } from "../text";
import { patternName } from "./wins";

export function Prizes({ view }: { view: BingoView }) {
  return (
    <ol class="bingo-prizes">
      {view.prizes.map(rewardText).map((label, prize) => (
        <li
          key={prize}
          aria-current={
            view.phase === "calling" && (prize === view.prize || view.open_prizes.includes(prize))
          }
        >
          <PrizePicture view={view} prize={prize} />
          <span>
            <b>{patternName(view, prize)}</b> {label && <bdi>{label}</bdi>}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** The round's prizes, and those of its rules that a guest would not expect. */
export function HouseRules({ view }: { view: BingoView }) {
  const rules = [
    view.caller === "none" && t.rules.noCaller,
    view.has_clues && t.rules.clues,
    view.prize_order === "any" && t.rules.anyOrder,
    view.tie_ms > 0 && t.rules.tie(view.tie_ms / 1000),
    view.winners_per_prize > 1 && t.rules.winners(view.winners_per_prize),
    view.needs_latest_ball && t.rules.latest,
    view.false_claim_ms > 0 && t.rules.wait(view.false_claim_ms / 1000),
    view.skipped.length > 0 && t.rules.skipped,
    view.wild !== null && t.rules.wild(wildText(view)),
  ].filter((rule) => rule !== false);
  return (
    <Panel title={t.rules.title}>
      <Prizes view={view} />
      {rules.map((rule) => (
        <p key={rule} class="hint">
          {rule}
        </p>
      ))}
    </Panel>
  );
}
