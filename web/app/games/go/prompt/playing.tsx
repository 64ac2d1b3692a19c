import type { Color, Point } from "../../../protocol";
import { t as shell } from "../../../text";
import { Button } from "../../../ui/button";
import { useConfirm } from "../../../ui/scope";
import { type GoController, undoExtent } from "../controller";
import { isComputer } from "../rules/computer";
import { other } from "../rules/points";
import { removesDead } from "../rules/terms";
import { t } from "../text";
import { nameOf } from "../text/result";
import { ActionButton, Card, type Props } from "./card";

function Pass({ controller }: Props) {
  const { nextNumber: number, view, myTurn } = controller;
  const confirm = useConfirm(number);
  const { play } = t;
  const pass = async () => {
    const why = view.follows_pass ? play.passEnds : play.passWhy;
    const body = removesDead(view) ? why : `${why} ${play.passAllAlive}`;
    if (await confirm({ title: play.passTitle, body, yes: play.pass, no: play.keepPlaying })) {
      await controller.act({ kind: "pass", number });
    }
  };
  return (
    <Button
      disabled={!myTurn || view.to_place > 0 || !!controller.sent?.at}
      busy={controller.isSending("pass")}
      onClick={pass}
    >
      {play.pass}
    </Button>
  );
}

export function Resign({ controller, color, quiet }: Props & { color: Color; quiet?: boolean }) {
  const { play } = t;
  const confirm = useConfirm(color);
  const resign = async () => {
    const body = play.resignWhy(nameOf(controller.view, other(color)));
    const question = { title: play.resignTitle, body, yes: play.resign, no: play.keepPlaying };
    if (await confirm({ ...question, danger: true })) await controller.act({ kind: "resign" });
  };
  const look = quiet && ({ variant: "quiet", size: "small" } as const);
  return (
    <Button icon="flag" {...look} busy={controller.isSending("resign")} onClick={resign}>
      {play.resign}
    </Button>
  );
}

/**
 * Lets the creator free the guest's seat before the guest's first move. Not offered for a reserved
 * seat.
 */
export function FreeSeat({ controller }: Props) {
  const { view, color, room } = controller;
  const confirm = useConfirm(view.can_free_seat);
  const made = view.creator.player === room.player.value;
  if (!view.can_free_seat || view.opponent || !color || !made) return null;
  const name = nameOf(view, other(color));
  const { free } = t;
  const ask = async () => {
    if (await confirm({ title: free.title, body: free.why(name), yes: free.button })) {
      await controller.act({ kind: "free_seat" });
    }
  };
  return (
    <div class="go-free">
      <p class="hint">{free.question(name)}</p>
      <Button size="small" busy={controller.isSending("free_seat")} onClick={ask}>
        {free.button}
      </Button>
    </div>
  );
}

/** Why no clock runs although the game's first move has been made. */
function awaitedNote({ view, myTurn }: GoController): string | false {
  if (!view.time || view.time.running || view.moves.length === view.given_moves) return false;
  return myTurn ? t.clock.youAwaited : t.clock.awaited(nameOf(view, view.to_play));
}

function noteOf(controller: GoController): string | false {
  const { view, color, myTurn } = controller;
  const { play } = t;
  if (isComputer(view, view.to_play)) return t.computer.thinking;
  if (view.engine_failed && !view.follows_pass) return t.computer.failed;
  const awaited = awaitedNote(controller);
  if (awaited) return awaited;
  const passer = view.follows_pass && nameOf(view, other(view.to_play));
  if (!color) return passer ? play.passed(passer) : play.watching;
  if (view.to_place > 0) return t.handicap.toPlace(view.to_place);
  if (passer) return myTurn && play.passToCount(passer);
  if (view.time && !view.time.running) return t.clock.notYet;
  const teaching = undoExtent(view, color) === 0 && matchMedia("(pointer: coarse)").matches;
  return myTurn && teaching && play.howToTouch;
}

function titleOf({ view, myTurn }: GoController): string {
  if (view.to_place > 0) return myTurn ? t.handicap.place : t.handicap.placing;
  return myTurn && !view.shared_screen ? t.play.yourMove : t.play.theirMove(view.to_play);
}

export function Playing({ controller }: Props) {
  const { view, color, myTurn } = controller;
  return (
    <Card title={titleOf(controller)} note={noteOf(controller)} tone={myTurn && "turn"}>
      {color && (
        <div class="row fill go-actions">
          <Pass controller={controller} />
          <ActionButton
            controller={controller}
            action={{ kind: "request_undo" }}
            icon="undo"
            disabled={!controller.canUndo}
          >
            {t.undo.ask}
          </ActionButton>
          {view.clock && (
            <ActionButton
              controller={controller}
              action={{ kind: "request_pause" }}
              disabled={!!view.pause_request}
            >
              {t.pause.ask}
            </ActionButton>
          )}
          <Resign controller={controller} color={color} />
        </div>
      )}
    </Card>
  );
}

export function Aiming({ controller, at }: Props & { at: Point }) {
  return (
    <div class="panel go-prompt" data-tone="turn">
      <div class="row go-confirm">
        <Button size="large" onClick={() => controller.aim(null)}>
          {shell.cancel}
        </Button>
        <Button size="large" variant="primary" icon="check" onClick={() => controller.choose(at)}>
          {t.play.confirm(at)}
        </Button>
      </div>
      <p class="hint">{t.play.aiming}</p>
    </div>
  );
}
