import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lazyForOwner } from "../owner/lazy";
import { type Invite, invitationTo, pickAddress, refreshAddresses } from "../shell/address";
import { connection } from "../shell/connection";
import { ownerSecret } from "../shell/owner-access";
import { t } from "../text";
import { Button } from "../ui/button";
import { Select } from "../ui/field";
import { Panel } from "../ui/panel";
import { QrCode } from "./qr-code";

/**
 * Poll the addresses: a page on localhost stays connected when the laptop changes networks, so no
 * reconnect signals it.
 */
const REFRESH_MS = 10_000;

export function useInvitation(code: string) {
  const online = connection.status.value === "online";
  useEffect(() => {
    if (!online) return;
    void refreshAddresses();
    const timer = setInterval(refreshAddresses, REFRESH_MS);
    return () => clearInterval(timer);
  }, [online]);
  return invitationTo(code);
}

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain http has no async clipboard.
    input.select();
    return document.execCommand("copy");
  }
}

interface CopyProps {
  from: RefObject<HTMLInputElement | null>;
  /** In place of "Copy link". */
  label?: string;
  onCopied?(): void;
}

/** Shows the result in its own label, since an open dialog would cover a toast. */
export function CopyButton({ from, label, onCopied }: CopyProps) {
  const [state, setState] = useState<"copy" | "copied" | "notCopied">("copy");
  const copy = async () => {
    const isCopied = from.current && (await copyFrom(from.current));
    setState(isCopied ? "copied" : "notCopied");
    if (isCopied) onCopied?.();
  };
  return (
    <Button
      icon={state === "copied" ? "check" : "copy"}
      onClick={copy}
      onBlur={() => setState("copy")}
    >
      <span aria-live="polite">{(state === "copy" && label) || t.invitation[state]}</span>
    </Button>
  );
}

interface LinkFieldProps {
  /** For a `CopyButton` to copy from. */
  input: RefObject<HTMLInputElement | null>;
  url: string;
  label: string;
}

/** A read-only link, which is selected whole when it takes the focus. */
export function LinkField({ input, url, label }: LinkFieldProps) {
  return (
    <input
      ref={input}
      class="input"
      readOnly
      value={url}
      aria-label={label}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** Chooses which of the server's addresses links start with, if it has several. */
export function AddressSelect({ root, roots }: Pick<Invite, "root" | "roots">) {
  if (roots.length < 2) return null;
  return (
    <Select
      label={t.invitation.address}
      value={root}
      onChange={pickAddress}
      options={roots.map((value) => ({ value, label: value.replace(/^http:\/\//, "") }))}
    />
  );
}

const OwnerTunnel = lazyForOwner(() => import("../owner/invitation-tunnel"));

function Elsewhere() {
  return (
    <details>
      <summary>{t.invitation.elsewhere}</summary>
      <p>{t.invitation.howElsewhere}</p>
      <code>parlor-server --share</code>
      <p>{t.invitation.ownAddress}</p>
      <code>parlor-server --public-url ADDRESS</code>
    </details>
  );
}

/** The QR code, the room code and the link, without a frame: for a dialog. */
export function InvitationDetails({ code }: { code: string }) {
  const invitation = useInvitation(code);
  const link = useRef<HTMLInputElement>(null);
  if (!invitation) return <div class="invitation" />;
  const { url, reach, root, roots } = invitation;
  return (
    <div class="invitation">
      <div class="invitation-codes">
        <QrCode text={url} label={t.invitation.qr} />
        <p>
          <span class="eyebrow">{t.invitation.code}</span>
          <strong class="room-code" translate={false}>
            {code}
          </strong>
        </p>
      </div>
      <LinkField input={link} url={url} label={t.invitation.link} />
      <div class="row fill">
        <CopyButton from={link} />
        {"share" in navigator && (
          <Button icon="share" onClick={() => navigator.share({ url }).catch(() => {})}>
            {t.invitation.share}
          </Button>
        )}
      </div>
      <AddressSelect root={root} roots={roots} />
      {reach !== "anywhere" && (
        <div class="hint">
          <p>{t.invitation[reach]}</p>
          {ownerSecret.value ? <OwnerTunnel Otherwise={Elsewhere} /> : <Elsewhere />}
        </div>
      )}
    </div>
  );
}

export function Invitation({ code, title }: { code: string; title?: string }) {
  return (
    <Panel title={title ?? t.invitation.title}>
      <InvitationDetails code={code} />
    </Panel>
  );
}
