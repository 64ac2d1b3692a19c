import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { play, sounds } from "../../browser/sound";
import { Chat } from "../../room/chat";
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
import { commentOn } from "./commentary";
import { showBoard, useWholeBoard } from "./landscape";
import { lazy } from "./lazy";
import { Lobby, noteFreedSeat, Terms } from "./lobby";
import { MoveList } from "./move-list";
import { other } from "./points";
import { Rematch } from "./prompt/finished";
import { Prompt } from "./prompt/prompt";
import { Seats } from "./seats";
import { type Reason, Table } from "./table";
import { words } from "./text";

const Review = lazy(() => import("./study/review"));

function explain(reason: Reason): void {
  toast(errorText({ type: "error", id: null, ...reason }, words.errors), "error");
  play(sounds.refused);
}

function Heading({ table }: { table: Table }) {
  const { size, rules, komi, handicap } = table.view;
  const [open, setOpen] = useState<"terms" | "share" | null>(null);
  const close = () => setOpen(null);
  return (
    <div class="go-heading">
      <h1>{words.heading(size)}</h1>
      <p class="hint">{words.summary(words.rules[rules], komi, handicap)}</p>
      <IconButton icon="info" label={words.terms} onClick={() => setOpen("terms")} />
      <a class="button quiet square" href={table.recordAddress} download title={words.download}>
        <Icon name="download" />
        <span class="visually-hidden">{words.download}</span>
      </a>
      <IconButton icon="share" label={words.share.button} onClick={() => setOpen("share")} />
      {open === "terms" && (
        <Dialog title={words.terms} onClose={close}>
          <Terms view={table.view} color={null} />
          <p class="hint">{words.rulesInBrief[rules]}</p>
        </Dialog>
      )}
      {open === "share" && (
        <Dialog title={words.share.title} onClose={close}>
          <InvitationDetails code={table.room.code} />
        </Dialog>
      )}
    </div>
  );
}

/** What waits for this player, for the title of a tab that they are not looking at. */
function callOf({ view, ownColor, myTurn }: Table): string | false {
  if (!ownColor) return false;
  const opponent = other(ownColor);
  if (view.rematch?.by === opponent) return words.rematch.offer;
  if (view.phase === "scoring") return !view.accepted[ownColor] && words.count.title;
  if (myTurn) return words.play.yourMove;
  return [view.undo_request, view.pause_request].includes(opponent) && words.play.yourAnswer;
}

export function Page({ room, subPage }: PageProps<"go">) {
  const table = useMemo(() => new Table(room, explain), [room]);
  const { view, ownColor: color } = table;
  const waiting = view.phase === "waiting";
  const heading = words.heading(view.size);
  const call = callOf(table);
  useTitle(call ? `${call} · ${heading}` : heading);
  useEvents(room, (event, before) => {
    noteFreedSeat(room, before);
    commentOn(event, before, table);
  });

  // The colour comes apart from the event that starts the game, so this waits for both.
  const greeted = useRef(!waiting);
  useEffect(() => {
    if (waiting) greeted.current = false;
    if (waiting || !color || greeted.current) return;
    greeted.current = true;
    showBoard();
    announce(words.play.begun(color));
  }, [waiting, color]);
  useWholeBoard(!waiting && !table.reviewing);

  if (waiting) return <Lobby room={room} onlyWatching={subPage === "watch"} />;
  if (table.reviewing) {
    return (
      <>
        {color && view.rematch?.by === other(color) && (
          <div class="panel go-offer">
            <Rematch table={table} color={color} />
          </div>
        )}
        <Review room={room} onLeave={() => table.leaveReview()} />
      </>
    );
  }
  return (
    <div class="go-room" style={{ "--lines": `${view.size}` }}>
      <div class="go-top">
        <Heading table={table} />
        <Seats table={table} />
      </div>
      <div class="go-stage">
        <Board table={table} />
      </div>
      <div class="go-side stack">
        <Prompt table={table} />
        <MoveList table={table} />
        <Chat room={room} />
      </div>
    </div>
  );
}
