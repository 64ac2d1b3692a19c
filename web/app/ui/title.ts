import { useEffect } from "preact/hooks";
import { t } from "../text";

/** Names the tab while the calling page is shown. */
export function useTitle(title: string | null): void {
  const full = title ? `${title} · ${t.parlor}` : t.parlor;
  useEffect(() => {
    document.title = full;
  }, [full]);
}
