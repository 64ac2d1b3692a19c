import { useEffect } from "preact/hooks";
import { t } from "../text";

/** Sets the document's title while the calling component is mounted. */
export function useTitle(title: string | null): void {
  const full = title ? `${title} · ${t.parlor}` : t.parlor;
  useEffect(() => {
    document.title = full;
  }, [full]);
}
