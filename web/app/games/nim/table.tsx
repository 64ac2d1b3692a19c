import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NimView } from "../../protocol";
import { announce } from "../../shell/announcer";
import { Link } from "../../shell/router";
import type { Room } from "../../state/room";
import { useTitle } from "../../ui/title";
import { attempt } from "../../ui/toast";
import { AfterGame, Choosing } from "./actions";
import { commentary, describe, heapsInWords, useCommentary } from "./commentary";
import { Heaps } from "./heaps";
import type { Interaction } from "./interaction";
import { Opponent } from "./opponent";
import type { Playback } from "./playback";
import { letterOf, type Take } from "./position";
import { t } from "./text";

/** The focus waits this long, so that a second press of Enter does not land on its new place. */
const FOCUS_DELAY_MS = 500;

function caption(
  view: NimView,
  { at, move, better }: NonNullable<Interaction["review"]>,
  mine: boolean,
) {
  const played = describe(view, move, mine);
  if (!better) return { headline: t.review.move(at + 1, view.moves.length), detail: played };
  const instead = t.review.instead(better.count, letterOf(view, better.heap));
  return { headline: t.review.gaveAway(at + 1), detail: `${played} ${instead}` };
}

export function Table({
  room,
  playback,
  interaction,
}: {
  room: Room<"nim">;
  playback: Playback;
  interaction: Interaction;
}) {
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const finished = playback.stage === "finished";
  const { review } = interaction;

  const state = commentary(view, playback, mine);
  const { headline, detail } = review ? caption(view, review, mine) : state;
  useCommentary(view, playback, mine);
  useTitle(interaction.active || finished ? `${state.headline} · ${t.nim}` : t.nim);
  useEffect(() => {
    if (review) announce(`${headline}. ${heapsInWords(view, interaction.heaps)}. ${detail}`);
  }, [review?.at]);

  // The keyboard's focus follows the game: to "Play again" at the end, and back to the stones.
  const felt = useRef<HTMLElement>(null);
  const focus = (selector: string) =>
    felt.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const wasFinished = useRef(finished);
  useLayoutEffect(() => {
    if (!mine || wasFinished.current === finished) return;
    wasFinished.current = finished;
    const timer = setTimeout(() => {
      const focused = document.activeElement;
      if (focused !== document.body && !(finished && focused?.closest(".nim-heaps"))) return;
      focus(finished ? ".nim-actions button" : '.nim-heaps [tabindex="0"]');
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
      ref={felt}
      class="felt nim-table"
      data-stage={playback.stage}
      data-won={finished && view.winner === "player" && !review}
    >
      <div class="nim-top">
        <Opponent view={view} playback={playback} />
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
        {!mine ? (
          <>
            <p>{t.watching(view.player.name)}</p>
            <Link to="new/nim" class="button">
              {t.playYourself}
            </Link>
          </>
        ) : finished ? (
          <AfterGame room={room} interaction={interaction} />
        ) : (
          <Choosing room={room} interaction={interaction} onTake={take} />
        )}
      </div>
    </section>
  );
}
