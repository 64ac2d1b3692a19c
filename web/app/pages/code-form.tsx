import { useState } from "preact/hooks";
import { normalizeCode } from "../net/room-code";
import { navigate } from "../shell/router";
import { t } from "../text";
import { Button } from "../ui/button";
import { Field } from "../ui/field";

/** Takes a room code, or a whole invitation link pasted in its place. */
export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(false);
  const code = normalizeCode(typed.match(/\/r\/([^/?#]+)/i)?.[1] ?? typed).replace(
    /[^A-Z0-9]/g,
    "",
  );
  const join = (event: Event) => {
    event.preventDefault();
    setTried(true);
    if (code) navigate(`r/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <Field
        label={t.home.code}
        value={typed}
        onChange={setTyped}
        error={tried && !code ? t.home.noCode : undefined}
        maxLength={200}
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
