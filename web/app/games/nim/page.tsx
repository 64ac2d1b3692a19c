import { useState } from "preact/hooks";
import type { NimMove, NimView } from "../../protocol";
import { Chat } from "../../room/chat";
import { InvitationDetails } from "../../room/invitation";
import { Link } from "../../shell/router";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useDraft } from "../../ui/draft";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/panel";
import { useConfirm } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import type { PageProps } from "../game";
import { AudioSettings } from "./audio-settings";
import { ClassLink } from "./class-link";
import { Coach } from "./coach";
import { Gem } from "./gem";
import { useInteraction } from "./interaction";
import { usePlayback } from "./playback";
import { letterOf } from "./position";
import { Streak } from "./streak";
import { Table } from "./table";
import type { Terms } from "./terms";
import { t } from "./text";

function Rules({ view }: { view: NimView }) {
  const heaps = view.first_heaps.length;
  return (
    <Panel title={t.rules.title}>
      <ul class="nim-rules">
        <li>{t.rules.turns}</li>
        <li>{view.max_take ? t.rules.limited(view.max_take, heaps) : t.rules.any(heaps)}</li>
        <li>
          <strong>{t.rules[view.last_stone]}</strong>
        </li>
      </ul>
      <p class="hint nim-keys">{t.rules.keys}</p>
      <AudioSettings />
    </Panel>
  );
}

function Moves({ view, moves, player }: { view: NimView; moves: NimMove[]; player: string }) {
  return (
    <Panel title={t.moves}>
      <ol class="nim-moves">
        {moves.map(({ by, heap, count }, number) => (
          <li key={number}>
            <Gem heap={heap} />
            <bdi>{by === "player" ? player : t.computer}</bdi>
            <span class="muted">{t.move(count, letterOf(view, heap))}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function Page({ room }: PageProps<"nim">) {
  const view = room.view.value;
  const mine = room.you.value.role === "player";
  const playback = usePlayback(view);
  const interaction = useInteraction(room, playback);
  const [shared, share] = useDraft<Terms | null>(`nim.shared.${room.code}`, null);
  const [inviting, setInviting] = useState(false);
  // Hide the chat until there is a watcher or a message. Once shown, it stays.
  const [showChat, setShowChat] = useState(false);
  if (!showChat && (view.chat.length > 0 || room.presence.value?.watchers)) setShowChat(true);

  const showLink = () => {
    const { first_heaps: heaps, max_take, level, first, last_stone, hints } = view;
    share({ heaps, max_take, level, first, last_stone, hints });
  };

  const confirm = useConfirm(`${view.round}:${view.phase}`);
  const giveUp = async () => {
    const question = { title: t.giveUpTitle, body: t.giveUpBody, yes: t.giveUp, no: t.keepPlaying };
    if (await confirm({ ...question, danger: true })) {
      await attempt(room.act({ kind: "resign" }), t.errors);
    }
  };

  return (
    <div class="stack nim-page">
      <div class="row spread">
        <div class="row">
          <h1>{t.nim}</h1>
          <span class="badge">{t.levels[view.level]}</span>
          {!view.hints && <span class="badge">{t.noHints}</span>}
        </div>
        <Link to="" class="button small">
          <Icon name="leave" /> {t.leave}
        </Link>
      </div>
      <div class="with-sidebar">
        <Table room={room} playback={playback} interaction={interaction} />
        <div class="stack">
          <Coach room={room} playback={playback} interaction={interaction} />
          {mine && playback.stage === "finished" && <Streak key={view.round} room={room} />}
          <Rules view={view} />
          <div class="row fill">
            <Button size="small" icon="people" onClick={showLink}>
              {t.classLink.title}
            </Button>
            <Button size="small" icon="eye" onClick={() => setInviting(true)}>
              {t.invite}
            </Button>
            {mine && playback.stage !== "finished" && (
              <Button
                size="small"
                icon="flag"
                disabled={view.phase === "finished"}
                onClick={giveUp}
              >
                {t.giveUp}
              </Button>
            )}
          </div>
          {showChat && <Chat room={room} />}
          {playback.moves.length > 0 && (
            <Moves view={view} moves={playback.moves} player={mine ? t.you : view.player.name} />
          )}
        </div>
      </div>
      {shared && <ClassLink terms={shared} onChange={share} />}
      {inviting && (
        <Dialog title={t.invite} onClose={() => setInviting(false)}>
          <InvitationDetails code={room.code} />
        </Dialog>
      )}
    </div>
  );
}
