import { useState } from "preact/hooks";
import type { GoRecordSummary } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import { Field } from "../../../../ui/field";
import { StoneIcon } from "../../board/stone";
import { COLORS } from "../../rules/points";
import { t as go } from "../../text";
import { joinFacts } from "../../text/result";
import { useFocusOnMount } from "../focus";
import { t } from "../text";

const PAGE = 50;
/** Up to this many games are taken in at a glance, with no search. */
const FEW = 8;

function details({ date, size, moves, result }: GoRecordSummary): string {
  const facts = [date, size && go.dimensions(size), t.collection.moves(moves), result];
  return joinFacts(facts);
}

type Props = {
  games: GoRecordSummary[];
  search: string;
  onSearch(typed: string): void;
  onPick(number: number): void;
};

export function Collection({ games, search, onSearch, onPick }: Props) {
  const [shown, setShown] = useState(PAGE);
  const title = useFocusOnMount<HTMLHeadingElement>();
  const wanted = search.toLowerCase().split(/\s+/);
  const found = games
    .map((game, index) => ({ game, number: index + 1 }))
    .filter(({ game: { names, date } }) => {
      const text = [names.black, names.white, date].join(" ").toLowerCase();
      return wanted.every((word) => text.includes(word));
    });
  return (
    <>
      <h3 ref={title} tabIndex={-1}>
        {t.collection.holds(games.length)}
      </h3>
      {games.length > FEW && (
        <Field label={t.collection.search} value={search} onChange={onSearch} />
      )}
      {found.length === 0 && <p class="muted">{t.collection.nothing}</p>}
      <ol class="study-games">
        {found.slice(0, shown).map(({ game, number }) => (
          <li key={number}>
            <button type="button" onClick={() => onPick(number)}>
              <small>{number}</small>
              <span class="study-names">
                {COLORS.map((color) => (
                  <span key={color}>
                    <StoneIcon color={color} /> <bdi>
                      {game.names[color] ?? go.colors[color]}
                    </bdi>{" "}
                  </span>
                ))}
              </span>
              <span class="hint">{details(game)}</span>
            </button>
          </li>
        ))}
      </ol>
      {found.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          {t.collection.more(found.length - shown)}
        </Button>
      )}
    </>
  );
}
