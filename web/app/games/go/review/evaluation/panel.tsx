import { useEffect, useRef } from "preact/hooks";
import type { GoEvaluationProgress } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import { ErrorMessage } from "../../../../ui/field";
import { attempt } from "../../../../ui/toast";
import { StoneIcon } from "../../board/stone";
import { MAX_ENGINE_SIZE } from "../../engines";
import { COLORS } from "../../rules/points";
import { t as go } from "../../text";
import { Estimate, Position } from "./estimate";
import { worstOf } from "./mistakes";
import type { EvaluatedMove, Results } from "./results";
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
function Mistakes({ results, mistakes }: { results: Results; mistakes: EvaluatedMove[] }) {
  const { study } = results;
  const show = (mistake: EvaluatedMove) => {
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
            const at = move.at ?? go.moves.pass;
            return (
              <Button
                key={node.id}
                size="small"
                aria-label={t.mistake(node.number, go.colors[color], at, loss.toFixed(1))}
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

export function Panel({ results, hasKataGo }: Props) {
  const { room, canLead } = results.study;
  const { evaluation: progress, size } = room.view.value;
  const mayAsk = hasKataGo && canLead && size <= MAX_ENGINE_SIZE;
  const panel = useRef<HTMLElement>(null);
  // A button goes once KataGo has done what it asked for, and the focus must not go with it.
  const hadFocus = panel.current?.contains(document.activeElement);
  useEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true });
  });
  if (!progress && !mayAsk) return canLead ? <p class="hint">{t.tooLarge}</p> : null;

  // Read here, so that this panel is drawn again, and keeps the focus, at each step.
  void results.study.node;
  const judged = results.game.flatMap((node) => results.judge(node) ?? []);
  const mistakes = COLORS.flatMap((color) => worstOf(judged, color));
  const isComplete = !!progress && progress.done === progress.total;
  const hasGraph = !!progress && (progress.running || judged.length > 0);
  const start = () => attempt(room.act({ kind: "evaluate" }), t.errors);
  return (
    <section ref={panel} tabIndex={-1} class="panel evaluation" aria-label={t.title}>
      {hasGraph && <ScoreGraph results={results} mistakes={mistakes} />}
      {progress?.running && <Progress {...progress} />}
      {progress?.stopped && <ErrorMessage>{t.stopped[progress.stopped]}</ErrorMessage>}
      {mayAsk && !progress?.running && !isComplete && (
        <Button variant="brass" onClick={start}>
          {hasGraph ? t.goOn : go.result.evaluate}
        </Button>
      )}
      {progress && <Position results={results} mayAsk={mayAsk} />}
      {mistakes.length > 0 && <Mistakes results={results} mistakes={mistakes} />}
      {isComplete && hasGraph && mistakes.length === 0 && <p class="hint">{t.noMistakes}</p>}
      {!progress && <Estimate results={results} mayAsk={mayAsk} />}
    </section>
  );
}
