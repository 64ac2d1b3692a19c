import { useState } from "preact/hooks";
import type { Summaries } from "../games/summary";
import { linkedIdentity } from "../shell/identity-link";
import { MAX_NAME, playerName, savePlayerName } from "../shell/player-name";
import { t as shell } from "../text";
import { Field } from "../ui/field";
import { useTitle } from "../ui/title";
import { ImportIdentity } from "./import-identity";
import { PrivateLink } from "./private-link";
import { MyRecord } from "./stats";
import { t } from "./text";

function Name() {
  const [typed, setTyped] = useState(playerName.peek());
  const change = (name: string) => {
    setTyped(name);
    savePlayerName(name.trim());
  };
  return (
    <div class="panel">
      <Field
        label={shell.name.label}
        hint={t.nameHint}
        value={typed}
        onChange={change}
        maxLength={MAX_NAME}
        autocomplete="nickname"
        spellcheck={false}
      />
    </div>
  );
}

function Profile({ summaries }: { summaries: Summaries }) {
  useTitle(shell.me);
  return (
    <div class="stack">
      <h1>{shell.me}</h1>
      <div class="with-sidebar">
        <div class="stack">
          <MyRecord summaries={summaries} />
        </div>
        <div class="stack">
          <Name />
          <PrivateLink />
        </div>
      </div>
    </div>
  );
}

export default function Me({ summaries }: { summaries: Summaries }) {
  const identity = linkedIdentity.value;
  return identity ? (
    <ImportIdentity key={identity} identity={identity} />
  ) : (
    <Profile summaries={summaries} />
  );
}
