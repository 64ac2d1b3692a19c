import { Button } from "../../../../ui/button";
import { writeRuns } from "../../paper/runs";
import { t } from "../text";
import { type CardKind, difference, type Printed } from "./index";

/** More changed words than this are counted, not named. */
const MAX_NAMED = 3;

function someOf(words: string[], without: string[]): string[] {
  const only = words.filter((word) => !without.includes(word));
  const named = only.slice(0, MAX_NAMED).map(t.printed.quoted);
  return only.length > MAX_NAMED ? [...named, t.printed.more(only.length - MAX_NAMED)] : named;
}

/** A sentence on why these cards cannot play in the wanted game, or null if they can. */
export function whyUnfit({ kind }: Printed, wanted: CardKind): string | null {
  const { why } = t.printed;
  switch (difference(kind, wanted)) {
    case "variant":
      return why.variant(t.games[kind.variant].name);
    case "rows":
      return why.rows(kind.rows);
    case "free":
      return kind.free ? why.free : why.notFree;
    case "words":
      return why.words(someOf(wanted.words, kind.words), someOf(kind.words, wanted.words));
    default:
      return null;
  }
}

/** Printed cards of the chosen game that its settings rule out, and a way to have them play. */
export function PrintedNotes(props: {
  printed: Printed[];
  wanted: CardKind;
  onMatch(kind: CardKind): void;
}) {
  const { printed, wanted, onMatch } = props;
  const notes = printed.map((cards) => {
    const why = cards.kind.variant === wanted.variant && whyUnfit(cards, wanted);
    if (!why) return null;
    const numbers = writeRuns(cards.runs);
    return (
      <div key={numbers} class="field">
        <p class="desk-verdict">
          {t.printed.unfit(numbers)} {why}
        </p>
        <Button size="small" icon="undo" onClick={() => onMatch(cards.kind)}>
          {t.printed.match(numbers)}
        </Button>
      </div>
    );
  });
  return <>{notes}</>;
}
