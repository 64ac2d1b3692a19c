import { useState } from "preact/hooks";
import type { Refused } from "../../../net/connection";
import { playerName } from "../../../shell/player-name";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { ErrorMessage } from "../../../ui/field";
import type { WholeGame } from "./sgf/sgf-file";
import { t } from "./text";

/** By default the server closes a socket that sends a longer `create`. */
const MAX_BYTES = 2_000_000;

export type OnStudy = (name: string, sgf: string) => Promise<Refused | null>;

/** Makes a room in which the record is kept, with its variations. */
export function StudyButton({ whole, onStudy }: { whole: WholeGame; onStudy: OnStudy }) {
  const [problem, setProblem] = useState<string | null>(null);
  const { sgf, whyNoStudy } = whole;
  const study = async () => {
    if (!sgf || new Blob([JSON.stringify(sgf)]).size > MAX_BYTES) {
      return setProblem(whyNoStudy ?? t.record.tooLarge);
    }
    const refused = await onStudy(playerName.peek() || t.record.studier, sgf);
    setProblem(refused && errorText(refused));
  };
  return (
    <>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      <Button variant="brass" onClick={study}>
        {t.record.study}
      </Button>
    </>
  );
}
