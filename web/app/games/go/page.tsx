import { useMemo, useState } from "preact/hooks";
import { play, sounds } from "../../browser/sound";
import { useEvents } from "../../room/events";
import { InvitationDetails } from "../../room/invitation";
import { useNotices } from "../../room/notice-switch";
import { errorText } from "../../text";
import { IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useBoardInView } from "../../ui/landscape";
import { useTitle } from "../../ui/title";
import { toast } from "../../ui/toast";
import type { PageProps } from "../game";
import { Board } from "./board/board";
import { commentOn } from "./commentary";
import { GoController, type Reason } from "./controller";
import { lazy } from "./lazy";
import { Lobby } from "./lobby";
import { noteFreedSeat } from "./lobby/lost-seat";
import { TermsList } from "./lobby/terms-list";
import { Chat } from "./panels/chat";
import { DownloadButton } from "./panels/download";
import { MoveList } from "./panels/move-list";
import { Seats } from "./panels/seats";
import { Rematch } from "./prompt/finished";
import { Prompt } from "./prompt/prompt";
import { other } from "./rules/points";
import { useSeatAnnouncement } from "./seat/announcement";
import { KeyButton, useKeyDialog } from "./seat/dialogs";
import { claimToAnswer, type OpenKeyDialog } from "./seat/holders";
import { labels } from "./seat/labels";
import { Cancelled, Grants } from "./seat/lazy";
import { SeatPrompts } from "./seat/prompts";
import { t } from "./text";

const loadReview = async () => {
  const parts = await import("./review");
  await parts.stylesLoaded;
  return parts;
};
const Review = lazy(async () => ({ default: (await loadReview()).ReviewPage }));
const PrivateBoard = lazy(async () => ({ default: (await loadReview()).PrivateBoard }));

function explain(reason: Reason | "dame"): void {
  if (reason === "dame") return void toast(t.count.dame);
  toast(errorText({ type: "error", id: null, ...reason }, t.errors), "error");
  play(sounds.refused);
}

/** `openKey` is null on the page that only watches, where no seat can be taken. */
type HeadingProps = { controller: GoController; openKey: OpenKeyDialog | null };

function Heading({ controller, openKey }: HeadingProps) {
  const { size, rules, komi, handicap } = controller.view;
  const [open, setOpen] = useState<"terms" | "share" | null>(null);
  const close = () => setOpen(null);
  return (
    <div class="go-heading">
      <h1>{t.heading(size)}</h1>
      <p class="hint">{t.summary(t.rules[rules], komi, handicap)}</p>
      <IconButton icon="info" label={t.terms} onClick={() => setOpen("terms")} />
      <DownloadButton code={controller.room.code} />
      {openKey && <KeyButton room={controller.room} open={openKey} />}
      <IconButton icon="share" label={t.share.button} onClick={() => setOpen("share")} />
      {open === "terms" && (
        <Dialog title={t.terms} onClose={close}>
          <TermsList view={controller.view} color={null} />
          <p class="hint">{t.rulesInBrief[rules]}</p>
        </Dialog>
      )}
      {open === "share" && (
        <Dialog title={t.share.title} onClose={close}>
          <InvitationDetails code={controller.room.code} />
        </Dialog>
      )}
    </div>
  );
}

/** What this player needs to do, if anything. It goes in the tab's title. */
function pendingActionOf({ awaited, room }: GoController): string | null {
  if (claimToAnswer(room)) return labels.request;
  const { rematch, count, play } = t;
  const titles = {
    rematch: rematch.offer,
    score: count.title,
    move: play.yourMove,
    answer: play.yourAnswer,
  };
  return awaited && titles[awaited];
}

function GamePage({ room, subPage }: PageProps<"go">) {
  const controller = useMemo(() => new GoController(room, explain), [room]);
  const { view, ownColor: color } = controller;
  const waiting = view.phase === "waiting";
  const heading = t.heading(view.size);
  const pendingAction = pendingActionOf(controller);
  useTitle(pendingAction ? `${pendingAction} · ${heading}` : heading);
  useEvents(room, (event, before) => {
    noteFreedSeat(room, before);
    if (!controller.view.cancelled) commentOn(event, before, controller);
  });
  useSeatAnnouncement(room);
  useBoardInView(!waiting && !controller.reviewing && !controller.analysing);
  const [keyDialog, openKeyDialog] = useKeyDialog(room);
  const openKey = subPage === "watch" ? null : openKeyDialog;
  const seatPrompts = openKey && <SeatPrompts controller={controller} openKey={openKey} />;
  const wasGranted =
    (view.granted_at.black ?? view.granted_at.white ?? view.revoked_grant) !== null;

  const review = () => (
    <>
      <div class="go-seat-prompts">{seatPrompts}</div>
      {color && view.rematch?.by === other(color) && (
        <div class="panel go-offer">
          <Rematch controller={controller} color={color} />
        </div>
      )}
      <Review room={room} openKey={openKey} onLeave={() => controller.leaveReview()} />
    </>
  );
  const game = () =>
    controller.analysing ? (
      <PrivateBoard controller={controller} />
    ) : (
      <div class="go-room" style={{ "--lines": `${view.size}` }}>
        <div class="go-top">
          <Heading controller={controller} openKey={openKey} />
          <Seats controller={controller} />
        </div>
        <div class="go-stage">
          <Board controller={controller} />
        </div>
        <div class="go-side stack">
          {seatPrompts}
          <Prompt controller={controller} />
          {wasGranted && <Grants room={room} />}
          <MoveList controller={controller} />
          <Chat room={room} />
        </div>
      </div>
    );
  return (
    <>
      {waiting ? <Lobby room={room} openKey={openKey} /> : controller.reviewing ? review() : game()}
      {keyDialog}
    </>
  );
}

export function Page(props: PageProps<"go">) {
  const { room } = props;
  useNotices(room);
  return room.view.value.cancelled ? <Cancelled room={room} /> : <GamePage {...props} />;
}
