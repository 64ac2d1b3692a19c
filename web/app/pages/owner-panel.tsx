import { useEffect } from "preact/hooks";
import { redeemTicket, type Status, stopServer, useStatus } from "../owner/api";
import { t } from "../owner/text";
import { TunnelButton, TunnelStatus } from "../owner/tunnel-switch";
import { QrCode } from "../room/qr-code";
import { bestRoot, reachOf } from "../shell/address";
import { ownerTicket } from "../shell/owner-access";
import { language } from "../text/catalogue";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { useConfirm } from "../ui/scope";
import { toast } from "../ui/toast";
import { RoomsButton } from "./owner-rooms";

const USED_LINK_SHOWN_MS = 15_000;

function Backup({ status: { folder, backup } }: { status: Status }) {
  if (!folder) return <p class="hint">{t.backup.elsewhere}</p>;
  const format = { dateStyle: "medium", timeZone: "UTC" } as const;
  const date = backup && new Date(backup.date).toLocaleDateString(language.value, format);
  return (
    <p class={backup?.is_damaged ? "error" : "hint"}>
      {date ? t.backup[backup.is_damaged ? "damaged" : "latest"](date) : t.backup.none}{" "}
      <code>{backup?.file ?? folder}</code>
    </p>
  );
}

function StopButton() {
  const confirm = useConfirm(null);
  const stop = async () => {
    const { title, body, yes } = t.stop;
    if (await confirm({ title, body, yes, danger: true })) await stopServer();
  };
  return (
    <Button icon="leave" onClick={stop}>
      {t.stop.button}
    </Button>
  );
}

function Controls({ status }: { status: Status }) {
  const best = bestRoot();
  if (!best) return null;
  // Prefer a public address here, even if the host has picked another for invitations.
  const root = best.roots.find((it) => reachOf(new URL(it)) === "anywhere") ?? best.root;
  const reach = reachOf(new URL(root));
  return (
    <div class="owner-controls">
      {reach !== "computer" && <QrCode text={root} label={t.qr} />}
      <div class="stack">
        <p aria-live="polite">
          {t.reach[reach]} <strong translate={false}>{root}</strong>
        </p>
        <div class="row">
          {status.tunnel && <TunnelButton tunnel={status.tunnel} />}
          <RoomsButton />
          <StopButton />
        </div>
        {status.tunnel && <TunnelStatus tunnel={status.tunnel} />}
        <Backup status={status} />
      </div>
    </div>
  );
}

export default function OwnerPanel() {
  const ticket = ownerTicket.value;
  useEffect(() => {
    if (!ticket) return;
    void redeemTicket(ticket).then((isOwner) => {
      if (!isOwner) toast(t.usedLink, "info", USED_LINK_SHOWN_MS);
    });
  }, [ticket]);
  const status = useStatus();
  if (!status) return null;
  return (
    <Panel title={t.title} aside={<span class="badge">{t.private}</span>}>
      {status === "unreachable" ? <p role="status">{t.stopped}</p> : <Controls status={status} />}
    </Panel>
  );
}
