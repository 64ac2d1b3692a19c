import { useState } from "preact/hooks";
import { InvitationDetails } from "../../../room/invitation";
import type { Room } from "../../../state/room";
import { IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTitle } from "../../../ui/title";
import { StoneIcon } from "../board/stone";
import { DownloadButton } from "../panels/download";
import { COLORS } from "../rules/points";
import { KeyButton } from "../seat/dialogs";
import { isAway, type OpenKeyDialog } from "../seat/holders";
import { useFocusOnMount } from "../study/focus";
import { t as go } from "../text";
import { joinFacts, nameOf, writtenResultInWords } from "../text/result";
import { t } from "./text";

export type HeadingProps = { room: Room<"go">; openKey: OpenKeyDialog | null; onLeave(): void };

export function Heading({ room, openKey, onLeave }: HeadingProps) {
  const view = room.view.value;
  const { record, result } = view;
  const [isSharing, setSharing] = useState(false);
  const title = useFocusOnMount<HTMLHeadingElement>();
  useTitle(`${t.title} · ${go.heading(view.size)}`);
  const written = result ?? (record?.result === "?" ? null : record?.result);
  const facts = [
    written && writtenResultInWords(written),
    record?.event,
    record?.date,
    record && go.summary(go.rules[view.rules], view.komi, view.handicap),
  ];
  return (
    <div class="review-top">
      <div class="review-title">
        {!record && <IconButton icon="back" label={t.leave} onClick={onLeave} />}
        <h1 ref={title} tabIndex={-1}>
          {t.title}
        </h1>
        <DownloadButton code={room.code} />
        {record && openKey && <KeyButton room={room} open={openKey} />}
        <IconButton icon="share" label={go.share.button} onClick={() => setSharing(true)} />
      </div>
      <p class="study-names">
        {COLORS.map((color) => (
          <span key={color}>
            <StoneIcon color={color} /> <bdi>{record?.names[color] ?? nameOf(view, color)}</bdi>{" "}
            <bdi class="muted">{record?.ranks[color]}</bdi>
            {!record && isAway(room, color) && <small> {go.seat.away}</small>}
          </span>
        ))}
        <span class="muted">{joinFacts(facts)}</span>
      </p>
      {isSharing && (
        <Dialog title={go.share.title} onClose={() => setSharing(false)}>
          <InvitationDetails code={room.code} />
        </Dialog>
      )}
    </div>
  );
}
