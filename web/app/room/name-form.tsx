import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Refused } from "../net/connection";
import { MAX_NAME, playerName, savePlayerName } from "../shell/player-name";
import { type ErrorTexts, errorText, t } from "../text";
import { Button } from "../ui/button";
import { useDraft } from "../ui/draft";
import { ErrorMessage, Field } from "../ui/field";

interface Props {
  /** The button's label. */
  submit: string;
  onSubmit(name: string): Promise<Refused | null>;
  errors?: ErrorTexts;
  /** The name to use if the field is left empty. Setting it makes the field optional. */
  fallback?: string;
  /** A member keeps their name, so they are not asked for one. */
  known?: string | null;
  /** For a form that is one part of a page. Otherwise a new page follows, and starts at its top. */
  keepsPage?: boolean;
  /** More fields, shown above the name. */
  children?: ComponentChildren;
}

/** Asks for a name, offering the one last used, and shows a refusal in place. */
export function NameForm(props: Props) {
  const { submit, onSubmit, errors, fallback, known, keepsPage, children } = props;
  const [name, setName, forgetName] = useDraft("name", playerName.peek());
  const [missing, setMissing] = useState(false);
  const [refused, setRefused] = useState<Refused | null>(null);
  const [busy, setBusy] = useState(false);
  const send = async (event: Event) => {
    event.preventDefault();
    const given = known ?? (name.trim() || fallback);
    setMissing(!given);
    if (!given || busy) return;
    setBusy(true);
    setRefused(null);
    const outcome = await onSubmit(given);
    if (!outcome && !known && name.trim()) savePlayerName(given);
    if (!outcome) forgetName();
    if (!outcome && !keepsPage) scrollTo(0, 0);
    setRefused(outcome);
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      {!known && (
        <Field
          label={fallback ? t.name.optional : t.name.label}
          value={name}
          onChange={setName}
          error={missing && !name.trim() ? t.name.missing : undefined}
          maxLength={MAX_NAME}
          autocomplete="nickname"
          autocapitalize="words"
          spellcheck={false}
        />
      )}
      {refused && <ErrorMessage>{errorText(refused, errors)}</ErrorMessage>}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
