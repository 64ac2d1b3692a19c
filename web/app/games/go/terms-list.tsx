import type { ColorChoice, GoView } from "../../protocol";
import { StoneIcon } from "./board/stone";
import { compensation, hasGivenStart } from "./terms";
import { words } from "./text";

/** A game's board, rules and clock. `color` is the reader's, if they have one. */
export function TermsList({ view, color }: { view: GoView; color: ColorChoice | null }) {
  const { handicap, clock } = view;
  const given = hasGivenStart(view);
  return (
    <dl class="go-terms">
      <dt>{words.setup.board}</dt>
      <dd>{words.dimensions(view.size)}</dd>
      <dt>{words.setup.rules}</dt>
      <dd>{words.rules[view.rules]}</dd>
      {given && (
        <>
          <dt>{words.lobby.start}</dt>
          <dd>{words.lobby.given(view.given_moves)}</dd>
        </>
      )}
      {handicap > 0 && (
        <>
          <dt>{words.handicap.title}</dt>
          <dd>
            {words.handicap.stones(handicap)}
            {handicap > 1 && (
              <small>
                {!given && words.handicap.placementWhy[view.placement]}{" "}
                {words.handicap.compensation(compensation(view.rules, handicap))}
              </small>
            )}
          </dd>
        </>
      )}
      {view.computer && (
        <>
          <dt>{words.computer.name}</dt>
          <dd>{words.computer.level(view.computer.level)}</dd>
        </>
      )}
      <dt>{words.setup.komi}</dt>
      <dd>{view.komi}</dd>
      <dt>{words.clock.title}</dt>
      <dd>
        {words.clock.name(clock)}
        {clock && <small>{words.clock.inWords(clock)}</small>}
      </dd>
      {view.no_analysis && (
        <>
          <dt>{words.setup.analysis}</dt>
          <dd>{words.setup.analysisChoices.forbidden}</dd>
        </>
      )}
      {color && (
        <>
          <dt>{words.lobby.youPlay}</dt>
          <dd>
            <StoneIcon color={color} />{" "}
            {color === "random" ? words.lobby.drawn : words.colors[color]}
          </dd>
        </>
      )}
    </dl>
  );
}
