import { Button } from "../ui/button";
import { Spinner } from "../ui/notice";
import { type Install, switchTunnel, type Tunnel } from "./api";
import { t } from "./text";

const isOn = ({ state }: Tunnel) => ["connecting", "retrying", "open"].includes(state);

export function TunnelButton({ tunnel }: { tunnel: Tunnel }) {
  const on = isOn(tunnel);
  return (
    <Button icon={on ? "lock" : "globe"} onClick={() => switchTunnel(!on)}>
      {on ? t.tunnel.stop : t.tunnel.start}
    </Button>
  );
}

function InstallSteps({ install }: { install: Install }) {
  return (
    <div class="owner-install">
      <p>{t.install.why}</p>
      <ol>
        <li>
          <a href={install.url} target="_blank" rel="noreferrer">
            {t.install.download}
          </a>
        </li>
        {install.is_archive && <li>{t.install.unpack}</li>}
        <li>
          {t.install.move} <code>{install.folder}</code>
        </li>
        <li>{t.install.again}</li>
      </ol>
    </div>
  );
}

function StatusText({ tunnel }: { tunnel: Tunnel }) {
  switch (tunnel.state) {
    case "off":
      return null;
    case "missing":
      return <InstallSteps install={tunnel.install} />;
    case "connecting":
      return (
        <p class="hint">
          <Spinner /> {t.tunnel.connecting}
        </p>
      );
    case "open":
      return <p class="hint">{t.tunnel.open}</p>;
    case "cannot_run":
    case "retrying":
      return (
        <>
          <p class="error">{t.tunnel[tunnel.state]}</p>
          {tunnel.problem && <code lang="en">{tunnel.problem}</code>}
        </>
      );
  }
}

/** What the tunnel is doing, or what it needs. */
export function TunnelStatus({ tunnel }: { tunnel: Tunnel }) {
  return (
    <div role="status" class="owner-news">
      <StatusText tunnel={tunnel} />
    </div>
  );
}
