import { useRef, useState } from "preact/hooks";
import { CopyButton, LinkField, useInvitation } from "../../../../room/invitation";
import { NoticeSwitch } from "../../../../room/notice-switch";
import { QrCode } from "../../../../room/qr-code";
import { t as shell } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Icon } from "../../../../ui/icon";
import type { RoomProps } from "../holders";
import { t } from "../text";
import { useFocusFallback } from "./focus";
import { answerOffer } from "./offer";

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/**
 * The link has no Share button, and its QR code is a tap away, so that neither is taken for the
 * invitation's.
 */
function SeatLink({ room: { code }, seatKey }: RoomProps & { seatKey: string }) {
  const invitation = useInvitation(code);
  const input = useRef<HTMLInputElement>(null);
  const [showsQr, setShowsQr] = useState(false);
  if (!invitation) return null;
  const link = `${invitation.url}#seat=${seatKey}`;
  const text = t.key;
  return (
    <>
      <LinkField input={input} url={link} label={text.link} />
      <div class="row fill">
        <CopyButton from={input} label={text.copy} onCopied={() => answerOffer(code)} />
        <Button aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          {text.showQr}
        </Button>
      </div>
      {showsQr && (
        <div ref={reveal} class="go-key-qr">
          <QrCode text={link} label={text.qr} />
          <p class="hint">
            {text.scan} {invitation.reach !== "anywhere" && shell.invitation[invitation.reach]}
          </p>
        </div>
      )}
    </>
  );
}

/** The content of the dialog in which a player saves their seat's key. */
export function OwnKey({ room, seatKey }: RoomProps & { seatKey: string }) {
  const { shared_screen, phase } = room.view.value;
  useFocusFallback();
  const text = t.key;
  return (
    <div class="stack" onCopy={() => answerOffer(room.code)}>
      <p class="caution">
        <Icon name="lock" /> {text.warning}
      </p>
      <dl class="go-key">
        <dt class="eyebrow">{shell.invitation.code}</dt>
        <dd translate={false}>{room.code}</dd>
        <dt class="eyebrow">{text.key}</dt>
        <dd translate={false}>{seatKey}</dd>
      </dl>
      <p class="hint">{text.why}</p>
      <SeatLink room={room} seatKey={seatKey} />
      {/* The lobby has a switch of its own. */}
      {!shared_screen && phase !== "waiting" && <NoticeSwitch room={room} />}
    </div>
  );
}
