import { useRef } from "preact/hooks";
import { Button } from "./button";

interface Props {
  label: string;
  accept?: string;
  busy?: boolean;
  onPick(file: File): unknown;
}

/** A button that asks for one file. */
export function FileButton({ label, accept, busy, onPick }: Props) {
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
        hidden
        onChange={async ({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) await onPick(file);
          // So that the same file can be picked again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
