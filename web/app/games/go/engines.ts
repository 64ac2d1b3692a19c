import { useEffect, useState } from "preact/hooks";
import { base } from "../../browser/base-url";

/** Which Go engines the server has, as `/engines` reports them. */
interface Engines {
  go_engine: boolean;
  katago: boolean;
}

/** The largest board that the server gives to either. */
export const MAX_ENGINE_SIZE = 19;

/** Null until the server has answered. It is asked again each time that `isWanted` comes true. */
export function useEngines(isWanted: boolean): Engines | null {
  const [engines, setEngines] = useState<Engines | null>(null);
  useEffect(() => {
    if (!isWanted) return;
    fetch(new URL("engines", base))
      .then((response): Promise<Engines> => response.json())
      .then(setEngines, () => {});
  }, [isWanted]);
  return engines;
}
