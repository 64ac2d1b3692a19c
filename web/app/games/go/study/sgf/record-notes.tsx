import type { GoRecordNote } from "../../../../protocol";
import { isolated } from "../../../../text";
import { Icon } from "../../../../ui/icon";
import { t as go } from "../../text";
import { t } from "../text";

function inWords(note: GoRecordNote): string {
  switch (note.kind) {
    case "cut_short":
      return t.notes.cutShort;
    case "nearest_rules":
      return t.notes.nearestRules(go.rules[note.rules], isolated(note.written));
    case "unknown_rules":
      return t.notes.unknownRules(isolated(note.written));
    case "rules_from_komi":
      return t.notes.rulesFromKomi(go.rules[note.rules]);
    case "assumed_komi":
      return t.notes.assumedKomi(note.komi, isolated(note.written));
    case "handicap_from_moves":
      return t.notes.handicapFromMoves(note.stones);
    case "handicap_placed":
      return t.notes.handicapPlaced(note.points);
    default:
      return t.notes.other;
  }
}

/** What the server assumed in reading a record. Most records have nothing to show here. */
export function RecordNotes({ notes = [] }: { notes?: GoRecordNote[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="study-notes" role="note" aria-label={t.notes.label}>
      <Icon name="info" />
      <div>
        {notes.map((note) => (
          <p key={note.kind}>{inWords(note)}</p>
        ))}
      </div>
    </div>
  );
}
