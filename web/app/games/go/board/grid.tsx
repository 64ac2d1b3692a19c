import { type Coords, columnName, onBoard, pointAt, starPoints } from "../rules/points";

/** The margin around the grid and the font size of its coordinates, in grid steps. */
export function frame(size: number, coordinates: boolean) {
  const fontSize = 0.1 + size * 0.019;
  const margin = coordinates ? 0.56 + fontSize * 1.55 : 0.75;
  return { fontSize, margin, span: size - 1 + 2 * margin };
}

export function Grid({ size, coordinates }: { size: number; coordinates: boolean }) {
  const last = size - 1;
  const lines = Array.from({ length: size }, (_, line) => line);
  const inner = lines.slice(1, -1).map((line) => `M${line} 0V${last}M0 ${line}H${last}`);
  const { fontSize, margin } = frame(size, coordinates);
  const out = (margin + 0.46) / 2;
  // Browsers round or refuse tiny font sizes, so the letters are set large and scaled down.
  const scale = fontSize / 20;
  const label = (x: number, y: number, text: string | number) => (
    <text x={x / scale} y={y / scale} dy="0.35em">
      {text}
    </text>
  );
  return (
    <>
      <path class="go-lines" d={inner.join("")} />
      <rect class="go-lines go-edge" width={last} height={last} />
      {starPoints(size).map(({ x, y }) => (
        <circle key={`${x} ${y}`} class="go-star" cx={x} cy={y} r={0.045 + size * 0.0034} />
      ))}
      {coordinates && (
        <g class="go-coordinates" font-size="20" transform={`scale(${scale})`}>
          {lines.map((line) => (
            <g key={line}>
              {label(line, -out, columnName(line))}
              {label(line, last + out, columnName(line))}
              {label(-out, line, size - line)}
              {label(last + out, line, size - line)}
            </g>
          ))}
        </g>
      )}
    </>
  );
}

/** The step on the grid for each arrow key. */
export const ARROW_KEYS: Record<string, Coords> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The point under the pointer, if any, on a board with coordinates. `step` is in pixels. */
export function locate({ clientX, clientY }: MouseEvent, board: Element | null, size: number) {
  const { left, top, width } = board?.getBoundingClientRect() ?? new DOMRect();
  const { margin, span } = frame(size, true);
  const step = width / span;
  const line = (pixels: number) => Math.round(pixels / step - margin);
  const coords = { x: line(clientX - left), y: line(clientY - top) };
  return { at: onBoard(coords, size) ? pointAt(coords, size) : null, step };
}
