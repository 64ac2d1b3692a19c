import type { NimView } from "../../../protocol";
import { Gem } from "../board/gem";
import { type Analysis, analyze } from "../rules/analysis";
import { letterOf } from "../rules/position";
import { isForTwo } from "../rules/sides";
import { t } from "../text";

/** With more columns than this there is no room for stones, and bundles are shown by number. */
const MAX_DRAWN = 4;

function Bundle({ heap, size, wide }: { heap: number; size: number; wide: boolean }) {
  if (wide) return <span class={`nim-chip nim-gem-${heap}`}>{size}</span>;
  return (
    <span class="nim-bundle" role="img" aria-label={String(size)}>
      {Array.from({ length: size }, (_, i) => (
        <Gem key={i} heap={heap} plain />
      ))}
    </span>
  );
}

function Columns({
  view,
  heaps,
  analysis,
}: {
  view: NimView;
  heaps: number[];
  analysis: Analysis;
}) {
  const { sizes, rests, odd, group } = analysis;
  const wide = sizes.length > MAX_DRAWN;
  return (
    <table class="nim-columns nim-figure" data-wide={wide}>
      <thead>
        <tr>
          <th scope="col">{group ? t.why.rest : t.why.heap}</th>
          {sizes.map((size) => (
            <th key={size} scope="col" data-odd={!!(odd & size)}>
              {size}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rests.map((rest, heap) => (
          <tr key={heap}>
            <th scope="row">
              {letterOf(view, heap)} {group && <small>{heaps[heap]} → </small>}
              <b>{rest}</b>
            </th>
            {sizes.map((size) => (
              <td key={size} data-odd={!!(odd & size)}>
                {!!(rest & size) && <Bundle heap={heap} size={size} wide={wide} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.why.count}</th>
          {sizes.map((size) => (
            <td key={size} data-odd={!!(odd & size)}>
              <b>{rests.filter((rest) => rest & size).length}</b>
              {odd & size ? t.why.odd : t.why.even}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** Who is winning with these heaps, and why. `tried` says that they follow a move not yet made. */
export function verdict(view: NimView, heaps: number[], tried: boolean): string {
  const { moverWins } = analyze(view, heaps);
  const loses = isForTwo(view) ? t.two.triedLoses : t.why.triedLoses;
  if (tried) return moverWins ? loses : t.why.triedWins;
  if (!heaps.some(Boolean)) return t.rules[view.last_stone];
  return moverWins ? t.why.moverWins : t.why.moverLoses;
}

export function Explanation({
  view,
  heaps,
  tried,
}: {
  view: NimView;
  heaps: number[];
  tried: boolean;
}) {
  const analysis = analyze(view, heaps);
  const { group, ending, rests, odd } = analysis;
  const [size = 0, rest = 0] = [heaps[0], rests[0]];
  const loses = view.last_stone === "loses";
  const lone = heaps.length === 1;
  const state = odd ? t.why.unbalanced : t.why.balanced;
  const ones = rests.filter(Boolean).length;
  return (
    <div class="nim-why">
      {group && <p>{t.why.groups(group)}</p>}
      {lone && group && (
        <p class="nim-sum nim-figure">
          {size} = {Math.floor(size / group)} × {group} + <mark>{rest}</mark>
        </p>
      )}
      {lone ? (
        <p>{group ? t.why.leaveGroups(loses) : t.why.leaveLone(loses)}</p>
      ) : (
        <>
          <p>{group ? t.why.splitRests : t.why.split}</p>
          <Columns view={view} heaps={heaps} analysis={analysis} />
          <p>
            {ending === "here" ? t.why.ending(ones) : ending === "near" ? t.why.nearEnding : state}
          </p>
        </>
      )}
      <p class="nim-verdict">{verdict(view, heaps, tried)}</p>
      {loses && !lone && !ending && <p class="hint">{t.why.endingLater}</p>}
    </div>
  );
}
