import type { ComponentChildren } from "preact";
import type { GoMark, Point } from "../../../protocol";
import { Button } from "../../../ui/button";
import { toast } from "../../../ui/toast";
import { StoneIcon } from "../board/stone";
import { colorAt, other } from "../rules/points";
import { StudyBoard } from "../study/study-board";
import { t as go } from "../text";
import { describeMarks, Marks } from "./marks";
import { t } from "./text";
import { pathTo } from "./tree";
import type { TreeBrowser } from "./tree/browser";

type Props = { browser: TreeBrowser };

function tryMove(browser: TreeBrowser, at: Point | null): void {
  const illegal = browser.play(at);
  if (illegal && illegal !== "occupied") toast(go.errors[illegal], "error");
}

/** A variation's stones are numbered, unless its author has put labels there. */
function marksOf({ node, branchPoint, board }: TreeBrowser): GoMark[] {
  const marks = node.marks ?? [];
  if (marks.some(({ symbol }) => typeof symbol === "object")) return marks;
  const numbered = new Map<Point, GoMark>();
  let first = branchPoint.number;
  for (const { move, number, setup } of pathTo(node).slice(branchPoint.depth + 1)) {
    if (setup) {
      numbered.clear();
      first = number;
    }
    if (!move?.at || colorAt(board, move.at) !== move.color) continue;
    numbered.set(move.at, { at: move.at, symbol: { label: `${number - first}` } });
  }
  for (const { at } of marks) numbered.delete(at);
  return [...numbered.values(), ...marks];
}

type BoardProps = Props & {
  onMark?(at: Point): void;
  /** Drawn under the marks, with `describe` to say what it shows on a point. */
  layer?: ComponentChildren;
  describe?(at: Point): string[];
};

/** The board at the browser's place. Choosing a point tries a move, unless `onMark` is given. */
export function TreeBoard({ browser, onMark, layer, describe }: BoardProps) {
  const { board, node, toPlay } = browser;
  const marks = marksOf(browser);
  const last = node.move?.at;
  return (
    <StudyBoard
      board={board}
      last={marks.some(({ at }) => at === last) ? null : last}
      ghost={onMark ? null : toPlay}
      describe={(at) => [...describeMarks(marks, at), ...(describe?.(at) ?? [])]}
      onChoose={onMark ?? ((at) => tryMove(browser, at))}
    >
      {layer}
      <Marks board={board} marks={marks} newest={last} />
    </StudyBoard>
  );
}

/** Whose move is tried next, with the ways to change that. */
export function Turn({ browser, hint }: Props & { hint: string }) {
  const { toPlay } = browser;
  const swap = t.swap(go.colors[other(toPlay)]);
  return (
    <div class="review-turn">
      <Button
        variant="quiet"
        class="square"
        aria-label={swap}
        title={swap}
        onClick={() => browser.swapColor()}
      >
        <StoneIcon color={toPlay} />
      </Button>
      <p class="hint">{hint}</p>
      <Button size="small" onClick={() => tryMove(browser, null)}>
        {t.pass}
      </Button>
    </div>
  );
}
