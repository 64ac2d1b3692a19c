import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../shell/announcer";
import { Button } from "../../../ui/button";
import { StoneIcon } from "../board/stone";
import { moveInWords, placeInWords, Stepper } from "../study/stepper";
import { t as go } from "../text";
import { t } from "./text";
import type { TreeNode } from "./tree";
import type { TreeBrowser } from "./tree/browser";
import { Graph } from "./tree/graph";

/** Debounces screen reader announcements while stepping quickly. */
const ANNOUNCE_DELAY_MS = 250;

type Props = { browser: TreeBrowser };

function placeOf({ node, branchPoint, line, tree }: TreeBrowser): string {
  if (tree.isInGame(node)) {
    const end = tree.get(tree.fixed - 1) ?? line.at(-1);
    return placeInWords(node.number, end?.number ?? 0, node.move);
  }
  const move = node.move ? ` · ${moveInWords(node.move)}` : "";
  return t.branch(branchPoint.number) + move;
}

/** The moves that the tree has from here, if there is a choice. */
function Variations({ browser, onChoose }: Props & { onChoose(node: TreeNode): void }) {
  const { children } = browser.node;
  if (children.length < (browser.tree.isEndOfGame(browser.node) ? 1 : 2)) return null;
  return (
    <fieldset class="review-variations" aria-label={t.variations}>
      {children.map((child, index) => (
        <Button key={child.id ?? `tried ${index}`} size="small" onClick={() => onChoose(child)}>
          {child.move && <StoneIcon color={child.move.color} />}
          {child.move && <span class="visually-hidden">{go.colors[child.move.color]}</span>}
          {child.move
            ? (child.move.at ?? go.moves.pass)
            : (child.name ?? (child.setup ? t.diagram(index + 1) : t.noMove))}
          {browser.tree.isInGame(child) && <small>{t.played}</small>}
        </Button>
      ))}
    </fieldset>
  );
}

type NavigationProps = Props & {
  toGame?: string;
  /** What goes right under the steps, where it is near the board on a phone. */
  children?: ComponentChildren;
};

/** Says where in the tree the board is, and moves about it. */
export function Navigation({ browser, toGame = t.toGame, children }: NavigationProps) {
  const { node, line, tree } = browser;
  const place = placeOf(browser);
  const said = [place, node.name, node.comment].filter(Boolean).join(". ");
  useEffect(() => {
    const timer = setTimeout(() => announce(said), ANNOUNCE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [said]);
  // These buttons go when they are pressed, and would take the keyboard's focus with them.
  const placeLine = useRef<HTMLParagraphElement>(null);
  const keepingFocus = (step: () => void) => {
    placeLine.current?.focus({ preventScroll: true });
    step();
  };
  return (
    <>
      <p ref={placeLine} class="study-place" tabIndex={-1}>
        {place}
      </p>
      <Stepper
        at={node.depth}
        last={line.length - 1}
        said={place}
        keys={t.keys}
        onStep={(by) => browser.goToDepth(browser.node.depth + by)}
        onGo={(depth) => browser.goToDepth(depth)}
        onSideways={(by) => browser.switchVariation(by)}
      />
      {children}
      <Variations browser={browser} onChoose={(child) => keepingFocus(() => browser.go(child))} />
      <Graph browser={browser} />
      {!tree.isInGame(node) && (
        <Button
          size="small"
          variant="brass"
          onClick={() => keepingFocus(() => browser.returnToGame())}
        >
          {toGame}
        </Button>
      )}
    </>
  );
}
