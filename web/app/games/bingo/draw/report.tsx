import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../../../browser/download";
import type { Proof } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import type { BingoRoom } from "../state";
import { checkProof } from "./check";
import { type ObservedRound, observedRound } from "./observed";
import { t } from "./text";

function Findings({ proof, seen }: { proof: Proof; seen: ObservedRound | undefined }) {
  const won = new Set(proof.winners.map(({ card }) => card));
  return (
    <>
      <h3>{t.shows}</h3>
      <ul>
        <li>{t.order(proof.calls.length)}</li>
        <li>{t.sealed(proof.cards.length)}</li>
        {won.size > 0 && <li>{t.winners}</li>}
        {seen?.early && <li>{t.observed}</li>}
        {seen && seen.cards.size > 0 && <li>{t.own(seen.cards.size)}</li>}
        {proof.late_cards.length === 0 && <li>{t.noneLate}</li>}
      </ul>
      {proof.late_cards.length > 0 && (
        <>
          <h3>{t.late}</h3>
          <p>{t.lateWhy}</p>
          <ul>
            {proof.late_cards.map(({ serial, paper, calls }) => (
              <li key={serial}>
                {t.lateCard(serial, paper, calls)} {won.has(serial) && <b>{t.lateWon}</b>}
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>{t.showsNot}</h3>
      <ul>
        {!seen?.early && <li>{t.unobserved}</li>}
        {proof.phrase === "" && <li>{t.noPhrase}</li>}
        <li>{t.alone}</li>
        <li>{t.people}</li>
      </ul>
      <details>
        <summary>{t.hashes}</summary>
        <dl class="bingo-facts">
          {(["commitment", "secret", "seal", "receipt"] as const).map((hash) => (
            <Fragment key={hash}>
              <dt>{t[hash]}</dt>
              <dd>
                <code>{proof[hash]}</code>
              </dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </>
  );
}

interface Props {
  room: BingoRoom;
  round: number;
  proof: Proof;
  onClose(): void;
}

/** Checks a proof here in the page, and says in plain words what came of it. */
export function Report({ room, round, proof, onClose }: Props) {
  const seen = useMemo(() => observedRound(room, round), [room, round]);
  const fault = useMemo(() => checkProof(proof, round, seen), [proof, round, seen]);
  const file = `bingo-${room.code}-round-${round}.json`;
  return (
    <Dialog title={t.title(round)} onClose={onClose}>
      <div class="bingo-report">
        <p class="bingo-verdict" role="status" data-failed={fault ? true : undefined}>
          <Icon name={fault ? "close" : "check"} /> {fault ? t.fails : t.holds}
        </p>
        {fault ? (
          <p>
            {"number" in fault ? t.faultsAt[fault.in](fault.number) : t.faults[fault.in]}{" "}
            {t.failsWhat}
          </p>
        ) : (
          <Findings proof={proof} seen={seen} />
        )}
        <Button
          icon="download"
          onClick={() => download(file, "application/json", JSON.stringify(proof))}
        >
          {t.save}
        </Button>
        <p class="hint">
          {t.offline} <code>parlor verify {file}</code>
        </p>
      </div>
    </Dialog>
  );
}
