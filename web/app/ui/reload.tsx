import { useEffect, useState } from "preact/hooks";
import { base } from "../browser/base-url";
import { t } from "../text";
import { Button } from "./button";
import { Loading, Notice } from "./notice";

export function Reload({ label }: { label: string }) {
  return (
    <Button variant="primary" icon="again" onClick={() => location.reload()}>
      {label}
    </Button>
  );
}

const RETRY_MS = 2_000;

/**
 * For code that could not be fetched. Browsers remember a failed import until the page is loaded
 * again, so this reloads it once the server, having been out of reach, answers. Returns
 * false until the first check of the server has shown whether that will happen.
 */
export function useReloadWhenBack(): boolean {
  const [hasChecked, setHasChecked] = useState(false);
  useEffect(() => {
    let wasUnreachable = false;
    let isWanted = true;
    const check = async () => {
      const isReachable = await fetch(new URL("addresses", base)).then(
        ({ ok }) => ok,
        () => false,
      );
      if (!isWanted) return;
      setHasChecked(true);
      if (isReachable && wasUnreachable) location.reload();
      wasUnreachable = !isReachable;
      if (wasUnreachable) setTimeout(check, RETRY_MS);
    };
    void check();
    // A request into a dead network may not fail for minutes.
    setTimeout(() => setHasChecked(true), RETRY_MS);
    return () => {
      isWanted = false;
    };
  }, []);
  return hasChecked;
}

/** Shown in place of a page whose code could not be fetched. */
export function Unloadable() {
  if (!useReloadWhenBack()) return <Loading />;
  return (
    <Notice icon="info" title={t.notices.unloadable} why={t.notices.unloadableWhy}>
      <Reload label={t.reload} />
    </Notice>
  );
}
