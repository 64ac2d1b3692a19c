import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Summaries } from "../games/summary";
import { loadSummaries } from "../kinds";
import { translated } from "../text/catalogue";

/** A component that lists games. On first render it is fetched, along with each game's summary. */
export function lazyWithSummaries(
  load: () => Promise<{ default: ComponentType<{ summaries: Summaries }> }>,
  Waiting: ComponentType,
  Failed: ComponentType,
): ComponentType {
  const shown = signal(Waiting);
  let requested = false;
  const fetchComponent = async (): Promise<ComponentType> => {
    const [file, summaries] = await Promise.all([load(), loadSummaries()]);
    return () => <file.default summaries={summaries} />;
  };
  const show = async () => {
    const component = await fetchComponent().catch(() => Failed);
    await translated();
    shown.value = component;
  };
  return function Lazy() {
    if (!requested) void show();
    requested = true;
    return <shown.value />;
  };
}
