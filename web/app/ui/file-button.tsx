import { useRef } from "preact/hooks";
import { Button } from "./button";

interface Props {
  label: string;
  accept?: string;
  busy?: boolean;
  onPick?(file: File): unknown;
  /** In place of `onPick`, to ask for several. */
  onPickMany?(files: File[]): unknown;
}

/** A button that asks for a file. */
export function FileButton({ label, accept, busy, onPick, onPickMany }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size="small" busy={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={onPickMany !== undefined}
        hidden
        onChange={async ({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files[0]) await (onPickMany ? onPickMany(files) : onPick?.(files[0]));
          // So that the same file can be picked again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
