import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Refused } from "../../../net/connection";
import type { Point } from "../../../protocol";
import { useEvents } from "../../../room/events";
import { isolated } from "../../../text";
import { Button } from "../../../ui/button";
import { showBoard, useBoardInView } from "../../../ui/landscape";
import { Loading } from "../../../ui/notice";
import { useConfirm } from "../../../ui/scope";
import { attempt, toast } from "../../../ui/toast";
import { Chat } from "../panels/chat";
import { t as go } from "../text";
import { Comment } from "./comment";
import { Heading, type HeadingProps } from "./heading";
import { Following, Leaders } from "./leaders";
import { Navigation } from "./navigation";
import { t } from "./text";
import { symbolFor, type Tool, Tools } from "./tools";
import { SharedStudy } from "./tree/shared-study";
import { TreeBoard, Turn } from "./tree-board";
import { useEvaluation } from "./use-evaluation";

function explain(refused: Refused): void {
  void attempt(refused, { ...go.errors, ...t.errors });
}

function RemoveVariation({ study }: { study: SharedStudy }) {
  const { node, tree, canLead } = study;
  const confirm = useConfirm(node.id);
  if (tree.isInGame(node) || !(canLead || node.id === null)) return null;
  const remove = async () => {
    const hasWork = node.children.length > 0 || node.comment || node.marks?.length;
    const question = { title: t.remove.title, body: t.remove.why, yes: t.remove.yes, danger: true };
    if (node.id === null || !hasWork || (await confirm(question))) await study.remove(node);
  };
  return (
    <Button size="small" variant="quiet" icon="close" onClick={remove}>
      {t.remove.button}
    </Button>
  );
}

/** The study of a finished game or a record. Leaders share one board. Anyone may browse alone. */
export function ReviewPage({ room, openKey, onLeave }: HeadingProps) {
  const view = room.view.value;
  const study = useMemo(() => new SharedStudy(room, explain), [room]);
  const [chosenTool, setTool] = useState<Tool>("move");
  useLayoutEffect(() => study.open(), [study]);
  const evaluation = useEvaluation(study);
  useEffect(showBoard, []);
  // While it loads, the page is too short to scroll.
  useBoardInView(study.status.value !== "loading");
  useEvents(room, (_, before) => {
    if (before.review && !room.view.peek().review && !view.record) toast(t.ended);
    // On a phone the request itself is below the board.
    const asker = room.view.peek().study.asking.at(-1);
    const isNew = asker && !before.study.asking.some(({ player }) => player === asker.player);
    if (isNew && study.isPlayer) toast(t.lead.asks(isolated(asker.name)));
  });

  const status = study.status.value;
  if (status === "loading") return <Loading />;
  if (status === "failed") {
    return (
      <div class="stack">
        <p class="error">{go.unloadable}</p>
        <Button onClick={() => study.catchUp()}>{t.retry}</Button>
      </div>
    );
  }

  const leave = () => {
    onLeave();
    // At a shared screen no other player is left to go on with it.
    if (study.isPlayer && view.shared_screen) void attempt(room.act({ kind: "end_review" }));
  };
  const { canLead, tree, node } = study;
  const tool = canLead ? chosenTool : "move";
  const mark =
    tool === "move" ? undefined : (at: Point) => study.mark(at, (on) => symbolFor(tool, on, at));
  const isInGame = tree.isInGame(node);
  const color = go.colors[study.toPlay];
  return (
    <div class="review" data-variation={!isInGame} style={{ "--lines": `${view.size}` }}>
      <Heading room={room} openKey={openKey} onLeave={leave} />
      <div class="study-stage">
        <TreeBoard
          browser={study}
          onMark={mark}
          layer={evaluation.layer}
          describe={evaluation.describe}
        />
      </div>
      <div class="study-side">
        {evaluation.panel}
        <section class="panel review-controls">
          <Following
            study={study}
            title={isInGame ? (view.record ? t.mainLine : t.game) : t.variation}
          />
          <Navigation browser={study}>
            {canLead && <Tools tool={tool} onChange={setTool} />}
            <Comment study={study} />
          </Navigation>
          {mark ? (
            <p class="hint">{t.howToMark}</p>
          ) : (
            <Turn browser={study} hint={canLead ? t.howTo(color) : t.howToAlone(color)} />
          )}
          <RemoveVariation study={study} />
        </section>
        <Leaders study={study} />
        <Chat room={room} />
      </div>
    </div>
  );
}
