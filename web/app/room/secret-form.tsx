import { useState } from "preact/hooks";
import type { Refused } from "../net/connection";
import { type ErrorTexts, errorText, t } from "../text";
import { Button } from "../ui/button";
import { Field } from "../ui/field";

/** Long enough for a whole pasted link. */
const MAX_SECRET = 300;

interface Props {
  label: string;
  submit: string;
  onSubmit(secret: string): Promise<Refused | null>;
  errors?: ErrorTexts;
}

/** Asks for a passcode or a key, and shows a refusal in place. */
export function SecretForm({ label, submit, onSubmit, errors }: Props) {
  const [secret, setSecret] = useState("");
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const send = async (event: Event) => {
    event.preventDefault();
    if (!secret.trim()) return setError(t.fillIn);
    if (busy) return;
    setBusy(true);
    setError(undefined);
    const refused = await onSubmit(secret.trim());
    setError(refused ? errorText(refused, errors) : undefined);
    setBusy(false);
  };
  return (
    <form class="stack secret-form" onSubmit={send}>
      <Field
        label={label}
        value={secret}
        onChange={setSecret}
        error={error}
        maxLength={MAX_SECRET}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
      />
      <Button type="submit" variant="primary" busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
