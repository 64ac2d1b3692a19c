import { useEffect, useState } from "preact/hooks";
import { invitationTo } from "../../../shell/address";
import { t } from "./text";

/** Long enough for the first guest to find a camera and type a name. */
const OPEN_AFTER_MS = 90_000;

/** Why phones may not reach a laptop. It opens by itself once `waiting` has lasted a while. */
export function NetworkHelp({ code, waiting }: { code: string; waiting: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (!waiting) return;
    const timer = setTimeout(() => setOverdue(true), OPEN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  const invite = invitationTo(code);
  if (!invite || invite.reach === "anywhere") return null;
  return (
    <details class="desk-network-help" open={overdue} data-overdue={overdue || undefined}>
      <summary>{t.networkHelp.title}</summary>
      <ul>
        <li>{invite.reach === "computer" ? t.networkHelp.noNetwork : t.networkHelp.wifi}</li>
        {invite.roots.length > 1 && <li>{t.networkHelp.address}</li>}
        <li>{t.networkHelp.firewall}</li>
        <li>{t.networkHelp.hotspot}</li>
        <li>{t.networkHelp.paper}</li>
      </ul>
    </details>
  );
}
