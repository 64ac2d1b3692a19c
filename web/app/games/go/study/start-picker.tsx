import type { GoSettings, Start } from "../../../protocol";

type Props = { onPick(start: Start, terms: Partial<GoSettings>): void };

export default function StartPicker(_: Props) {
  return null;
}
