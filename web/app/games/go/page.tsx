import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Chat } from "../../room/chat";
import { useEvents } from "../../room/events";
import { InvitationDetails } from "../../room/invitation";
import { announce } from "../../shell/announcer";
import { play, sounds } from "../../shell/sound";
import { useTitle } from "../../shell/title";
import { errorText } from "../../text";
import { IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import type { PageProps } from "../game";
import { Board } from "./board/board";
import { commentOn } from "./commentary";
import { Lobby } from "./lobby";
import { MoveList } from "./move-list";
import { Prompt } from "./prompt";
import { Seats } from "./seats";
import { type Reason, Table } from "./table";
import { words } from "./text";

function explain(reason: Reason): void {
  toast(errorText({ type: "error", id: null, ...reason }, words.errors), "error");
  play(sounds.refused);
}

function Heading({ table }: { table: Table }) {
  const { size, rules, komi } = table.view;
  const [sharing, setSharing] = useState(false);
  return (
    <div class="go-heading">
      <h1>{words.heading(size)}</h1>
      <p class="hint">{words.summary(words.rules[rules], komi)}</p>
      <IconButton icon="share" label={words.share.button} onClick={() => setSharing(true)} />
      {sharing && (
        <Dialog title={words.share.title} onClose={() => setSharing(false)}>
          <InvitationDetails code={table.room.code} />
        </Dialog>
      )}
    </div>
  );
}

export function Page({ room, subPage }: PageProps<"go">) {
  const table = useMemo(() => new Table(room, explain), [room]);
  const { view, color } = table;
  const waiting = view.phase === "waiting";
  const heading = words.heading(view.size);
  useTitle(table.myTurn ? `${words.play.yourMove} · ${heading}` : heading);
  useEvents(room, (event, before) => commentOn(event, before, table));

  // The colour comes apart from the event that starts the game, so this waits for both.
  const greeted = useRef(!waiting);
  useEffect(() => {
    if (waiting || !color || greeted.current) return;
    greeted.current = true;
    scrollTo(0, 0);
    announce(words.play.begun(color));
  }, [waiting, color]);

  if (waiting) return <Lobby room={room} onlyWatching={subPage === "watch"} />;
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
