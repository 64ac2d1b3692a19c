import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link } from "../../shell/router";
import { useTitle } from "../../shell/title";
import type { Room } from "../../state/room";
import { Button } from "../../ui/button";
import { attempt } from "../../ui/toast";
import { commentary, useCommentary } from "./commentary";
import { Heaps } from "./heaps";
import type { Shown } from "./playback";
import { letterOf, type Take } from "./position";
import { t } from "./text";

export function Table({ room, shown }: { room: Room<"nim">; shown: Shown }) {
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const finished = shown.stage === "finished";
  const pending = room.pending.value;
  const sent = shown.stage === "player" ? pending.find(({ kind }) => kind === "take") : undefined;
  const active = mine && shown.stage === "player" && !sent;

  // A preview belongs to one turn: another tab may play it.
  const turn = `${view.round}:${view.moves.length}`;
  const [chosen, choose] = useState<{ turn: string; take: Take | null; tapped?: boolean }>();
  const preview = active && chosen?.turn === turn ? chosen.take : null;

  const { headline, detail } = commentary(view, shown, mine);
  useCommentary(view, shown, mine);
  useTitle(active || finished ? `${headline} · ${t.nim}` : t.nim);

  // The keyboard's focus follows the game: to "Play again" at the end, and back to the stones.
  const felt = useRef<HTMLElement>(null);
  const wasFinished = useRef(finished);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const free = focused === document.body || felt.current?.contains(focused);
    if (mine && free && wasFinished.current !== finished) {
      const next = finished ? ".nim-actions button" : '.nim-stone [tabindex="0"]';
      felt.current?.querySelector<HTMLElement>(next)?.focus();
    }
    wasFinished.current = finished;
  }, [finished]);

  const take = ({ heap, count }: Take) => {
    const number = view.moves.length + 1;
    // Two clicks can land before the page is drawn again.
    if (room.pending.peek().some(({ kind }) => kind === "take")) return;
    void attempt(room.act({ kind: "take", heap, count, number }), t.errors);
  };

  const actions = () => {
    if (!mine) {
      return (
        <>
          <p>{t.watching(view.player.name)}</p>
          <Link to="new/nim" class="button">
            {t.playYourself}
          </Link>
        </>
      );
    }
    if (finished) {
      return (
        <>
          <Button
            key="again"
            variant="brass"
            icon="again"
            busy={pending.some(({ kind }) => kind === "rematch")}
            onClick={() => attempt(room.act({ kind: "rematch" }), t.errors)}
          >
            {t.again}
          </Button>
          <Link to="new/nim" class="button">
            {t.otherGame}
          </Link>
        </>
      );
    }
    if (!preview) return active && <p>{view.max_take ? t.pointNearEnd(view.max_take) : t.point}</p>;
    const label = t.take(preview.count, letterOf(view, preview.heap));
    if (!chosen?.tapped) return <p class="nim-preview">{label}</p>;
    return (
      <Button key="take" variant="brass" onClick={() => take(preview)}>
        {label}
      </Button>
    );
  };

  return (
    <section
      ref={felt}
      class="felt nim-table"
      data-stage={shown.stage}
      data-won={finished && view.winner === "player"}
    >
      <div class="nim-status">
        <h2>{sent ? t.sending : headline}</h2>
        <p>{detail}</p>
      </div>
      <Heaps
        key={view.round}
        view={view}
        shown={shown}
        active={active}
        lifted={shown.reach ?? (sent?.kind === "take" ? sent : preview)}
        onPreview={(take, tapped) => choose({ turn, take, tapped })}
        onTake={take}
      />
      <div class="nim-actions">{actions()}</div>
    </section>
  );
}
