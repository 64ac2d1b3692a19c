import type { NimView } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import { Link } from "../../../shell/router";
import type { Room, ViewOf } from "../../../state/room";
import { isolated } from "../../../text";
import { Button, IconButton } from "../../../ui/button";
import { attempt } from "../../../ui/toast";
import type { Interaction } from "../interaction";
import { hasPassed, STEPS } from "../rules/challenges";
import { isCrowded, letterOf, step, type Take } from "../rules/position";
import { isForTwo, ownSide } from "../rules/sides";
import { t } from "../text";

interface Props {
  room: Room<"nim">;
  interaction: Interaction;
}

export function Watching({ view }: { view: ViewOf<"nim"> }) {
  return (
    <>
      <p>{isForTwo(view) ? t.two.watching : t.watching(isolated(view.player.name))}</p>
      {!view.group && (
        <Link to="new/nim" class="button">
          {t.playYourself}
        </Link>
      )}
    </>
  );
}

function againLabel(view: NimView): string {
  if (isForTwo(view)) return t.two.rematch;
  if (view.challenge === null) return t.again;
  if (!hasPassed(view)) return t.ladder.retry;
  return view.challenge < STEPS.length ? t.ladder.next : t.again;
}

function PlayAgain({ room }: Pick<Props, "room">) {
  const view = room.view.value;
  const again = async () => {
    const refused = await room.act({ kind: "next_round" });
    // Both players may press at once.
    if (room.view.peek().round === view.round) await attempt(refused, t.errors);
  };
  // A group's organiser decides on a pair's next game.
  if (view.group && isForTwo(view)) return null;
  return (
    <>
      <Button
        variant="brass"
        icon={hasPassed(view) ? "forward" : "again"}
        busy={room.isPending("next_round")}
        onClick={again}
      >
        {againLabel(view)}
      </Button>
      {!view.group && (
        <Link to={view.challenge ? "new/nim?ladder" : "new/nim"} class="button">
          {view.challenge ? t.ladder.all : t.otherGame}
        </Link>
      )}
    </>
  );
}

export function AfterGame({ room, interaction, isPast }: Props & { isPast: boolean }) {
  const view = room.view.value;
  const { lesson, moves } = view;
  const me = ownSide(room);
  const showMistake = me && me !== view.winner ? t.review.lesson : t.two.showMistake;
  const at = interaction.review?.at ?? moves.length;
  const atLesson = lesson?.number === at + 1;
  const stepper = (icon: "back" | "forward", to: number) => (
    <IconButton
      icon={icon}
      variant="plain"
      label={t.review[icon]}
      data-repeatable
      aria-disabled={to < 0 || to > moves.length}
      onClick={() => interaction.goTo(to)}
    />
  );
  return (
    <>
      {isPast ? (
        <Link to={`r/${room.code}`} class="button brass">
          {t.past.latest}
        </Link>
      ) : room.you.value.role === "player" ? (
        <PlayAgain room={room} />
      ) : (
        <Watching view={view} />
      )}
      {moves.length > 0 && (
        <div class="nim-stepper">
          {stepper("back", at - 1)}
          <Button
            aria-disabled={atLesson}
            onClick={() => interaction.goTo(lesson ? lesson.number - 1 : 0)}
          >
            {lesson ? showMistake : t.review.start}
          </Button>
          {stepper("forward", at + 1)}
        </div>
      )}
    </>
  );
}

export function Choosing({ room, interaction, onTake }: Props & { onTake(take: Take): void }) {
  const view = room.view.value;
  const { preview, chosen, heaps } = interaction;
  if (!interaction.active) return null;
  if (!preview) {
    if (isCrowded(view)) return <p>{t.pointCrowded}</p>;
    return <p>{view.max_take ? t.pointNearEnd(view.max_take) : t.point}</p>;
  }
  const label = ({ count, heap }: Take) => t.take(count, letterOf(view, heap));
  if (!chosen) return <p class="nim-preview">{label(preview)}</p>;
  const stepper = (icon: "minus" | "plus", more: number) => {
    const next = step(heaps, view.max_take ?? Infinity, chosen, 0, more);
    return (
      <IconButton
        icon={icon}
        variant="plain"
        label={t[icon]}
        data-repeatable
        aria-disabled={next.count === chosen.count}
        onClick={() => {
          interaction.choose(next);
          announce(label(next));
        }}
      />
    );
  };
  return (
    <div class="nim-stepper" onFocusIn={() => interaction.point(null)}>
      {stepper("minus", -1)}
      <Button variant="brass" onClick={() => onTake(chosen)}>
        {label(chosen)}
      </Button>
      {stepper("plus", 1)}
    </div>
  );
}
