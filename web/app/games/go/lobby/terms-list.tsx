import type { ColorChoice, GoView } from "../../../protocol";
import { StoneIcon } from "../board/stone";
import { compensation, hasGivenStart } from "../rules/terms";
import { t } from "../text";

/** A game's board, rules and clock. `color` is the reader's, if they have one. */
export function TermsList({ view, color }: { view: GoView; color: ColorChoice | null }) {
  const { handicap, clock } = view;
  const given = hasGivenStart(view);
  return (
    <dl class="go-terms">
      <dt>{t.setup.board}</dt>
      <dd>{t.dimensions(view.size)}</dd>
      <dt>{t.setup.rules}</dt>
      <dd>{t.rules[view.rules]}</dd>
      {given && (
        <>
          <dt>{t.lobby.start}</dt>
          <dd>{t.lobby.given(view.given_moves)}</dd>
        </>
      )}
      {handicap > 0 && (
        <>
          <dt>{t.handicap.title}</dt>
          <dd>
            {t.handicap.stones(handicap)}
            {handicap > 1 && (
              <small>
                {!given && t.handicap.placementWhy[view.placement]}{" "}
                {t.handicap.compensation(compensation(view.rules, handicap))}
              </small>
            )}
          </dd>
        </>
      )}
      {view.computer && (
        <>
          <dt>{t.computer.name}</dt>
          <dd>{t.computer.level(view.computer.level)}</dd>
        </>
      )}
      <dt>{t.setup.komi}</dt>
      <dd>{view.komi}</dd>
      <dt>{t.clock.title}</dt>
      <dd>
        {t.clock.name(clock)}
        {clock && <small>{t.clock.inWords(clock)}</small>}
      </dd>
      {view.no_analysis && (
        <>
          <dt>{t.setup.analysis}</dt>
          <dd>{t.setup.analysisChoices.forbidden}</dd>
        </>
      )}
      {color && (
        <>
          <dt>{t.lobby.youPlay}</dt>
          <dd>
            <StoneIcon color={color} /> {color === "random" ? t.lobby.drawn : t.colors[color]}
          </dd>
        </>
      )}
    </dl>
  );
}
