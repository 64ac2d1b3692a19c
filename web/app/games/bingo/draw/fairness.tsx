import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { Panel } from "../../../ui/panel";
import { toast } from "../../../ui/toast";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { observedRound } from "./observed";

/** Enough of a hash for people to compare by eye. */
export const fingerprint = (digest: string) => digest.slice(0, 16).replace(/.{4}(?!$)/g, "$& ");

/** What the server has committed to, and the check of the latest round that is over. */
export function Fairness({ room }: { room: BingoRoom }) {
  const { draw, phase, round, earlier_rounds, programme, caller } = room.view.value;
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState<ComponentChild>(null);
  const over = phase === "finished" ? round : round - 1;
  const checkable = over === round ? draw !== null : over > 0 && !observedRound(room, over)?.cage;
  // With earlier nights or a programme, the page numbers rounds differently from the proof.
  const isNumbered = earlier_rounds === 0 && programme.length === 0;

  const check = async () => {
    setBusy(true);
    const [checker, { answer, refused }] = await Promise.all([
      import("./report").catch(() => null),
      room.ask({ kind: "proof", round: over }),
    ]);
    setBusy(false);
    if (refused) toast(errorText(refused), "error");
    else if (!checker) toast(t.draw.unloadable, "error");
    else if (answer?.kind === "proof") {
      const close = () => setReport(null);
      setReport(<checker.Report room={room} round={over} proof={answer.proof} onClose={close} />);
    }
  };

  if (caller === "none") return null;
  return (
    <Panel title={t.draw.title} class="bingo-fairness">
      {!draw && <p class="hint">{t.draw.cage}</p>}
      {draw && phase !== "finished" && <p class="hint">{t.draw.promise}</p>}
      {draw && (
        <dl class="bingo-facts">
          <dt>{t.draw.commitment}</dt>
          <dd>
            <code title={draw.commitment}>{fingerprint(draw.commitment)}</code>
          </dd>
          {draw.seal && (
            <>
              <dt>{t.draw.seal}</dt>
              <dd>
                <code title={draw.seal}>{fingerprint(draw.seal)}</code>
              </dd>
            </>
          )}
          {draw.phrase !== null && (
            <>
              <dt>{t.draw.phrase}</dt>
              <dd>{draw.phrase ? <q dir="auto">{draw.phrase}</q> : t.draw.noPhrase}</dd>
            </>
          )}
        </dl>
      )}
      {checkable && (
        <Button icon="check" busy={busy} onClick={check}>
          {over === round ? t.draw.check : isNumbered ? t.draw.checkRound(over) : t.draw.checkLast}
        </Button>
      )}
      {report}
    </Panel>
  );
}
