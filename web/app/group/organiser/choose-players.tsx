import type { Participant } from "../../protocol";
import { isolated } from "../../text";
import { Button } from "../../ui/button";
import { t } from "./text";

interface Props {
  people: Participant[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

const labelOf = ({ name, attendance }: Participant) =>
  attendance === "here" ? isolated(name) : t.start.marked(isolated(name), t.attendance[attendance]);

/** Who is to be paired by the server. */
export function Attendees({ people, chosen, onChange }: Props) {
  const toggle = (player: string) =>
    onChange(chosen.includes(player) ? chosen.filter((it) => it !== player) : [...chosen, player]);
  return (
    <details class="group-choose">
      <summary>{t.start.attendees(chosen.length, people.length)}</summary>
      <div class="row" data-repeatable>
        {people.map((person) => (
          <Button
            key={person.player}
            size="small"
            icon={chosen.includes(person.player) ? "check" : "plus"}
            aria-pressed={chosen.includes(person.player)}
            onClick={() => toggle(person.player)}
          >
            {labelOf(person)}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** Pairs made by pressing names, two by two. A name keeps its place, and so does the focus. */
export function PairsByHand({ people, chosen, onChange }: Props) {
  const nameOf = (player: string | undefined) =>
    people.find((person) => person.player === player)?.name;
  const pairs = chosen.flatMap((first, at) => (at % 2 ? [] : [[first, chosen[at + 1]]]));
  const toggle = (player: string) => {
    const pair = pairs.find((it) => it.includes(player));
    onChange(pair ? chosen.filter((it) => !pair.includes(it)) : [...chosen, player]);
  };
  return (
    <fieldset class="field group-choose">
      <legend>{t.start.pairs}</legend>
      <p class="hint">{t.start.pairsHint}</p>
      <div class="row">
        {people.map((person) => (
          <Button
            key={person.player}
            size="small"
            aria-pressed={chosen.includes(person.player)}
            onClick={() => toggle(person.player)}
          >
            {labelOf(person)}
          </Button>
        ))}
      </div>
      <ol aria-live="polite">
        {pairs.map(([first, second]) => (
          <li key={first}>
            <bdi>{nameOf(first)}</bdi> – <bdi>{nameOf(second) ?? t.start.bye}</bdi>
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
