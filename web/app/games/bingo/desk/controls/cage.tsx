import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { Panel } from "../../../../ui/panel";
import { useConfirm } from "../../../../ui/scope";
import { alphabetical } from "../../board/board";
import { TEXT_FIELDS } from "../../host/double-press";
import { send } from "../../host/send";
import { ballsOf, calledBalls } from "../../rules/balls";
import type { BingoRoom } from "../../state";
import { t } from "../text";

/** Of a longer list of words, the rest are found by typing. */
const MAX_OFFERED = 100;

/** Without case, accents or full-width forms. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

export function TakeBack({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const ball = room.you.value.desk?.hidden_calls?.at(-1) ?? view.calls.at(-1);
  const won = view.winners.some(({ calls }) => calls === view.calls.length);
  const confirm = useConfirm(`${view.calls.length} ${ball}`);
  if (ball === undefined || (view.phase === "finished" && !won)) return null;
  const name = ballsOf(view).name(ball);
  const takeBack = async () => {
    const question = { title: t.cage.takeBackTitle(name), body: t.cage.takeBackBody };
    if (won && !(await confirm({ ...question, yes: t.cage.takeBack(name), danger: true }))) return;
    await send(room, { kind: "take_back", ball });
  };
  return (
    <Button size="small" icon="undo" busy={room.isPending("take_back")} onClick={takeBack}>
      {t.cage.takeBack(name)}
    </Button>
  );
}

/** A letter or digit that is typed anywhere on the desk goes to this field. */
function useTypingInto(input: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const redirect = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
      if (!/^[\p{L}\p{N}]$/u.test(key) || ctrlKey || metaKey || altKey) return;
      if (target instanceof Element && target.matches(`${TEXT_FIELDS}, select`)) return;
      if (!document.querySelector("dialog[open]")) input.current?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [input]);
}

/** Where the host enters the balls of a real cage, or the words from a hat. */
export function Cage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const [typed, setTyped] = useState("");
  const [isSubmitted, setSubmitted] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    // A touch screen's keyboard would cover the balls.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, []);
  useTypingInto(input);

  const balls = ballsOf(view);
  const { all, face, letter, name } = balls;
  const isWords = view.variant === "words";
  const [, column, number] = plain(typed).match(/^([a-z]?)[\s-]*0*(.*)/) ?? [];
  const wanted = isWords ? plain(typed) : (number ?? "");
  const matches = (ball: number) => plain(face(ball)).includes(wanted);
  const alike = isWords ? alphabetical(all.filter(matches), balls) : all;

  const isCalled = (ball: number) =>
    calledBalls(view).includes(ball) ||
    room.you.value.desk?.hidden_calls?.includes(ball) ||
    room.pending.value.some((sent) => sent.kind === "call" && sent.ball === ball);

  /** The ball that is typed, or why there is none to call. */
  const read = (): number | string => {
    const exact = all.find((ball) => plain(face(ball)) === wanted);
    const [ball, other] = exact ? [exact] : isWords ? alike : [];
    if (ball === undefined || view.skipped.includes(ball)) return t.cage.unknown(typed);
    // Refuse a letter that does not match its number, as in "N12": either could be the typo.
    if (!isWords && column && column !== plain(letter(ball))) return t.cage.unknown(typed);
    if (other) return t.cage.several(typed);
    if (view.wild_balls.includes(ball)) return t.cage.wild(name(ball));
    return isCalled(ball) ? t.cage.again(name(ball)) : ball;
  };
  const entry = read();
  const error = isSubmitted && typeof entry === "string" && entry;

  const call = async (ball: number) => {
    setTyped("");
    setSubmitted(false);
    // A refused call comes back to the field, unless the next one is being typed.
    if (!(await send(room, { kind: "call", ball }))) setTyped((next) => next || typed);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!typed.trim()) return;
    if (typeof entry === "number") return void call(entry);
    setSubmitted(true);
    // A word that is one of several is completed, and anything else is typed afresh.
    if (entry !== t.cage.several(typed)) input.current?.select();
  };

  return (
    <Panel title={t.cage.title} aside={<TakeBack room={room} />} class="desk-cage">
      <form class="field" onSubmit={submit}>
        <label for={id}>{isWords ? t.cage.word : t.cage.ball}</label>
        <div class="desk-entry">
          <input
            ref={input}
            id={id}
            class="input"
            value={typed}
            autocomplete="off"
            inputMode={isWords ? "text" : "numeric"}
            data-shortcuts={typed === "" || undefined}
            aria-invalid={error ? true : undefined}
            aria-describedby={`${id}-hint`}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setSubmitted(false);
            }}
          />
          <Button type="submit" variant="primary">
            {t.cage.call}
          </Button>
        </div>
        <p id={`${id}-hint`} class={error ? "error" : "hint"} aria-live="polite">
          {error || t.cage.hint}
        </p>
      </form>
      <div class="desk-balls" data-variant={view.variant} translate={false}>
        {alike.slice(0, MAX_OFFERED).map((ball) => (
          <button
            key={ball}
            type="button"
            // Not a tab stop: keyboard users have the text field above.
            tabIndex={-1}
            dir="auto"
            aria-label={name(ball)}
            data-called={calledBalls(view).includes(ball) || undefined}
            disabled={isCalled(ball) || view.skipped.includes(ball)}
            onClick={() => call(ball)}
          >
            {face(ball)}
          </button>
        ))}
      </div>
      {alike.length > MAX_OFFERED && <p class="hint">{t.cage.more(alike.length - MAX_OFFERED)}</p>}
    </Panel>
  );
}
