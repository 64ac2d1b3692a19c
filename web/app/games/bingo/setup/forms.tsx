import { NameForm } from "../../../room/name-form";
import type { SetupProps } from "../../game";
import { useDoublePressGuard } from "../host/double-press";
import { Fields } from "./fields";
import { t } from "./text";
import { useSettings } from "./use-settings";

export { NextRound } from "./next-round";

export function FirstRound({ create }: SetupProps) {
  const form = useSettings("bingo.setup", {});
  useDoublePressGuard();
  const open = async (name: string) => {
    const settings = await form.validate();
    if (!settings) return null;
    const refused = await create(name, { kind: "bingo", ...settings });
    if (!refused) form.forget();
    return refused;
  };
  return (
    <NameForm submit={t.open} onSubmit={open}>
      <Fields form={form} />
    </NameForm>
  );
}
