import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { closeOnBack } from "../../../browser/back-button";
import { readDraft, writeDraft } from "../../../browser/drafts";
import { Button } from "../../../ui/button";
import { showBoard, useBoardInView } from "../../../ui/landscape";
import type { GoController } from "../controller";
import { Seats } from "../panels/seats";
import { useFocusOnMount } from "../study/focus";
import { moveInWords } from "../study/stepper";
import { t as go } from "../text";
import { Navigation } from "./navigation";
import { t } from "./text";
import { linesOf, NO_LINES, type PrivateLines, privateBrowser } from "./tree/private-lines";
import { TreeBoard, Turn } from "./tree-board";

/** What the real game needs, or else its latest move. */
function newsOf({ view, awaited }: GoController): string {
  const last = view.moves.at(-1);
  const moved = last ? t.private.latest(moveInWords(last)) : null;
  return [awaited && t.private.awaited[awaited], moved].filter(Boolean).join(" ") || "\u00a0";
}

/** A board for trying moves during a game. Nothing on it is sent anywhere. */
export function PrivateBoard({ controller }: { controller: GoController }) {
  const { view, room } = controller;
  const key = `${room.code}.private-lines`;
  const isOpening = useRef(true);
  const browser = useMemo(() => {
    const kept = (readDraft(key)?.value as PrivateLines | undefined) ?? NO_LINES;
    // If the game went on while the board was closed, it opens at the game's position.
    const isOutdated = isOpening.current && kept.moves !== view.moves.length;
    isOpening.current = false;
    return privateBrowser(view, isOutdated ? { ...kept, shown: null } : kept);
  }, [key, view.first_board, view.moves]);
  const { node, tree } = browser;
  useLayoutEffect(() => writeDraft(key, { value: linesOf(browser) }), [node, tree.version.value]);
  const close = () => controller.setAnalysing(false);
  useEffect(() => closeOnBack(close), [controller]);
  useEffect(showBoard, []);
  useBoardInView(true);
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
        <p class="review-news" role="status">
          {newsOf(controller)}
        </p>
        {view.clock && <Seats controller={controller} />}
      </div>
      <div class="study-stage">
        <TreeBoard browser={browser} />
      </div>
      <div class="study-side">
        <section class="panel review-controls">
          <Navigation browser={browser} toGame={t.private.toGame} />
          {latest && latest !== node && latest !== browser.branchPoint && (
            <Button size="small" onClick={() => browser.go(latest)}>
              {t.private.toLatest}
            </Button>
          )}
          <Turn browser={browser} hint={t.howToAlone(go.colors[browser.toPlay])} />
          {node.id === null && (
            <Button size="small" variant="quiet" icon="close" onClick={() => tree.remove(node)}>
              {t.remove.button}
            </Button>
          )}
        </section>
      </div>
    </div>
  );
}
