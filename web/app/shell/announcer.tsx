import { signal } from "@preact/signals";

/** Enough that a line is not removed before a screen reader gets to it. */
const MAX_LINES = 4;
const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Has a screen reader say this, after whatever it is saying. */
export function announce(text: string): void {
  lines.value = [...lines.peek(), { id: count++, text }].slice(-MAX_LINES);
}

export function Announcer() {
  return (
    <div class="visually-hidden" aria-live="polite" data-testid="announcer">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
