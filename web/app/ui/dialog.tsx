import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button, IconButton } from "./button";

/** A modal, open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={dialog} class="dialog panel" aria-labelledby={id} onCancel={props.onClose}>
      <div class="panel-head">
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label={t.close} onClick={props.onClose} />
      </div>
      {props.children}
    </dialog>
  );
}

interface Question {
  title: string;
  body?: string;
  /** The label of the button that agrees: a verb, never "OK". */
  yes: string;
  no?: string;
  danger?: boolean;
}

const openQuestion = signal<(Question & { resolve(agreed: boolean): void }) | null>(null);

function answer(agreed: boolean): void {
  openQuestion.peek()?.resolve(agreed);
  openQuestion.value = null;
}

// Navigating away cancels the question.
addEventListener("popstate", () => answer(false));

export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => {
    openQuestion.value = { ...question, resolve };
  });
}

export function Confirmation() {
  const question = openQuestion.value;
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => answer(false)}>
      {question.body && <p class="muted">{question.body}</p>}
      <div class="row end">
        <Button onClick={() => answer(false)}>{question.no ?? t.cancel}</Button>
        <Button variant={question.danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
