import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translated } from "../text/catalogue";

/** A component whose code, with its texts, is fetched when it is first shown. */
export function lazyComponent<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
  Waiting: ComponentType,
  Failed: ComponentType,
) {
  return function Lazy(props: P) {
    const [loaded, setLoaded] = useState<{ default: ComponentType<P> } | "failed" | null>(null);
    useEffect(() => {
      const loading = load().then((file) => translated().then(() => file));
      loading.then(setLoaded, () => setLoaded("failed"));
    }, []);
    if (loaded === "failed") return <Failed />;
    return loaded ? <loaded.default {...props} /> : <Waiting />;
  };
}
