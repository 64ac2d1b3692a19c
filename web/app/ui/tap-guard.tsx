// A second tap is usually part of the first. It would act twice, or land on whatever has replaced
// the control. So for a moment after each tap, an invisible square covers that spot.

import { signal } from "@preact/signals";

const GUARD_MS = 400;

/** In CSS pixels. A finger does not come down twice on the same spot, and a mouse does. */
const FINGER_SIZE = 48;
const MOUSE_SIZE = 16;

/** Text and text fields are left out, since a double click selects a word there. */
const CONTROLS = "a, button, summary, label:not([for]), [role=application]";

/** Marks controls that are meant to be pressed again and again, such as a step through a record. */
const REPEATABLE = "[data-repeatable]";

const guarded = signal<{ x: number; y: number; size: number } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
let size = FINGER_SIZE;

function isGuarded(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest(CONTROLS) && !target.closest(REPEATABLE);
}

function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
  // A click that comes from the keyboard has no position.
  if (detail === 0 || !isGuarded(target)) return;
  guarded.value = { x: clientX, y: clientY, size };
  clearTimeout(timer);
  timer = setTimeout(() => (guarded.value = null), GUARD_MS);
}

/** A key that is held down would press a button many times a second. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && isGuarded(event.target)) event.preventDefault();
}

function onPointerDown({ pointerType }: PointerEvent): void {
  size = pointerType === "mouse" ? MOUSE_SIZE : FINGER_SIZE;
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("pointerdown", onPointerDown, { capture: true, passive: true });

/** The page has one, and so has each dialog, since nothing outside a modal can lie over it. */
export function TapGuard() {
  if (!guarded.value) return null;
  const { x, y, size } = guarded.value;
  return (
    <div
      class="tap-guard"
      aria-hidden="true"
      style={{
        left: `${x - size / 2}px`,
        top: `${y - size / 2}px`,
        width: `${size}px`,
        height: `${size}px`,
      }}
      // The focus stays where the first tap put it.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
