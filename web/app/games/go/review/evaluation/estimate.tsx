import { Button, IconButton } from "../../../../ui/button";
import { Switch } from "../../../../ui/field";
import { attempt } from "../../../../ui/toast";
import { t as go } from "../../text";
import type { Results } from "./results";
import { t } from "./text";

type Props = { results: Results; mayAsk: boolean };

/** The estimate for the position on the board, or the way to get one. */
export function Estimate({ results, mayAsk }: Props) {
  const { study, playedNext } = results;
  const { node, room } = study;
  const here = results.of(node);
  if (!here) {
    const ask = async () => {
      const id = await study.idOf(node);
      results.showsTerritory.value = true;
      if (id !== null) await attempt(room.act({ kind: "evaluate_node", node: id }), t.errors);
    };
    const isWaiting = room.view.value.evaluation?.waiting.some((id) => id === node.id);
    if (!mayAsk) return <p class="hint">{t.noEstimate}</p>;
    return (
      <Button size="small" busy={isWaiting} onClick={ask}>
        {t.estimate}
      </Button>
    );
  }
  const [best] = here.best;
  const played = playedNext && playedNext.move.at !== best?.at && playedNext;
  return (
    <p class="evaluation-estimate">
      <strong>{t.lead(here.lead)}</strong> {best && t.best(best.at ?? go.moves.pass)}{" "}
      {played && t.played(played.move.at ?? go.moves.pass, played.loss.toFixed(1))}
    </p>
  );
}

/** The estimate between two steps, since on a phone the page's own are far from the board. */
export function Position(props: Props) {
  const { study, showsMoves, showsTerritory } = props.results;
  const step = (by: number) => () => study.goToDepth(study.node.depth + by);
  const switches = [
    [t.moves, showsMoves],
    [t.territory, showsTerritory],
  ] as const;
  return (
    <>
      <div class="evaluation-position">
        <IconButton icon="back" label={t.earlier} data-repeatable onClick={step(-1)} />
        <Estimate {...props} />
        <IconButton icon="forward" label={t.later} data-repeatable onClick={step(1)} />
      </div>
      <div class="evaluation-switches">
        {switches.map(([label, isShown]) => (
          <Switch
            key={label}
            label={label}
            value={isShown.value}
            onChange={(isOn) => {
              isShown.value = isOn;
            }}
          />
        ))}
      </div>
    </>
  );
}
