import { useEffect, useState } from "preact/hooks";
import { errorText } from "../../../text";
import type { BingoRoom } from "../state";
import { loadPicture } from "./picture-store";
import { t } from "./text";

/** Sends the room the pictures that its games name, one after another, and says how far it is. */
export function MissingPictures({ room }: { room: BingoRoom }) {
  const missing = room.you.value.desk?.missing_pictures ?? [];
  // Why each picture that could not be sent was not.
  const [faults, setFaults] = useState<Record<string, string>>({});
  const next = missing.find((id) => !faults[id]);
  useEffect(() => {
    if (!next) return;
    void loadPicture(next).then(async (picture) => {
      const refused = picture && (await room.act({ kind: "add_picture", picture }));
      const fault = refused ? errorText(refused) : picture ? null : t.pictures.elsewhere;
      if (fault) setFaults((before) => ({ ...before, [next]: fault }));
    });
  }, [room, next]);
  if (missing.length === 0) return null;
  return (
    <p class="panel desk-reminder" role="status">
      {next
        ? t.pictures.sending(missing.length)
        : `${t.pictures.missing(missing.length)} ${faults[missing[0] ?? ""]}`}
    </p>
  );
}
