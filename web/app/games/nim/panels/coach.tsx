import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NimView, Side } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import type { Room } from "../../../state/room";
import { Button } from "../../../ui/button";
import { Panel } from "../../../ui/panel";
import { attempt } from "../../../ui/toast";
import type { Interaction } from "../interaction";
import type { Playback } from "../playback";
import { analyze } from "../rules/analysis";
import { heapsAfter, letterOf } from "../rules/position";
import { isForTwo, moverOf, nameOf, otherSide, ownSide } from "../rules/sides";
import { t } from "../text";
import { Explanation, verdict } from "./explanation";

function advice(view: NimView): string | null {
  if (!view.hint) return null;
  const { take, wins } = view.hint;
  const letter = letterOf(view, take.heap);
  if (wins) return t.coach.winning(take.count, letter);
  const stones = view.heaps.reduce((sum, size) => sum + size);
  if (stones === 1) return t.coach.lastStone;
  if (view.max_take === 1 || view.heaps.every((size) => size <= 1)) return t.coach.forced;
  if (!isForTwo(view) && view.level === "perfect") return t.coach.hopeless;
  return t.coach.stalling(take.count, letter);
}

/** Null where there is nothing to say to this viewer. */
function reviewText(view: NimView, me: Side | null): string | null {
  const { lesson, heaps, winner } = view;
  if (!winner || !(me || isForTwo(view))) return null;
  const loser = otherSide(winner);
  const name = nameOf(view, loser);
  if (!name) return view.challenge && view.hinted ? t.ladder.hinted : t.coach.afterWin;
  const texts = loser === me ? t.coach : t.two.coachAbout(name);
  const couldWin = analyze(view, heaps).moverWins === (moverOf(view) === loser);
  if (heaps.some(Boolean) && couldWin) return texts.gaveUpWinning;
  if (!lesson) return loser === me && isForTwo(view) ? t.two.neverWinnable : texts.neverWinnable;
  const { count, heap } = lesson.better;
  return texts.gaveAway(lesson.number, count, letterOf(view, heap));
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
  const me = ownSide(room);
  const finished = playback.stage === "finished";
  const tried = interaction.sent ?? interaction.preview;
  const heaps = tried ? heapsAfter(interaction.heaps, [tried]) : interaction.heaps;

  const said = interaction.why ? verdict(view, heaps, !!tried) : "";
  useEffect(() => {
    if (said && (interaction.active || finished)) announce(said);
  }, [said, interaction.active]);
  useEffect(() => {
    if (mine && finished && view.winner !== me) announce(reviewText(view, me) ?? "");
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
  const isMover = view.shared_screen || moverOf(view) === me;
  const words = finished ? reviewText(view, me) : isMover && advice(view);
  const warning = view.challenge ? t.ladder.warning : !isForTwo(view) && t.coach.warning;
  return (
    <Panel
      title={t.coach.title}
      class="nim-coach"
      aside={view.hinted && <span class="badge">{t.coach.hinted}</span>}
    >
      {!finished && !view.hinted && warning && <p class="hint">{warning}</p>}
      <div class="row fill">
        {!finished && (
          <Button
            size="small"
            busy={room.isPending("hint")}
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
          busy={room.isPending("explain")}
          onClick={interaction.toggleWhy}
        >
          {interaction.why ? t.coach.hideWhy : t.coach.showWhy}
        </Button>
      </div>
      {words && <p class="nim-advice">{words}</p>}
      {interaction.why && <Explanation view={view} heaps={heaps} tried={!!tried} />}
    </Panel>
  );
}
