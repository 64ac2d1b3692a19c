import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { closeOnBack } from "../../../browser/back-button";
import { readDraft, writeDraft } from "../../../browser/drafts";
import { Button } from "../../../ui/button";
import type { GoController } from "../controller";
import { showBoard, useWholeBoard } from "../landscape";
import { Seats } from "../seats";
import { useFocusOnMount } from "../study/focus";
import { moveInWords } from "../study/stepper";
import { words } from "../text";
import { Navigation } from "./navigation";
import { linesOf, NO_LINES, type PrivateLines, privateBrowser } from "./private-lines";
import { t } from "./text";
import { TreeBoard, Turn } from "./tree-board";

/** What the real game needs, or else its latest move. */
function newsOf({ view, awaited }: GoController): string | null {
  const last = view.moves.at(-1);
  const moved = last ? t.private.latest(moveInWords(last)) : null;
  return [moved, awaited && t.private.awaited[awaited]].filter(Boolean).join(" ") || null;
}

/** A board for trying moves during a game. Nothing on it is sent anywhere. */
export function PrivateBoard({ controller }: { controller: GoController }) {
  const { view, room } = controller;
  const key = `${room.code}.private-lines`;
  const browser = useMemo(
    () => privateBrowser(view, (readDraft(key)?.value as PrivateLines | undefined) ?? NO_LINES),
    [key, view.first_board, view.moves],
  );
  const { node, tree } = browser;
  useLayoutEffect(() => writeDraft(key, { value: linesOf(browser) }), [node, tree.version.value]);
  const close = () => controller.setAnalysing(false);
  useEffect(() => closeOnBack(close), [controller]);
  useEffect(showBoard, []);
  useWholeBoard(true);
  const title = useFocusOnMount<HTMLHeadingElement>();
  const latest = tree.get(tree.fixed - 1);
  return (
    <div class="review" data-private style={{ "--lines": `${view.size}` }}>
      <div class="review-top">
        <div class="review-title">
          <h1 ref={title} tabIndex={-1}>
            {t.private.title}
          </h1>
          <Button size="small" variant="primary" icon="back" onClick={close}>
            {t.private.close}
          </Button>
        </div>
        <p>{t.private.why}</p>
      </div>
      <div class="study-stage">
        <TreeBoard browser={browser} />
      </div>
      <div class="study-side">
        <section class="panel review-controls">
          <Navigation browser={browser} toGame={t.private.toGame} />
          <Turn browser={browser} hint={t.howToAlone(words.colors[browser.toPlay])} />
          {node.id === null && (
            <Button size="small" variant="quiet" icon="close" onClick={() => tree.remove(node)}>
              {t.remove.button}
            </Button>
          )}
        </section>
        <section class="panel review-controls">
          <h2>{t.private.game}</h2>
          <p role="status">{newsOf(controller)}</p>
          <Seats controller={controller} />
          {latest && latest !== node && (
            <Button size="small" onClick={() => browser.go(latest)}>
              {t.private.toLatest}
            </Button>
          )}
        </section>
      </div>
    </div>
  );
}
