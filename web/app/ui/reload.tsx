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
 * false until the first look at the server has shown whether that will happen.
 */
export function useReloadWhenBack(): boolean {
  const [hasLooked, setHasLooked] = useState(false);
  useEffect(() => {
    let wasAway = false;
    let isWanted = true;
    const look = async () => {
      const isThere = await fetch(new URL("addresses", base)).then(
        ({ ok }) => ok,
        () => false,
      );
      if (!isWanted) return;
      setHasLooked(true);
      if (isThere && wasAway) location.reload();
      wasAway = !isThere;
      if (wasAway) setTimeout(look, RETRY_MS);
    };
    void look();
    // A request into a dead network may not fail for minutes.
    setTimeout(() => setHasLooked(true), RETRY_MS);
    return () => {
      isWanted = false;
    };
  }, []);
  return hasLooked;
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
