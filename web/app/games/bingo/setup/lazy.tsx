// Lazy wrappers for the set-up forms, so that guests never download them.
import { useEffect, useState } from "preact/hooks";
import { Loading } from "../../../ui/notice";
import { Unloadable } from "../../../ui/reload";
import type { SetupProps } from "../../game";
import type { SettingsFormProps } from "./draft";

function useForms() {
  const [forms, setForms] = useState<typeof import("./forms") | "unloadable" | null>(null);
  useEffect(() => {
    import("./forms").then(setForms, () => setForms("unloadable"));
  }, []);
  return forms;
}

export function Setup(props: SetupProps) {
  const forms = useForms();
  if (forms === "unloadable") return <Unloadable />;
  return forms ? <forms.FirstRound {...props} /> : <Loading />;
}

/** Every setting of a round. It shows a refusal in place. */
export function SettingsForm(props: SettingsFormProps) {
  const forms = useForms();
  if (forms === "unloadable") return <Unloadable />;
  return forms ? <forms.NextRound {...props} /> : <Loading />;
}
