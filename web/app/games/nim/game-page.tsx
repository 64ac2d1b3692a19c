import { useState } from "preact/hooks";
import { Chat } from "../../room/chat";
import { InvitationDetails } from "../../room/invitation";
import { Link } from "../../shell/router";
import type { Room, ViewOf } from "../../state/room";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useDraft } from "../../ui/draft";
import { Icon } from "../../ui/icon";
import { useBoardInView } from "../../ui/landscape";
import { useConfirm } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import { Board } from "./board/board";
import { useInteraction } from "./interaction";
import { Coach } from "./panels/coach";
import { Moves } from "./panels/moves";
import { Rules } from "./panels/rules";
import { Streak } from "./panels/streak";
import { usePlayback } from "./playback";
import { STEPS, stepTitle } from "./rules/challenges";
import { isForTwo, ownSide } from "./rules/sides";
import type { Terms } from "./rules/terms";
import { ClassLink } from "./setup/class-link";
import { t } from "./text";

function Heading({ view, isPast }: { view: ViewOf<"nim">; isPast: boolean }) {
  const { challenge } = view;
  const opposition = isForTwo(view) ? t.two.badge : t.levels[view.level];
  return (
    <div class="row spread">
      <div class="row nim-heading" data-challenge={challenge}>
        <h1>{challenge ? stepTitle(challenge) : t.nim}</h1>
        <span class="badge">{challenge ? t.ladder.step(challenge, STEPS.length) : opposition}</span>
        {!view.hints && !isForTwo(view) && <span class="badge">{t.noHints}</span>}
        {isPast && <span class="badge">{t.past.round(view.round)}</span>}
      </div>
      {!view.group && (
        <Link to="" class="button small">
          <Icon name="leave" /> {t.leave}
        </Link>
      )}
    </div>
  );
}

function GiveUp({ room }: { room: Room<"nim"> }) {
  const view = room.view.value;
  const confirm = useConfirm(`${view.round}:${view.phase}`);
  const giveUp = async () => {
    const body = isForTwo(view) ? t.two.giveUpBody : t.giveUpBody;
    const question = { title: t.giveUpTitle, body, yes: t.giveUp, no: t.keepPlaying };
    if (await confirm({ ...question, danger: true })) {
      await attempt(room.act({ kind: "resign" }), t.errors);
    }
  };
  return (
    <Button size="small" icon="flag" disabled={view.phase === "finished"} onClick={giveUp}>
      {t.giveUp}
    </Button>
  );
}

export function GamePage({ room, isPast }: { room: Room<"nim">; isPast: boolean }) {
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const playback = usePlayback(view);
  const interaction = useInteraction(room, playback);
  useBoardInView(true);
  const isOver = playback.stage === "finished";
  const isPlain = !isForTwo(view) && !view.challenge;
  const [shared, share] = useDraft<Terms | null>(`nim.shared.${room.code}`, null);
  const [linkHints, setLinkHints] = useDraft<boolean | null>(`nim.link-hints.${room.code}`, null);
  const [inviting, setInviting] = useState(false);
  // Hide the chat until there is someone to write to, or a message. Once shown, it stays. An
  // organiser cannot moderate a group's games, so there only a message shows it.
  const [showChat, setShowChat] = useState(false);
  const hasCompany = !view.group && (view.opponent || room.presence.value?.watchers);
  if (!showChat && !isPast && (view.chat.length > 0 || hasCompany)) setShowChat(true);

  const showLink = () => {
    const { first_heaps: heaps, max_take, level, first, last_stone, hints } = view;
    share({ heaps, max_take, level, first, last_stone, hints: linkHints ?? hints });
  };
  const changeLink = (next: Terms | null) => {
    if (next) setLinkHints(next.hints);
    share(next);
  };

  return (
    <div class="stack nim-page">
      <Heading view={view} isPast={isPast} />
      <div class="with-sidebar">
        <Board room={room} playback={playback} interaction={interaction} isPast={isPast} />
        <div class="stack">
          <Coach room={room} playback={playback} interaction={interaction} />
          {mine && isOver && isPlain && !isPast && <Streak key={view.round} room={room} />}
          <Rules view={view} />
          <div class="row fill">
            {isPlain && !view.group && (
              <Button size="small" icon="people" onClick={showLink}>
                {t.classLink.title}
              </Button>
            )}
            {!view.group && (
              <Button size="small" icon="eye" onClick={() => setInviting(true)}>
                {t.invite}
              </Button>
            )}
            {mine && !isOver && <GiveUp room={room} />}
            {isForTwo(view) && view.round > 1 && !isPast && (
              <Link to={`r/${room.code}/${view.round - 1}`} class="button small">
                {t.past.before}
              </Link>
            )}
          </div>
          {showChat && <Chat room={room} />}
          {playback.moves.length > 0 && (
            <Moves view={view} playback={playback} me={ownSide(room)} />
          )}
        </div>
      </div>
      {shared && <ClassLink terms={shared} onChange={changeLink} />}
      {inviting && (
        <Dialog title={t.invite} onClose={() => setInviting(false)}>
          <InvitationDetails code={room.code} />
        </Dialog>
      )}
    </div>
  );
}
