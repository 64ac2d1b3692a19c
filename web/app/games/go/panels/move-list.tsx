import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { Panel } from "../../../ui/panel";
import { StoneIcon } from "../board/stone";
import type { GoController } from "../controller";
import { t } from "../text";

const ARROWS = {
  first: "M7 6v12m11-12-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  latest: "M17 6v12M6 6l6 6-6 6",
};

export function MoveList({ controller }: { controller: GoController }) {
  const { moves } = controller.view;
  const { number } = controller.shown;
  const list = useRef<HTMLOListElement>(null);

  // Not scrollIntoView, which would also drag a phone's page away from the board.
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !current) return;
    const { offsetTop, offsetHeight } = current;
    const least = offsetTop + offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(offsetTop, Math.max(least, box.scrollTop));
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [number]);

  const targets = {
    first: 0,
    previous: Math.max(0, number - 1),
    next: Math.min(moves.length, number + 1),
    latest: moves.length,
  };
  const keys: Record<string, number> = {
    Home: targets.first,
    ArrowLeft: targets.previous,
    ArrowRight: targets.next,
    End: targets.latest,
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const target = keys[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    controller.lookAt(target);
  };

  const steps = (
    <div class="go-steps" data-repeatable>
      {(["first", "previous", "next", "latest"] as const).map((step) => (
        <Button
          key={step}
          variant="quiet"
          class="square"
          aria-label={t.moves[step]}
          title={t.moves[step]}
          aria-disabled={targets[step] === number}
          onClick={() => controller.lookAt(targets[step])}
          onKeyDown={onKeyDown}
        >
          <Icon path={ARROWS[step]} />
        </Button>
      ))}
    </div>
  );

  return (
    <Panel title={t.moves.title} aside={steps} class="go-record">
      {moves.length === 0 ? (
        <p class="hint">{t.moves.none}</p>
      ) : (
        <ol ref={list} class="go-moves">
          {moves.map(({ color, at }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-label={t.moves.move(index + 1, color, at)}
                aria-current={index + 1 === number}
                tabIndex={index + 1 === Math.max(1, number) ? 0 : -1}
                onClick={() => controller.lookAt(index + 1)}
                onKeyDown={onKeyDown}
              >
                <small>{index + 1}</small> <StoneIcon color={color} /> {at ?? t.moves.pass}
              </button>
            </li>
          ))}
        </ol>
      )}
      {controller.canAnalyse && (
        <Button
          size="small"
          variant="quiet"
          icon="search"
          onClick={() => controller.setAnalysing(true)}
        >
          {t.moves.analyse}
        </Button>
      )}
    </Panel>
  );
}
