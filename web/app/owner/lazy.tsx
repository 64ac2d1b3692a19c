import type { ComponentType } from "preact";
import { loadStyles } from "../browser/styles";
import { t } from "../text";
import { lazyComponent } from "../ui/lazy";
import styles from "./style.css";

const Failed = () => <p class="hint">{t.notices.unloadableWhy}</p>;

/** A part of the owner's panel. Nobody else fetches its code or its styles. */
export function lazyForOwner<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  const loadBoth = async () => (await Promise.all([load(), loadStyles(styles)]))[0];
  return lazyComponent(loadBoth, () => null, Failed);
}
