import type { GoEvaluationProgress } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import { Switch } from "../../../../ui/field";
import { attempt } from "../../../../ui/toast";
import { StoneIcon } from "../../board/stone";
import { COLORS } from "../../points";
import { MAX_ENGINE_SIZE } from "../../programs";
import { words } from "../../text";
import { worstOf } from "./mistakes";
import type { Judged, Results } from "./results";
import { ScoreGraph } from "./score-graph";
import { t } from "./text";

/** `hasKataGo` is false on a server that has only the results of an earlier one. */
type Props = { results: Results; hasKataGo: boolean };

function Progress({ done, total }: GoEvaluationProgress) {
  return (
    <label class="evaluation-progress hint">
      {t.progress(done, total)}
      <progress value={done} max={total} />
    </label>
  );
}

/** Each leads to the position before the mistake, where the board shows what was better. */
function Mistakes({ results, mistakes }: { results: Results; mistakes: Judged[] }) {
  const { study } = results;
  const show = (mistake: Judged) => {
    results.showsMoves.value = true;
    study.go(mistake.from);
  };
  return (
    <fieldset class="evaluation-mistakes">
      <legend class="hint">{t.worst}</legend>
      {COLORS.map((color) => (
        <div key={color}>
          {worstOf(mistakes, color).map((mistake) => {
            const { node, from, move, loss } = mistake;
            const at = move.at ?? words.moves.pass;
            return (
              <Button
                key={node.id}
                size="small"
                aria-label={t.mistake(node.number, words.colors[color], at, loss.toFixed(1))}
                aria-current={from === study.node}
                onClick={() => show(mistake)}
              >
                <StoneIcon color={color} /> {node.number} {at} <b>−{Math.round(loss)}</b>
              </Button>
            );
          })}
        </div>
      ))}
    </fieldset>
  );
}

/** The estimate for the position on the board, or the way to get one. */
function Estimate({ results, mayAsk }: { results: Results; mayAsk: boolean }) {
  const { study, playedNext, showsMoves, showsTerritory } = results;
  const { node, room } = study;
  const here = results.of(node);
  if (!here) {
    const ask = async () => {
      const id = await study.idOf(node);
      showsTerritory.value = true;
      if (id !== null) await attempt(room.act({ kind: "evaluate_node", node: id }), t.errors);
    };
    const isWaiting = room.view.value.evaluation?.waiting.some((id) => id === node.id);
    return mayAsk ? (
      <Button size="small" busy={isWaiting} onClick={ask}>
        {t.estimate}
      </Button>
    ) : null;
  }
  const [best] = here.best;
  const played = playedNext && playedNext.move.at !== best?.at && playedNext;
  return (
    <>
      <p class="evaluation-estimate">
        <strong>{t.lead(here.lead)}</strong> {best && t.best(best.at ?? words.moves.pass)}{" "}
        {played && t.played(played.move.at ?? words.moves.pass, played.loss.toFixed(1))}
      </p>
      <div class="evaluation-switches">
        <Switch
          label={t.moves}
          value={showsMoves.value}
          onChange={(isOn) => {
            showsMoves.value = isOn;
          }}
        />
        <Switch
          label={t.territory}
          value={showsTerritory.value}
          onChange={(isOn) => {
            showsTerritory.value = isOn;
          }}
        />
      </div>
    </>
  );
}

export function Panel({ results, hasKataGo }: Props) {
  const { room, canLead } = results.study;
  const { evaluation: progress, size } = room.view.value;
  const mayAsk = hasKataGo && canLead && size <= MAX_ENGINE_SIZE;
  if (!progress && !mayAsk) return canLead ? <p class="hint">{t.tooLarge}</p> : null;

  const judged = results.game.flatMap((node) => results.judge(node) ?? []);
  const mistakes = COLORS.flatMap((color) => worstOf(judged, color));
  const isComplete = !!progress && progress.done === progress.total;
  const hasGraph = !!progress && (progress.running || judged.length > 0);
  const start = () => attempt(room.act({ kind: "evaluate" }), t.errors);
  return (
    <section class="panel evaluation" aria-label={t.title}>
      {hasGraph && <ScoreGraph results={results} mistakes={mistakes} />}
      {progress?.running && <Progress {...progress} />}
      {progress?.stopped && (
        <p class="error" role="alert">
          {t.stopped[progress.stopped]}
        </p>
      )}
      {mayAsk && !progress?.running && !isComplete && (
        <Button variant="brass" onClick={start}>
          {hasGraph ? t.goOn : words.result.evaluate}
        </Button>
      )}
      {mistakes.length > 0 && <Mistakes results={results} mistakes={mistakes} />}
      {isComplete && hasGraph && mistakes.length === 0 && <p class="hint">{t.noMistakes}</p>}
      <Estimate results={results} mayAsk={mayAsk} />
    </section>
  );
}
