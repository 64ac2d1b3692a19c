import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../../../text/catalogue";
import { Button } from "../../../ui/button";
import { confirm } from "../../../ui/dialog";
import { Panel } from "../../../ui/panel";
import { ballsOf } from "../balls";
import type { BingoRoom } from "../state";
import { isPending, send } from "./send";
import { t } from "./text";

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
  const ball = view.calls.at(-1);
  const won = view.winners.some(({ calls }) => calls === view.calls.length);
  if (ball === undefined || (view.phase === "finished" && !won)) return null;
  const name = ballsOf(view).name(ball);
  const takeBack = async () => {
    const question = { title: t.cage.takeBackTitle(name), body: t.cage.takeBackBody };
    if (won && !(await confirm({ ...question, yes: t.cage.takeBack(name), danger: true }))) return;
    await send(room, { kind: "take_back", ball });
  };
  return (
    <Button size="small" icon="undo" busy={isPending(room, "take_back")} onClick={takeBack}>
      {t.cage.takeBack(name)}
    </Button>
  );
}

/** Where the host enters the balls of a real cage, or the words from a hat. */
export function Cage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    // A touch screen's keyboard would cover the balls.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, []);

  const { all, face, name } = ballsOf(view);
  const isWords = view.variant === "words";
  const wanted = isWords ? plain(typed) : plain(typed).replace(/^[a-z]?[\s-]*0*/, "");
  const alike = isWords ? all.filter((ball) => plain(face(ball)).includes(wanted)) : all;
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  if (isWords) alike.sort((a, b) => compare(face(a), face(b)));

  const call = (ball: number) => {
    setTyped("");
    setError("");
    void send(room, { kind: "call", ball });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!typed.trim()) return;
    const exact = all.find((ball) => plain(face(ball)) === wanted);
    const [ball, other] = exact ? [exact] : isWords ? alike : [];
    if (ball === undefined || view.skipped.includes(ball)) setError(t.cage.unknown(typed));
    else if (other) return setError(t.cage.several(typed));
    else if (view.calls.includes(ball)) setError(t.cage.again(name(ball)));
    else return call(ball);
    input.current?.select();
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
            data-digits={!isWords || undefined}
            aria-invalid={error ? true : undefined}
            aria-describedby={`${id}-hint`}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setError("");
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
            data-called={view.calls.includes(ball) || undefined}
            disabled={view.calls.includes(ball) || view.skipped.includes(ball)}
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
