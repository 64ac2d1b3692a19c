import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SectionProps {
  title: string;
  /** A few words that show while it is folded too. */
  aside?: ComponentChildren;
  isOpen: boolean;
  onToggle(): void;
  children: ComponentChildren;
}

/** One row of the desk's sidebar. Folded, it holds nothing, so no dialog can be hidden in it. */
export function Section({ title, aside, isOpen, onToggle, children }: SectionProps) {
  const id = useId();
  return (
    <section class="desk-section" aria-labelledby={id}>
      <div class="desk-section-head">
        <h2>
          <button id={id} type="button" aria-expanded={isOpen} onClick={onToggle}>
            {title}
          </button>
        </h2>
        {aside}
      </div>
      {isOpen && <div class="stack">{children}</div>}
    </section>
  );
}
