import { useEffect, useState } from "preact/hooks";
import { base } from "../../browser/base-url";

/** The Go programs that the server has, as `/engines` gives them. */
interface Programs {
  go_engine: boolean;
  katago: boolean;
}

/** The largest board that the server gives to either. */
export const MAX_ENGINE_SIZE = 19;

/** Null until the server has answered. It is asked again each time that `isWanted` comes true. */
export function usePrograms(isWanted: boolean): Programs | null {
  const [programs, setPrograms] = useState<Programs | null>(null);
  useEffect(() => {
    if (!isWanted) return;
    fetch(new URL("engines", base))
      .then((response): Promise<Programs> => response.json())
      .then(setPrograms, () => {});
  }, [isWanted]);
  return programs;
}
