import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { translated } from "../text/catalogue";

/** A component whose code and texts are fetched when it is first drawn. */
export function lazy(
  load: () => Promise<{ default: ComponentType }>,
  Waiting: ComponentType,
  Failed: ComponentType,
): ComponentType {
  const shown = signal(Waiting);
  let asked = false;
  const fetchIt = async () => {
    const file = await load().catch(() => ({ default: Failed }));
    await translated();
    shown.value = file.default;
  };
  return function Lazy() {
    if (!asked) void fetchIt();
    asked = true;
    return <shown.value />;
  };
}
