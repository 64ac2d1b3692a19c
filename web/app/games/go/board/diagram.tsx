import { useId, useMemo } from "preact/hooks";
import type { Board, Color, Corrections, Point } from "../../../protocol";
import { colorAt, coordsOf, stonesOf } from "../rules/points";
import { frame, Grid } from "./grid";
import { Stone, StoneShapes } from "./stone";
import { Wood } from "./wood";

export type Picture = {
  board: Board;
  coordinates?: boolean;
  last?: Point | null;
  dead?: Point[];
  territory?: Board | null;
  corrections?: Corrections;
  /** Surrounded points that do not count. */
  uncounted?: Point[];
  /**
   * A stone not yet played: under the pointer, waiting to be confirmed, or on its way to the
   * server.
   */
  preview?: { at: Point; color: Color; look: "ghost" | "aimed" | "sent" } | null;
  /** The chain that a click would mark. */
  outlined?: Point[];
  /** Where the keyboard is. */
  cursor?: Point | null;
  refused?: Point | null;
};

function centred(point: Point, size: number): string {
  const { x, y } = coordsOf(point, size);
  return `translate(${x} ${y})`;
}

/** A position, drawn. It takes no input. */
export function Diagram(picture: Picture) {
  const {
    board,
    coordinates = false,
    last,
    dead,
    territory,
    corrections,
    uncounted,
    preview,
    outlined,
    cursor,
    refused,
  } = picture;
  const id = useId();
  const size = board.length;
  const { margin, span } = frame(size, coordinates);

  // Kept between renders, so that moving the pointer redraws the ghost and nothing else.
  const grid = useMemo(() => <Grid size={size} coordinates={coordinates} />, [size, coordinates]);
  const position = useMemo(() => {
    const stones = stonesOf(board).map((stone) => ({
      ...stone,
      coords: coordsOf(stone.at, size),
      look: dead?.includes(stone.at) ? ("dead" as const) : undefined,
    }));
    return (
      <g>
        <StoneShapes id={id} />
        <g>
          {stones.map(
            ({ at, coords, look }) => !look && <use key={at} href={`#${id}-shadow`} {...coords} />,
          )}
        </g>
        <g>
          {stones.map((stone) => (
            <Stone key={stone.at} id={id} {...stone} />
          ))}
        </g>
        {stonesOf(territory ?? []).map(({ at, color }) => (
          <path
            key={at}
            class="go-territory"
            data-color={color}
            transform={centred(at, size)}
            d={TERRITORY}
          />
        ))}
      </g>
    );
  }, [id, board, size, dead, territory]);

  const lastColor = last && colorAt(board, last);
  const aim = preview?.look === "aimed" && coordsOf(preview.at, size);
  return (
    <div class="go-diagram">
      <Wood />
      <svg viewBox={`${-margin} ${-margin} ${span} ${span}`} aria-hidden="true">
        {grid}
        {aim && <path class="go-crosshair" d={`M${aim.x} 0V${size - 1}M0 ${aim.y}H${size - 1}`} />}
        {position}
        {uncounted?.map((at) => (
          <path
            key={at}
            class="go-uncounted"
            data-at={at}
            transform={centred(at, size)}
            d={DIAMOND}
          />
        ))}
        {corrections?.neutral.map((at) => (
          <path
            key={at}
            class="go-corrected"
            data-at={at}
            transform={centred(at, size)}
            d={CROSS}
          />
        ))}
        {corrections?.counted.map((at) => (
          <circle
            key={at}
            class="go-corrected"
            data-at={at}
            transform={centred(at, size)}
            r="0.3"
          />
        ))}
        {last && lastColor && (
          <circle
            class="go-last"
            data-at={last}
            data-on={lastColor}
            transform={centred(last, size)}
            r="0.24"
          />
        )}
        {outlined?.map((at) => (
          <circle key={at} class="go-outline" transform={centred(at, size)} r="0.47" />
        ))}
        {preview && <Stone id={id} coords={coordsOf(preview.at, size)} {...preview} />}
        {aim && <circle class="go-outline" cx={aim.x} cy={aim.y} r="0.56" />}
        {refused && <path class="go-refused" transform={centred(refused, size)} d={CROSS} />}
        {cursor && <path class="go-cursor" transform={centred(cursor, size)} d={BRACKETS} />}
      </svg>
    </div>
  );
}

const TERRITORY = "M-.15-.15h.3v.3h-.3z";
const DIAMOND = "M0-.22l.22.22-.22.22-.22-.22z";
const CROSS = "M-.22-.22l.44.44m0-.44l-.44.44";
const BRACKETS = "M-.5-.2v-.3h.3M.2-.5h.3v.3M.5.2v.3h-.3M-.2.5h-.3v-.3";
