import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icon";
import { Spinner } from "./notice";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "role"> {
  variant?: "plain" | "primary" | "brass" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** Shows a spinner and ignores presses, but keeps the keyboard's focus. */
  busy?: boolean;
  class?: string;
}

export function Button({ variant, size, icon, busy, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      {...rest}
      class={["button", variant, size, rest.class].filter(Boolean).join(" ")}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  return <Button variant="quiet" class="square" aria-label={label} title={label} {...rest} />;
}
