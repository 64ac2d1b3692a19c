import type { EvaluatedMove, Results } from "./results";
import { t } from "./text";

/** The graph shows at least this many points each way, so that a close game looks close. */
const MIN_RANGE = 10;

type Props = { results: Results; mistakes: EvaluatedMove[] };

/** Black's lead through the game. An unseen slider serves the keyboard and screen readers. */
export function ScoreGraph({ results, mistakes }: Props) {
  const { game, study } = results;
  const last = Math.max(1, game.length - 1);
  const leads = game.flatMap((node) => results.of(node) ?? []);
  const range = Math.ceil(Math.max(MIN_RANGE, ...leads.map(({ lead }) => Math.abs(lead))));
  const x = (id: number | null) => (100 * (id ?? 0)) / last;
  const y = (lead: number) => 50 - (46 * lead) / range;
  // The results of single nodes further on would be joined by a line that means nothing.
  const line = leads.filter(({ node }, index) => node === index);
  const points = line.map(({ node, lead }) => `${x(node)},${y(lead)}`).join(" ");
  const place = study.branchPoint;
  const here = results.of(place);
  const go = (index: number) => {
    const node = game[Math.round(index)];
    if (node && node !== study.node) study.go(node);
  };
  const point = ({ clientX }: MouseEvent, area: Element) => {
    const { left, width } = area.getBoundingClientRect();
    go((last * (clientX - left)) / width);
  };
  return (
    <div class="score-graph" data-repeatable>
      <svg
        onClick={(event) => point(event, event.currentTarget)}
        onPointerMove={(event) => event.buttons > 0 && point(event, event.currentTarget)}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polygon points={`0,100 ${points} ${x(line.length - 1)},100`} data-color="black" />
        <polygon points={`0,0 ${points} ${x(line.length - 1)},0`} data-color="white" />
        <path class="score-even" d="M0 50H100" />
        <path class="score-place" d={`M${x(place.id)} 0V100`} />
        {mistakes.map(({ node }) => (
          <path
            key={node.id}
            class="score-mistake"
            d={`M${x(node.id)} ${y(results.of(node)?.lead ?? 0)}h0`}
          />
        ))}
      </svg>
      <span class="score-range" aria-hidden="true">
        ±{range}
      </span>
      <input
        type="range"
        min={0}
        max={last}
        value={place.id ?? 0}
        aria-label={t.graph}
        aria-valuetext={[t.move(place.number), here && t.lead(here.lead)]
          .filter(Boolean)
          .join(", ")}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        // The page's own keys would step along a variation, and not along the game.
        onKeyDown={(event) => event.stopPropagation()}
      />
    </div>
  );
}
