const GIRDLE = 23;
const TABLE = 13.5;
/** The light comes from the upper left, in radians from the top. */
const LIGHT = -0.7;

/** A brilliant seen from above: its outline, its flat top, and its facets grouped by shade. */
function cut(sides: number, turn: number) {
  const angle = (corner: number) => ((corner + turn) * 2 * Math.PI) / sides;
  const at = (radius: number, corner: number) =>
    `${(radius * Math.sin(angle(corner))).toFixed(1)} ${(-radius * Math.cos(angle(corner))).toFixed(1)}`;
  const corners = Array.from({ length: sides }, (_, i) => i);
  const shades = new Map<number, string>();
  const facet = (facing: number, lift: number, points: string[]) => {
    const shade = Math.round((Math.cos(angle(facing) - LIGHT) * 0.38 + lift) * 9) / 9;
    shades.set(shade, `${shades.get(shade) ?? ""}M${points.join(" ")}z`);
  };
  for (const i of corners) {
    facet(i + 0.5, -0.08, [at(GIRDLE, i), at(GIRDLE, i + 1), at(TABLE, i + 0.5)]);
    facet(i, 0.12, [at(GIRDLE, i), at(TABLE, i - 0.5), at(TABLE, i + 0.5)]);
  }
  return {
    outline: `M${corners.map((i) => at(GIRDLE, i)).join(" ")}z`,
    table: `M${corners.map((i) => at(TABLE, i + 0.5)).join(" ")}z`,
    glare: `M${corners
      .slice(sides / 2 - 1)
      .map((i) => at(TABLE, i + 0.5))
      .join(" ")}z`,
    shades: [...shades],
  };
}

/** Neighbouring heaps differ in cut as well as in colour. */
const cuts = [cut(8, 0.5), cut(6, 0), cut(10, 0)] as const;

/**
 * `plain` leaves out the facets that would be lost on a small stone, of which there are hundreds.
 */
export function Gem({ heap, plain }: { heap: number; plain?: boolean }) {
  const { outline, table, glare, shades } = cuts[heap % cuts.length] ?? cuts[0];
  if (plain) {
    return (
      <svg class={`nim-gem nim-gem-${heap}`} viewBox="-25 -25 50 50" aria-hidden="true">
        <path d={outline} fill="currentColor" stroke="#0005" stroke-width="2" />
        <path d={table} fill="#fff3" />
        <path d={glare} fill="#fff5" />
      </svg>
    );
  }
  return (
    <svg class={`nim-gem nim-gem-${heap}`} viewBox="-25 -25 50 50" aria-hidden="true">
      <path d={outline} fill="#000" opacity="0.35" transform="translate(0.8 2.2)" />
      <path d={outline} fill="currentColor" />
      {shades.map(([shade, facets]) => (
        <path key={shade} d={facets} fill={shade > 0 ? "#fff" : "#000"} opacity={Math.abs(shade)} />
      ))}
      <path d={table} fill="#fff" opacity="0.12" />
      <path d={glare} fill="#fff" opacity="0.14" />
      <path
        class="nim-glint"
        d="m-9-15 1.2 4.8L-3-9l-4.8 1.2L-9-3l-1.2-4.8L-15-9l4.8-1.2z"
        fill="#fff"
      />
    </svg>
  );
}
