import { useEffect, useRef, useState } from "preact/hooks";
import { readStored } from "../browser/storage";
import { CopyButton, LinkField } from "../room/invitation";
import { QrCode } from "../room/qr-code";
import { bestRoot, refreshAddresses } from "../shell/address";
import { privateLink } from "../shell/identity-link";
import { playerName } from "../shell/player-name";
import { t as shell } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Panel } from "../ui/panel";
import { t } from "./text";

function LinkDetails({ token }: { token: string }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void refreshAddresses(), []);
  const best = bestRoot();
  if (!best) return null;
  const link = privateLink(best.root, { token, name: playerName.value });
  return (
    <>
      <QrCode text={link} label={t.link.qr} />
      <LinkField input={input} url={link} label={t.link.label} />
      <CopyButton from={input} />
      {best.reach !== "anywhere" && <p class="hint">{shell.invitation[best.reach]}</p>}
    </>
  );
}

export function PrivateLink() {
  const [shown, setShown] = useState(false);
  const token = readStored("token");
  return (
    <Panel title={t.link.title} class="private-link">
      <p class="hint">{token ? t.link.why : t.link.notYet}</p>
      {token && (
        <>
          <p class="caution">
            <Icon name="lock" /> {t.link.warning}
          </p>
          <Button icon="eye" aria-expanded={shown} onClick={() => setShown(!shown)}>
            {shown ? t.link.hide : t.link.show}
          </Button>
          {shown && <LinkDetails token={token} />}
        </>
      )}
    </Panel>
  );
}
