import { t } from "../text";
import { Button } from "./button";
import { Notice } from "./notice";

export function Reload({ label }: { label: string }) {
  return (
    <Button variant="primary" icon="again" onClick={() => location.reload()}>
      {label}
    </Button>
  );
}

/** Shown in place of a page whose code could not be fetched. */
export function Unloadable() {
  return (
    <Notice icon="info" title={t.notices.unloadable} why={t.notices.unloadableWhy}>
      <Reload label={t.reload} />
    </Notice>
  );
}
