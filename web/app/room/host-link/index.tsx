import { useRef, useState } from "preact/hooks";
import { loadStyles } from "../../browser/styles";
import { catalogue } from "../../text/catalogue";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { CopyButton, useInvitation } from "../invitation";
import { QrCode } from "../qr-code";
import en from "./en";
import styles from "./style.css";

const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

loadStyles(styles).catch(() => {});

function Secret({ code, hostKey }: { code: string; hostKey: string }) {
  const invite = useInvitation(code);
  const link = useRef<HTMLInputElement>(null);
  if (!invite) return null;
  const url = `${invite.url}#host=${hostKey}`;
  return (
    <div class="invitation">
      <p class="host-link-warning">{t.warning}</p>
      <div class="invitation-codes">
        <QrCode text={url} label={t.qr} />
      </div>
      <div class="row fill">
        <input ref={link} class="input" readOnly value={url} aria-label={t.link} />
        <CopyButton from={link} />
      </div>
      <p class="host-link-key">
        <span class="eyebrow">{t.key}</span>
        <strong translate={false}>{hostKey}</strong>
      </p>
      <p class="hint">
        {t.why} {t.how}
      </p>
    </div>
  );
}

/** The key is in the page only while the dialog is open: a host's page is often seen by others. */
export function HostLink({ code, hostKey }: { code: string; hostKey: string | null | undefined }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && hostKey && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <Secret code={code} hostKey={hostKey} />
        </Dialog>
      )}
    </>
  );
}
