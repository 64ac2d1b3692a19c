import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/back-button";
import { t } from "../text";
import { Button, IconButton } from "./button";
import { TapGuard } from "./tap-guard";

interface DialogProps {
  title: string;
  /** For a dialog of another size than the usual, such as `wide`. */
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal, open for as long as it is rendered. Escape and the browser's Back call `onClose`. */
export function Dialog(props: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const onClose = useRef(props.onClose);
  onClose.current = props.onClose;
  useLayoutEffect(() => closeOnBack(() => onClose.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const classes = `dialog panel ${props.class ?? ""}`;
  return (
    <dialog ref={dialog} class={classes} aria-labelledby={id} onCancel={props.onClose}>
      <div class="panel-head">
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label={t.close} onClick={props.onClose} />
      </div>
      {props.children}
      <TapGuard />
    </dialog>
  );
}

export interface Question {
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

/** Components use `useConfirm`, which supplies the signal that withdraws the question. */
export function confirm(question: Question, withdrawn?: AbortSignal): Promise<boolean> {
  if (withdrawn?.aborted) return Promise.resolve(false);
  answer(false);
  return new Promise((resolve) => {
    openQuestion.value = { ...question, resolve };
    withdrawn?.addEventListener("abort", () => {
      if (openQuestion.peek()?.resolve === resolve) answer(false);
    });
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
