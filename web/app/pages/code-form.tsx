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

/**
 * Anything longer is no mistyped code, and may be a secret that must stay out of the address. A
 * seat's key has one character more.
 */
const MAX_CODE = 11;

const CODE_AND_KEY = /^([A-Z2-9]{6})[,.:;、。]?([A-Z2-9]{12})$/;

const plain = (text: string) => normalizeCode(text).replace(/[^A-Z0-9]/g, "");

/** Where a link leads, or a room's code that is followed by a seat's key. */
function pathOf(text: string): string | null {
  const [, code, key] = CODE_AND_KEY.exec(normalizeCode(text)) ?? [];
  return pathInLink(text) ?? (key ? `r/${code}#seat=${key}` : null);
}

/** Takes a room code, with or without a seat's key after it, or any Parlor link in its place. */
export function CodeForm({ wrong = "" }: { wrong?: string }) {
  const [draft, setDraft, forget] = useDraft(TYPED_CODE, wrong);
  const [link, setLink] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const typed = link ?? draft;
  const code = plain(typed);
  const isCode = link === null && code.length > 0 && code.length <= MAX_CODE;
  const isTooLong = code.length > MAX_CODE && !/[/#=]/.test(typed);
  const isOnlyMisread = CODE_AND_KEY.test(code.replace(/[01]/g, "X"));
  const fault = isOnlyMisread ? t.home.noZeroOrOne : t.home.notCodeAndKey;
  const problem = isTooLong ? fault : t.home.noCode;

  const open = (path: string) => {
    setLink(null);
    forget();
    navigate(path);
  };
  const change = (text: string) => {
    const path = pathInLink(text);
    // A pasted link with a secret opens at once, so that the secret is never on screen.
    if (path?.includes("#") && text.length > typed.length + 1) return open(path);
    const mayBeSecret = /[/#=]/.test(text) || plain(text).length > MAX_CODE;
    setLink(mayBeSecret ? text : null);
    if (!mayBeSecret) setDraft(text);
  };
  const join = (event: Event) => {
    event.preventDefault();
    setTried(true);
    const path = pathOf(typed);
    if (path) open(path);
    else if (isCode) navigate(`r/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <Field
        label={t.home.code}
        value={typed}
        onChange={change}
        error={tried && !isCode && !pathOf(typed) ? problem : undefined}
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
