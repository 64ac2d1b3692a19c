import { useEffect, useState } from "preact/hooks";
import { invitationTo } from "../../../room/address";
import { t } from "./text";

/** Long enough for the first guest to find a camera and type a name. */
const PATIENCE_MS = 90_000;

/** Why phones may not reach a laptop. It opens by itself once `waiting` has lasted a while. */
export function Trouble({ code, waiting }: { code: string; waiting: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (!waiting) return;
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  const invite = invitationTo(code);
  if (!invite || invite.reach === "anywhere") return null;
  return (
    <details class="desk-trouble" open={overdue} data-overdue={overdue || undefined}>
      <summary>{t.trouble.title}</summary>
      <ul>
        <li>{invite.reach === "computer" ? t.trouble.noNetwork : t.trouble.wifi}</li>
        {invite.roots.length > 1 && <li>{t.trouble.address}</li>}
        <li>{t.trouble.firewall}</li>
        <li>{t.trouble.hotspot}</li>
        <li>{t.trouble.paper}</li>
      </ul>
    </details>
  );
}
