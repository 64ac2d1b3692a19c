import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NimView, Side } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import type { Room } from "../../../state/room";
import { useTitle } from "../../../ui/title";
import { attempt } from "../../../ui/toast";
import { commentary, describe, heapsInWords, useCommentary } from "../commentary";
import type { Interaction } from "../interaction";
import type { Playback } from "../playback";
import { letterOf, type Take } from "../rules/position";
import { isForTwo, ownSide } from "../rules/sides";
import { t } from "../text";
import { AfterGame, Choosing, Watching } from "./actions";
import { Heaps } from "./heaps";
import { Opponent } from "./opponent";
import { Seats } from "./seats";

/** The focus waits this long, so that a second press of Enter does not land on its new place. */
const FOCUS_DELAY_MS = 500;

function caption(
  view: NimView,
  { at, move, better }: NonNullable<Interaction["review"]>,
  me: Side | null,
) {
  const played = describe(view, move, me);
  if (!better) return { headline: t.review.move(at + 1, view.moves.length), detail: played };
  const instead = t.review.instead(better.count, letterOf(view, better.heap));
  return { headline: t.review.gaveAway(at + 1), detail: `${played} ${instead}` };
}

/** The heaps, with the opponent, the game's status and the buttons around them. */
export function Board({
  room,
  playback,
  interaction,
  isPast,
}: {
  room: Room<"nim">;
  playback: Playback;
  interaction: Interaction;
  /** The game is one of the room's earlier rounds. */
  isPast: boolean;
}) {
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const me = ownSide(room);
  const finished = playback.stage === "finished";
  const { review } = interaction;

  const state = commentary(view, playback, me);
  const { headline, detail } = review ? caption(view, review, me) : state;
  useCommentary(view, playback, me);
  useTitle(interaction.active || finished ? `${state.headline} · ${t.nim}` : t.nim);
  useEffect(() => {
    if (review) announce(`${headline}. ${heapsInWords(view, interaction.heaps)}. ${detail}`);
  }, [review?.at]);

  // The keyboard's focus follows the game: to "Play again" at the end, and back to the stones.
  const section = useRef<HTMLElement>(null);
  const focus = (selector: string) =>
    section.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const wasFinished = useRef(finished);
  useLayoutEffect(() => {
    if (!mine || wasFinished.current === finished) return;
    wasFinished.current = finished;
    const timer = setTimeout(() => {
      const focused = document.activeElement;
      if (focused !== document.body && !(finished && focused?.closest(".nim-heaps"))) return;
      focus(finished ? ".nim-actions .button" : '.nim-heaps [tabindex="0"]');
    }, FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [finished]);

  const take = ({ heap, count }: Take) => {
    const number = view.moves.length + 1;
    // Two clicks can land before the page is drawn again.
    if (room.pending.peek().some(({ kind }) => kind === "take")) return;
    // A taken stone cannot keep the focus, so the heaps hold it until the next turn.
    focus(".nim-heaps");
    void attempt(room.act({ kind: "take", heap, count, number }), t.errors);
  };

  return (
    <section
      ref={section}
      class="felt nim-table"
      data-stage={playback.stage}
      data-won={finished && (view.shared_screen || view.winner === (me ?? "player")) && !review}
    >
      <div class="nim-top">
        {isForTwo(view) ? <Seats room={room} /> : <Opponent view={view} playback={playback} />}
        <div class="nim-status">
          <h2>{interaction.sent ? t.sending : headline}</h2>
          <p>{detail}</p>
        </div>
      </div>
      <Heaps
        key={view.round}
        view={view}
        playback={playback}
        interaction={interaction}
        onTake={take}
      />
      <div class="nim-actions" data-held={!!interaction.chosen}>
        {finished ? (
          <AfterGame room={room} interaction={interaction} isPast={isPast} />
        ) : !mine ? (
          <Watching view={view} />
        ) : (
          <Choosing room={room} interaction={interaction} onTake={take} />
        )}
      </div>
    </section>
  );
}
