import { useState } from "preact/hooks";
import type { Refused } from "../net/connection";
import { keyIn } from "../net/link";
import { t } from "../text";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SecretForm } from "./secret-form";

/** A discreet way for a host to get the room back on another device, or at another address. */
export function HostKey({ takeOver }: { takeOver(key: string): Promise<Refused | null> }) {
  const [open, setOpen] = useState(false);
  const submit = async (typed: string) => {
    const refused = await takeOver(keyIn(typed) ?? typed);
    if (!refused) setOpen(false);
    return refused;
  };
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => setOpen(true)}>
        {t.hostKey.title}
      </Button>
      {open && (
        <Dialog title={t.hostKey.title} onClose={() => setOpen(false)}>
          <p class="muted">{t.hostKey.why}</p>
          <SecretForm label={t.hostKey.label} submit={t.hostKey.submit} onSubmit={submit} />
        </Dialog>
      )}
    </>
  );
}
