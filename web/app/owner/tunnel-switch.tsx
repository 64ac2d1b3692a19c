import { Button } from "../ui/button";
import { Spinner } from "../ui/notice";
import { type Install, switchTunnel, type Tunnel } from "./api";
import { words } from "./text";

const isOn = ({ state }: Tunnel) => ["connecting", "retrying", "open"].includes(state);

export function TunnelButton({ tunnel }: { tunnel: Tunnel }) {
  const on = isOn(tunnel);
  return (
    <Button icon={on ? "lock" : "globe"} onClick={() => switchTunnel(!on)}>
      {on ? words.tunnel.stop : words.tunnel.start}
    </Button>
  );
}

function InstallSteps({ install }: { install: Install }) {
  return (
    <div class="owner-install">
      <p>{words.install.why}</p>
      <ol>
        <li>
          <a href={install.url} target="_blank" rel="noreferrer">
            {words.install.download}
          </a>
        </li>
        {install.is_archive && <li>{words.install.unpack}</li>}
        <li>
          {words.install.move} <code>{install.folder}</code>
        </li>
        <li>{words.install.again}</li>
      </ol>
    </div>
  );
}

function News({ tunnel }: { tunnel: Tunnel }) {
  switch (tunnel.state) {
    case "off":
      return null;
    case "missing":
      return <InstallSteps install={tunnel.install} />;
    case "connecting":
      return (
        <p class="hint">
          <Spinner /> {words.tunnel.connecting}
        </p>
      );
    case "open":
      return <p class="hint">{words.tunnel.open}</p>;
    case "cannot_run":
    case "retrying":
      return (
        <>
          <p class="error">{words.tunnel[tunnel.state]}</p>
          {tunnel.problem && <code lang="en">{tunnel.problem}</code>}
        </>
      );
  }
}

/** What the tunnel is doing, or what it needs. */
export function TunnelNews({ tunnel }: { tunnel: Tunnel }) {
  return (
    <div role="status" class="owner-news">
      <News tunnel={tunnel} />
    </div>
  );
}
