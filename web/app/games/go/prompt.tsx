import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color, Outcome, Point } from "../../protocol";
import { Link } from "../../shell/router";
import { t } from "../../text";
import { Button } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { Breakdown } from "./breakdown";
import { other } from "./points";
import { howToCount, leadInWords, nameOf, resultInWords, winnerOf } from "./result";
import { type Table, undoExtent } from "./table";
import { words } from "./text";

type Props = { table: Table };

interface CardProps {
  eyebrow?: string;
  title: string;
  note?: string | null | false;
  tone?: "turn" | "question" | "result" | false;
  children?: ComponentChildren;
}

function Card({ eyebrow, title, note, tone, children }: CardProps) {
  return (
    <div class="panel go-prompt" data-tone={tone || undefined}>
      <div>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h2>{title}</h2>
        {note && <p class="hint">{note}</p>}
      </div>
      {children}
    </div>
  );
}

/** Whether one more pass starts the count. A pair of passes that play resumed from is spent. */
function justPassed({ view: { moves } }: Table): boolean {
  const sinceStone = moves.length - 1 - moves.map(({ at }) => at !== null).lastIndexOf(true);
  return sinceStone % 2 === 1;
}

async function pass(table: Table): Promise<void> {
  // Taken first, so that a game that moves on behind the question refuses the pass.
  const number = table.nextNumber;
  const { play } = words;
  const body = justPassed(table) ? play.passEnds : play.passWhy;
  if (await confirm({ title: play.passTitle, body, yes: play.pass, no: play.keepPlaying })) {
    await table.act({ kind: "pass", number });
  }
}

async function resign(table: Table, color: Color): Promise<void> {
  const { play } = words;
  const body = play.resignWhy(nameOf(table.view, other(color)));
  const question = { title: play.resignTitle, body, yes: play.resign, no: play.keepPlaying };
  if (await confirm({ ...question, danger: true })) await table.act({ kind: "resign" });
}

function Playing({ table }: Props) {
  const { view, color, myTurn } = table;
  const { play } = words;
  const passer = justPassed(table) && nameOf(view, other(view.to_play));
  const title = myTurn ? play.yourMove : play.theirMove(view.to_play);
  if (!color) return <Card title={title} note={passer ? play.passed(passer) : play.watching} />;
  const teaching = undoExtent(view, color) === 0 && matchMedia("(pointer: coarse)").matches;
  const note = passer ? play.passToCount(passer) : teaching && play.howToTouch;
  return (
    <Card title={title} note={myTurn && note} tone={myTurn && "turn"}>
      <div class="row fill">
        <Button disabled={!myTurn} busy={table.isSending("pass")} onClick={() => pass(table)}>
          {play.pass}
        </Button>
        <Button
          icon="undo"
          disabled={undoExtent(view, color) === 0}
          busy={table.isSending("request_undo")}
          onClick={() => table.act({ kind: "request_undo" })}
        >
          {words.undo.ask}
        </Button>
        <Button icon="flag" busy={table.isSending("resign")} onClick={() => resign(table, color)}>
          {play.resign}
        </Button>
      </div>
    </Card>
  );
}

function Aiming({ table, at }: Props & { at: Point }) {
  return (
    <div class="panel go-prompt" data-tone="turn">
      <div class="row go-confirm">
        <Button size="large" onClick={() => table.aim(null)}>
          {t.cancel}
        </Button>
        <Button size="large" variant="primary" icon="check" onClick={() => table.choose(at)}>
          {words.play.confirm(at)}
        </Button>
      </div>
      <p class="hint">{words.play.aiming}</p>
    </div>
  );
}

function UndoAsked({ table, by }: Props & { by: Color }) {
  const { view, color } = table;
  const { undo } = words;
  const mine = by === color;
  return (
    <Card
      title={mine ? undo.asked : undo.asking(nameOf(view, by))}
      note={undo.extent(undoExtent(view, by))}
      tone={color === other(by) && "question"}
    >
      {color && (
        <div class="row fill">
          <Button
            busy={table.isSending("cancel_undo")}
            onClick={() => table.act({ kind: "cancel_undo" })}
          >
            {mine ? undo.withdraw : undo.decline}
          </Button>
          {!mine && (
            <Button
              variant="primary"
              busy={table.isSending("accept_undo")}
              onClick={() => table.act({ kind: "accept_undo" })}
            >
              {undo.allow}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

function countingNote({ view, color }: Table): string {
  if (!color) return words.count.watching;
  const opponent = nameOf(view, other(color));
  if (view.accepted[color]) return words.count.waiting(opponent);
  return view.accepted[other(color)] ? words.count.theyAccepted(opponent) : howToCount(view);
}

function Counting({ table }: Props) {
  const { score, dead, accepted } = table.view;
  const { color } = table;
  return (
    <Card
      eyebrow={words.count.title}
      title={score ? leadInWords(score.result) : words.count.title}
      note={countingNote(table)}
      tone={!!color && !accepted[color] && "question"}
    >
      {color && (
        <div class="row fill">
          <Button busy={table.isSending("resume")} onClick={() => table.act({ kind: "resume" })}>
            {words.count.resume}
          </Button>
          <Button
            variant="primary"
            disabled={accepted[color]}
            busy={table.isSending("accept_score")}
            onClick={() => table.act({ kind: "accept_score", dead })}
          >
            {words.count.accept}
          </Button>
        </div>
      )}
      {score && <Breakdown score={score} />}
    </Card>
  );
}

function Finished({ table, result }: Props & { result: Outcome }) {
  const { view, color } = table;
  const winner = winnerOf(result);
  const who =
    winner && (winner === color ? words.result.youWon : words.result.won(nameOf(view, winner)));
  return (
    <Card
      eyebrow={words.result.over}
      tone="result"
      title={resultInWords(result)}
      note={result === "Void" ? words.result.voidWhy : who}
    >
      {view.score && <Breakdown score={view.score} />}
      <Link to="new/go" class="button brass">
        {words.result.again}
      </Link>
    </Card>
  );
}

function Current({ table }: Props) {
  const { view, aimed } = table;
  if (view.result) return <Finished table={table} result={view.result} />;
  if (aimed) return <Aiming table={table} at={aimed} />;
  if (view.undo_request) return <UndoAsked table={table} by={view.undo_request} />;
  return view.phase === "scoring" ? <Counting table={table} /> : <Playing table={table} />;
}

/** What is happening, and what this person can do about it. */
export function Prompt({ table }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { view, aimed } = table;
  // A pressed button often leaves with its card, and the keyboard must not lose its place.
  const focused = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body)
      holder.current?.focus({ preventScroll: true });
  }, [view, aimed]);
  return (
    <div ref={holder} class="go-prompts" tabIndex={-1}>
      <Current table={table} />
    </div>
  );
}
