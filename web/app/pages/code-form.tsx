import { useState } from "preact/hooks";
import { pathInLink } from "../net/link";
import { normalizeCode } from "../net/room-code";
import { navigate } from "../shell/router";
import { t } from "../text";
import { Button } from "../ui/button";
import { useDraft } from "../ui/draft";
import { Field } from "../ui/field";

/** The key of the draft. It is kept until a room opens, so that a wrong code can be corrected. */
export const TYPED_CODE = "room-code";

/** Anything longer is no mistyped code, and may be a secret that must stay out of the address. */
const MAX_CODE = 12;

/** Takes a room code, or any Parlor link in its place. */
export function CodeForm({ wrong = "" }: { wrong?: string }) {
  const [draft, setDraft, forget] = useDraft(TYPED_CODE, wrong);
  const [link, setLink] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const typed = link ?? draft;
  const code = normalizeCode(typed).replace(/[^A-Z0-9]/g, "");
  const isCode = link === null && code.length > 0 && code.length <= MAX_CODE;

  const open = (path: string) => {
    setLink(null);
    forget();
    navigate(path);
  };
  const change = (text: string) => {
    const path = pathInLink(text);
    // A pasted link with a secret opens at once, so that the secret is never on screen.
    if (path?.includes("#") && text.length > typed.length + 1) return open(path);
    const mayBeSecret = /[/#=]/.test(text) || text.length > 2 * MAX_CODE;
    setLink(mayBeSecret ? text : null);
    if (!mayBeSecret) setDraft(text);
  };
  const join = (event: Event) => {
    event.preventDefault();
    setTried(true);
    const path = pathInLink(typed);
    if (path) open(path);
    else if (isCode) navigate(`r/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <Field
        label={t.home.code}
        value={typed}
        onChange={change}
        error={tried && !isCode && !pathInLink(typed) ? t.home.noCode : undefined}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Button type="submit" variant="primary">
        {t.home.join}
      </Button>
    </form>
  );
}
