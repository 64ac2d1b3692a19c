import { Button } from "../../../ui/button";
import type { SettingsFormProps } from "./settings-form";

export { Setup as FirstRound } from "../setup";

export function NextRound({ initial, submit, onSubmit }: SettingsFormProps) {
  return <Button onClick={() => onSubmit(initial)}>{submit}</Button>;
}
