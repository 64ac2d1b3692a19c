import type { Color } from "../../../protocol";
import type { Coords } from "../rules/points";

const RADIUS = 0.482;

const shellLines = [-0.33, -0.24, -0.16, -0.07, 0.01, 0.1, 0.2, 0.31]
  .map((y) => {
    const half = Math.sqrt(0.45 ** 2 - y ** 2);
    return `M${-half} ${y}Q0 ${y - 0.11} ${half} ${y}`;
  })
  .join("");

/** The paints and shapes that a board's stones share. `id` keeps two boards on a page apart. */
export function StoneShapes({ id }: { id: string }) {
  return (
    <defs>
      <radialGradient id={`${id}-slate`} cx="0.36" cy="0.3" r="0.72">
        <stop offset="0" stop-color="#686c72" />
        <stop offset="0.3" stop-color="#33363a" />
        <stop offset="0.75" stop-color="#16171a" />
        <stop offset="1" stop-color="#0a0a0c" />
      </radialGradient>
      <radialGradient id={`${id}-shell`} cx="0.38" cy="0.32" r="0.78">
        <stop offset="0" stop-color="#fff" />
        <stop offset="0.5" stop-color="#f6f4ee" />
        <stop offset="0.82" stop-color="#dad7ce" />
        <stop offset="1" stop-color="#b4b0a5" />
      </radialGradient>
      <radialGradient id={`${id}-shade`}>
        <stop offset="0.7" stop-color="#2a1500" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2a1500" stop-opacity="0" />
      </radialGradient>
      <circle id={`${id}-shadow`} cx="0.045" cy="0.07" r="0.55" fill={`url(#${id}-shade)`} />
      <circle id={`${id}-black`} r={RADIUS} fill={`url(#${id}-slate)`} />
      <circle id={`${id}-white`} r={RADIUS} fill={`url(#${id}-shell)`} />
      <path
        id={`${id}-lines`}
        d={shellLines}
        fill="none"
        stroke="#8d8266"
        stroke-opacity="0.11"
        stroke-width="0.022"
      />
    </defs>
  );
}

type Props = {
  id: string;
  coords: Coords;
  color: Color;
  look?: "dead" | "ghost" | "aimed" | "sent";
  at: string;
};

export function Stone({ id, coords: { x, y }, color, look, at }: Props) {
  return (
    <g
      class="go-stone"
      transform={`translate(${x} ${y})`}
      data-at={at}
      data-color={color}
      data-look={look ?? "solid"}
    >
      <use href={`#${id}-${color}`} />
      {color === "white" && (
        <use href={`#${id}-lines`} transform={`rotate(${(x * 137 + y * 71 + x * y * 29) % 360})`} />
      )}
    </g>
  );
}

/** A small stone, for use inline with text. */
export const StoneIcon = ({ color }: { color: Color | "random" }) => (
  <span class="go-stone-icon" data-color={color} aria-hidden="true" />
);
