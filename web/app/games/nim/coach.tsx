import { useEffect } from "preact/hooks";
import type { NimView } from "../../protocol";
import { announce } from "../../shell/announcer";
import type { Room } from "../../state/room";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { attempt } from "../../ui/toast";
import { balanceOf } from "./balance";
import type { Shown } from "./playback";
import { heapsAfter, letterOf } from "./position";
import type { Study } from "./study";
import { t } from "./text";
import { verdict, Why } from "./why";

function advice(view: NimView): string | null {
  if (!view.hint) return null;
  const { take, wins } = view.hint;
  return (wins ? t.coach.winning : t.coach.stalling)(take.count, letterOf(view, take.heap));
}

function lookBack(view: NimView): string {
  const { lesson, heaps } = view;
  if (view.winner === "player") return t.coach.afterWin;
  if (heaps.some(Boolean) && balanceOf(view, heaps).moverWins) return t.coach.gaveUpWinning;
  if (!lesson) return t.coach.neverWinnable;
  const { count, heap } = lesson.better;
  return t.coach.gaveAway(lesson.number, count, letterOf(view, heap));
}

export function Coach(props: { room: Room<"nim">; shown: Shown; study: Study }) {
  const { room, shown, study } = props;
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const finished = shown.stage === "finished";
  const waitsFor = (kind: string) => room.pending.value.some((action) => action.kind === kind);
  const tried = study.sent ?? study.preview;
  const heaps = tried ? heapsAfter(study.heaps, [tried]) : study.heaps;

  const said = study.why ? verdict(view, heaps, !!tried) : "";
  useEffect(() => {
    if (said && (study.active || finished)) announce(said);
  }, [said, study.active]);
  useEffect(() => {
    if (mine && finished && view.winner === "computer") announce(lookBack(view));
  }, [finished]);

  const hint = async () => {
    if (!study.active) return;
    if (!view.hint && !(await attempt(room.act({ kind: "hint" }), t.errors))) return;
    const now = room.view.peek();
    if (!now.hint) return;
    study.choose(now.hint.take, true);
    announce(advice(now) ?? "");
  };

  if (!finished && !(mine && view.hints)) return null;
  const words = finished ? mine && lookBack(view) : advice(view);
  return (
    <Panel
      title={t.coach.title}
      class="nim-coach"
      aside={view.hinted && <span class="badge">{t.coach.hinted}</span>}
    >
      {!finished && !view.hinted && <p class="hint">{t.coach.warning}</p>}
      <div class="row fill">
        {!finished && (
          <Button size="small" busy={waitsFor("hint")} aria-disabled={!study.active} onClick={hint}>
            {t.coach.hint}
          </Button>
        )}
        <Button
          key="why"
          size="small"
          aria-expanded={study.why}
          busy={waitsFor("explain")}
          onClick={study.toggleWhy}
        >
          {study.why ? t.coach.hideWhy : t.coach.showWhy}
        </Button>
      </div>
      {words && <p class="nim-advice">{words}</p>}
      {study.why && <Why view={view} heaps={heaps} tried={!!tried} />}
    </Panel>
  );
}
