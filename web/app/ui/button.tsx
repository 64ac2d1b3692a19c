import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { Spinner } from "./notice";

interface Props
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "role" | "onClick"> {
  variant?: "plain" | "primary" | "brass" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** Shows a spinner and ignores presses, but keeps the keyboard's focus. */
  busy?: boolean;
  class?: string;
  /** If it returns a promise, the button ignores presses until that settles. */
  onClick?(event: MouseEvent): unknown;
}

export function Button({ variant, size, icon, busy, children, onClick, ...rest }: Props) {
  const [pending, setPending] = useState(false);
  const press = (event: MouseEvent) => {
    if (busy || pending) return event.preventDefault();
    const outcome = onClick?.(event);
    if (!(outcome instanceof Promise)) return;
    setPending(true);
    void outcome.finally(() => setPending(false));
  };
  return (
    <button
      type="button"
      aria-disabled={busy || pending || undefined}
      data-pending={pending || undefined}
      {...rest}
      class={["button", variant, size, rest.class].filter(Boolean).join(" ")}
      onClick={press}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  return <Button variant="quiet" class="square" aria-label={label} title={label} {...rest} />;
}
