import { useLayoutEffect } from "preact/hooks";

/** If the calling component takes the keyboard's focus away with it, the game's prompt gets it. */
export function useFocusFallback(): void {
  useLayoutEffect(
    () => () => {
      if (document.activeElement === document.body) return;
      setTimeout(() => {
        if (document.activeElement !== document.body) return;
        const next = document.querySelector<HTMLElement>(".go-prompts");
        (next ?? document.querySelector("main"))?.focus({ preventScroll: true });
      });
    },
    [],
  );
}
