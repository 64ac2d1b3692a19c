import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { toast } from "../../../ui/toast";
import type { BingoRoom } from "../state";
import { t } from "./text";

/** Safari reads the file some time after the click. */
const KEEP_FILE_MS = 60_000;

export function Results({ room }: { room: BingoRoom }) {
  const download = async () => {
    const { answer, refused } = await room.ask({ kind: "results" });
    if (refused) toast(errorText(refused), "error");
    if (answer?.kind !== "results") return;
    const href = URL.createObjectURL(new Blob([answer.csv], { type: "text/csv;charset=utf-8" }));
    Object.assign(document.createElement("a"), {
      href,
      download: `bingo-${room.code}.csv`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  };
  return (
    <Button icon="download" onClick={download}>
      {t.results}
    </Button>
  );
}
