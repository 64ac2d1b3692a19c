import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { play, sounds } from "../../browser/sound";
import { useEvents } from "../../room/events";
import { InvitationDetails } from "../../room/invitation";
import { announce } from "../../shell/announcer";
import { errorText } from "../../text";
import { IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { useTitle } from "../../ui/title";
import { toast } from "../../ui/toast";
import type { PageProps } from "../game";
import { Board } from "./board/board";
import { Chat } from "./chat";
import { commentOn } from "./commentary";
import { GoController, type Reason } from "./controller";
import { showBoard, useWholeBoard } from "./landscape";
import { lazy } from "./lazy";
import { Lobby, noteFreedSeat, Terms } from "./lobby";
import { MoveList } from "./move-list";
import { other } from "./points";
import { Rematch } from "./prompt/finished";
import { Prompt } from "./prompt/prompt";
import { Seats } from "./seats";
import { words } from "./text";

const Review = lazy(() => import("./study/review"));

function explain(reason: Reason): void {
  toast(errorText({ type: "error", id: null, ...reason }, words.errors), "error");
  play(sounds.refused);
}

function Heading({ controller }: { controller: GoController }) {
  const { size, rules, komi, handicap } = controller.view;
  const [open, setOpen] = useState<"terms" | "share" | null>(null);
  const close = () => setOpen(null);
  return (
    <div class="go-heading">
      <h1>{words.heading(size)}</h1>
      <p class="hint">{words.summary(words.rules[rules], komi, handicap)}</p>
      <IconButton icon="info" label={words.terms} onClick={() => setOpen("terms")} />
      <a
        class="button quiet square"
        href={controller.recordAddress}
        download
        title={words.download}
      >
        <Icon name="download" />
        <span class="visually-hidden">{words.download}</span>
      </a>
      <IconButton icon="share" label={words.share.button} onClick={() => setOpen("share")} />
      {open === "terms" && (
        <Dialog title={words.terms} onClose={close}>
          <Terms view={controller.view} color={null} />
          <p class="hint">{words.rulesInBrief[rules]}</p>
        </Dialog>
      )}
      {open === "share" && (
        <Dialog title={words.share.title} onClose={close}>
          <InvitationDetails code={controller.room.code} />
        </Dialog>
      )}
    </div>
  );
}

/** What this player needs to do, if anything. It goes in the tab's title. */
function pendingActionOf({ awaited }: GoController): string | null {
  const { rematch, count, play } = words;
  const titles = {
    rematch: rematch.offer,
    score: count.title,
    move: play.yourMove,
    answer: play.yourAnswer,
  };
  return awaited && titles[awaited];
}

export function Page({ room, subPage }: PageProps<"go">) {
  const controller = useMemo(() => new GoController(room, explain), [room]);
  const { view, ownColor: color } = controller;
  const waiting = view.phase === "waiting";
  const heading = words.heading(view.size);
  const pendingAction = pendingActionOf(controller);
  useTitle(pendingAction ? `${pendingAction} · ${heading}` : heading);
  useEvents(room, (event, before) => {
    noteFreedSeat(room, before);
    commentOn(event, before, controller);
  });

  // The player's colour and the start of the game arrive in separate messages, so wait for both.
  const greeted = useRef(!waiting);
  useEffect(() => {
    if (waiting) greeted.current = false;
    if (waiting || !color || greeted.current) return;
    greeted.current = true;
    showBoard();
    announce(words.play.begun(color));
  }, [waiting, color]);
  useWholeBoard(!waiting && !controller.reviewing);

  if (waiting) return <Lobby room={room} onlyWatching={subPage === "watch"} />;
  if (controller.reviewing) {
    return (
      <>
        {color && view.rematch?.by === other(color) && (
          <div class="panel go-offer">
            <Rematch controller={controller} color={color} />
          </div>
        )}
        <Review room={room} onLeave={() => controller.leaveReview()} />
      </>
    );
  }
  return (
    <div class="go-room" style={{ "--lines": `${view.size}` }}>
      <div class="go-top">
        <Heading controller={controller} />
        <Seats controller={controller} />
      </div>
      <div class="go-stage">
        <Board controller={controller} />
      </div>
      <div class="go-side stack">
        <Prompt controller={controller} />
        <MoveList controller={controller} />
        <Chat room={room} />
      </div>
    </div>
  );
}
