import { useId, useState } from "preact/hooks";
import { Button } from "../../../../ui/button";

interface Props {
  label: string;
  /** The button's label. */
  submit: string;
  /** What is in force. */
  value: string;
  maxLength: number;
  placeholder?: string;
  required?: boolean;
  /** It gives false if the text was refused, which then stays in the field. */
  onSave(text: string): Promise<unknown>;
}

/** A line of text that the server keeps, with the button that saves it. */
export function TextSetting({ label, submit, value, onSave, ...input }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const id = useId();
  const save = async (event: Event) => {
    event.preventDefault();
    if (typed !== null && (await onSave(typed)) !== false)
      setTyped((now) => (now === typed ? null : now));
  };
  return (
    <form class="field" onSubmit={save}>
      <label for={id}>{label}</label>
      <div class="desk-entry">
        <input
          {...input}
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit">{submit}</Button>
      </div>
    </form>
  );
}
