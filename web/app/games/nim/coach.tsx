import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NimView } from "../../protocol";
import { announce } from "../../shell/announcer";
import type { Room } from "../../state/room";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { attempt } from "../../ui/toast";
import { analyze } from "./analysis";
import type { Interaction } from "./interaction";
import type { Playback } from "./playback";
import { heapsAfter, letterOf } from "./position";
import { t } from "./text";
import { verdict, Why } from "./why";

function advice(view: NimView): string | null {
  if (!view.hint) return null;
  const { take, wins } = view.hint;
  return (wins ? t.coach.winning : t.coach.stalling)(take.count, letterOf(view, take.heap));
}

function reviewText(view: NimView): string {
  const { lesson, heaps } = view;
  if (view.winner === "player") return t.coach.afterWin;
  if (heaps.some(Boolean) && analyze(view, heaps).moverWins) return t.coach.gaveUpWinning;
  if (!lesson) return t.coach.neverWinnable;
  const { count, heap } = lesson.better;
  return t.coach.gaveAway(lesson.number, count, letterOf(view, heap));
}

/** Brings an element into sight as it appears: on a phone, the coach is below the heaps. */
function useScrollTo(selector: string, shown: boolean): void {
  const wasShown = useRef(shown);
  useLayoutEffect(() => {
    if (shown && !wasShown.current) {
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    }
    wasShown.current = shown;
  }, [shown]);
}

export function Coach(props: { room: Room<"nim">; playback: Playback; interaction: Interaction }) {
  const { room, playback, interaction } = props;
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const finished = playback.stage === "finished";
  const waitsFor = (kind: string) => room.pending.value.some((action) => action.kind === kind);
  const tried = interaction.sent ?? interaction.preview;
  const heaps = tried ? heapsAfter(interaction.heaps, [tried]) : interaction.heaps;

  const said = interaction.why ? verdict(view, heaps, !!tried) : "";
  useEffect(() => {
    if (said && (interaction.active || finished)) announce(said);
  }, [said, interaction.active]);
  useEffect(() => {
    if (mine && finished && view.winner === "computer") announce(reviewText(view));
  }, [finished]);

  const hint = async () => {
    if (!interaction.active) return;
    if (!view.hint && !(await attempt(room.act({ kind: "hint" }), t.errors))) return;
    const now = room.view.peek();
    if (!now.hint) return;
    interaction.choose(now.hint.take);
    announce(advice(now) ?? "");
  };

  useScrollTo(".nim-figure", interaction.why);
  useScrollTo(interaction.why ? ".nim-verdict" : ".nim-advice", !finished && !!view.hint);

  if (!finished && !(mine && view.hints)) return null;
  const words = finished ? mine && reviewText(view) : advice(view);
  return (
    <Panel
      title={t.coach.title}
      class="nim-coach"
      aside={view.hinted && <span class="badge">{t.coach.hinted}</span>}
    >
      {!finished && !view.hinted && <p class="hint">{t.coach.warning}</p>}
      <div class="row fill">
        {!finished && (
          <Button
            size="small"
            busy={waitsFor("hint")}
            aria-disabled={!interaction.active}
            onClick={hint}
          >
            {t.coach.hint}
          </Button>
        )}
        <Button
          key="why"
          size="small"
          aria-expanded={interaction.why}
          busy={waitsFor("explain")}
          onClick={interaction.toggleWhy}
        >
          {interaction.why ? t.coach.hideWhy : t.coach.showWhy}
        </Button>
      </div>
      {words && <p class="nim-advice">{words}</p>}
      {interaction.why && <Why view={view} heaps={heaps} tried={!!tried} />}
    </Panel>
  );
}
