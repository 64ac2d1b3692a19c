import type { ComponentType } from "preact";
import { useStatus } from "./api";
import { TunnelButton, TunnelStatus } from "./tunnel-switch";

/** The panel's switch, beside an invitation. `Otherwise` is shown where there can be no tunnel. */
export default function InvitationTunnel({ Otherwise }: { Otherwise: ComponentType }) {
  const status = useStatus();
  if (!status) return null;
  if (status === "unreachable" || !status.tunnel) return <Otherwise />;
  return (
    <div class="owner-tunnel">
      <TunnelButton tunnel={status.tunnel} />
      <TunnelStatus tunnel={status.tunnel} />
    </div>
  );
}
