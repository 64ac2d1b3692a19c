import { isoDate } from "../../../../text";
import { useDraft } from "../../../../ui/draft";
import { Field } from "../../../../ui/field";
import type { BingoRoom } from "../../state";
import { t } from "../text";

/** The date to print, in words, and the field that sets it. It is today's until then. */
export function usePrintedDate(room: BingoRoom) {
  const [day, setDay] = useDraft(`bingo.date.${room.code}`, isoDate(new Date()));
  const noon = new Date(`${day}T12:00`);
  return {
    date: Number.isNaN(noon.getTime()) ? "" : t.date.words(noon),
    dateField: (
      <Field type="date" label={t.date.label} hint={t.date.hint} value={day} onChange={setDay} />
    ),
  };
}
