import { useEffect, useState } from "preact/hooks";
import type { Refused } from "../../../net/connection";
import { connection } from "../../../shell/connection";
import { hasToken } from "../../../shell/identity-cookie";
import { playerName } from "../../../shell/player-name";
import { Link } from "../../../shell/router";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { ErrorMessage } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import type { SetupProps } from "../../game";
import { STEPS, stepTitle } from "../rules/challenges";
import { t } from "../text";

function usePassed(): number[] {
  const [passed, setPassed] = useState<number[]>([]);
  useEffect(() => {
    if (!hasToken()) return;
    void connection.request({ type: "ask", question: { kind: "my_record" } }).then((reply) => {
      if (reply.type !== "answer" || reply.answer.kind !== "my_record") return;
      setPassed(reply.answer.nim_challenges ?? []);
    });
  }, []);
  return passed;
}

/** No step is locked, so that someone who knows the start can skip it. */
export function Ladder({ create }: SetupProps) {
  const passed = usePassed();
  const next = STEPS.find((step) => !passed.includes(step));
  const [refused, setRefused] = useState<Refused | null>(null);
  const [starting, setStarting] = useState<number | null>(null);
  const start = async (challenge: number) => {
    if (starting) return;
    setStarting(challenge);
    setRefused(await create(playerName.peek() || t.anonymous, { kind: "nim", challenge }));
    setStarting(null);
  };
  return (
    <div class="stack">
      <div class="panel-head">
        <h2>{t.ladder.title}</h2>
        <span class="badge">{t.ladder.progress(passed.length, STEPS.length)}</span>
      </div>
      <p class="muted">{t.ladder.why}</p>
      {refused && <ErrorMessage>{errorText(refused, t.errors)}</ErrorMessage>}
      <ol class="nim-ladder">
        {STEPS.map((step) => (
          <li key={step}>
            <Button
              variant={step === next ? "primary" : undefined}
              busy={starting === step}
              onClick={() => start(step)}
            >
              <b>{step}</b> <span>{stepTitle(step)}</span>
              {passed.includes(step) && (
                <>
                  <Icon name="check" />
                  <span class="visually-hidden">{t.ladder.done}</span>
                </>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <Link to="new/nim" class="button quiet">
        {t.ladder.other}
      </Link>
    </div>
  );
}
