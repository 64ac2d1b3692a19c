import { announce } from "../../shell/announcer";
import { Link } from "../../shell/router";
import type { Room } from "../../state/room";
import { Button, IconButton } from "../../ui/button";
import { attempt } from "../../ui/toast";
import type { Interaction } from "./interaction";
import { isCrowded, letterOf, step, type Take } from "./position";
import { t } from "./text";

interface Props {
  room: Room<"nim">;
  interaction: Interaction;
}

export function AfterGame({ room, interaction }: Props) {
  const { lesson, moves } = room.view.value;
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
      <Button
        variant="brass"
        icon="again"
        busy={room.pending.value.some(({ kind }) => kind === "next_round")}
        onClick={() => attempt(room.act({ kind: "next_round" }), t.errors)}
      >
        {t.again}
      </Button>
      <Link to="new/nim" class="button">
        {t.otherGame}
      </Link>
      {moves.length > 0 && (
        <div class="nim-stepper">
          {stepper("back", at - 1)}
          <Button
            aria-disabled={atLesson}
            onClick={() => interaction.goTo(lesson ? lesson.number - 1 : 0)}
          >
            {lesson ? t.review.lesson : t.review.start}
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
