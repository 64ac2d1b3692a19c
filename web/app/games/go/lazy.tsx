import type { ComponentType } from "preact";
import { lazyComponent } from "../../ui/lazy";
import { Loading } from "../../ui/notice";
import { useReloadWhenBack } from "../../ui/reload";
import { t } from "./text";

function Failed() {
  useReloadWhenBack();
  return <p class="error">{t.unloadable}</p>;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  return lazyComponent(load, Loading, Failed);
}
