import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading } from "../../ui/notice";
import { useReloadWhenBack } from "../../ui/reload";
import { words } from "./text";

function Failed() {
  useReloadWhenBack();
  return <p class="error">{words.unloadable}</p>;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  return function Lazy(props: P) {
    const [loaded, setLoaded] = useState<{ default: ComponentType<P> } | "failed" | null>(null);
    useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
    if (loaded === "failed") return <Failed />;
    return loaded ? <loaded.default {...props} /> : <Loading />;
  };
}
