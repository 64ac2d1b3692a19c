import { useRef, useState } from "preact/hooks";
import { CopyButton, useInvitation } from "../../../room/invitation";
import { QrCode } from "../../../room/qr-code";
import { catalogue } from "../../../text/catalogue";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import type { BingoRoom } from "../state";
import en from "./en";

const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

function Secret({ code, hostKey }: { code: string; hostKey: string }) {
  const invite = useInvitation(code);
  const link = useRef<HTMLInputElement>(null);
  if (!invite) return null;
  const url = `${invite.url}#host=${hostKey}`;
  return (
    <div class="invitation desk-secret">
      <p class="desk-verdict">{t.warning}</p>
      <div class="invitation-codes">
        <QrCode text={url} label={t.qr} />
      </div>
      <div class="desk-entry">
        <input ref={link} class="input" readOnly value={url} aria-label={t.link} />
        <CopyButton from={link} />
      </div>
      <p class="desk-key">
        <span class="eyebrow">{t.key}</span>
        <strong translate={false}>{hostKey}</strong>
      </p>
      <p class="hint">
        {t.why} {t.how}
      </p>
    </div>
  );
}

/** The key is in the page only while the dialog is open: a desk is often seen by others. */
export function HostLink({ room }: { room: BingoRoom }) {
  const [open, setOpen] = useState(false);
  const key = room.you.value.desk?.key;
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && key && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <Secret code={room.code} hostKey={key} />
        </Dialog>
      )}
    </>
  );
}
