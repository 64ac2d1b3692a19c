import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, sounds } from "../browser/sound";
import { hasSecretLink } from "../net/link";
import type { ChatLine, Person, View, You } from "../protocol";
import type { Kind, Room } from "../state/room";
import { isolated, shownName, t } from "../text";
import { language } from "../text/catalogue";
import { Button, IconButton } from "../ui/button";
import { useDraft } from "../ui/draft";
import { Icon } from "../ui/icon";
import { Panel } from "../ui/panel";
import { attempt, toast } from "../ui/toast";
import { useEvents } from "./events";
import { Moderation } from "./moderation";

/** The server's default limit. If a server sets a lower one, the user sees its refusal. */
const MAX_TEXT = 500;
/** Keep auto-scrolling while the reader is within this many pixels of the bottom. */
const NEAR_END = 40;
const THREE_DOTS = [4, 11, 18].map((x) => `M${x} 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0`).join("");

function Composer({ code, say }: { code: string; say(text: string): Promise<boolean> }) {
  const [draft, setDraft] = useDraft(`${code}.chat`, "");
  const send = async (event: Event) => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    if (hasSecretLink(text)) return toast(t.secretLink, "error");
    setDraft("");
    if (!(await say(text))) setDraft((typed) => typed || text);
  };
  return (
    <form class="chat-composer" onSubmit={send}>
      <input
        class="input"
        value={draft}
        maxLength={MAX_TEXT}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t.chat.label}
        placeholder={t.chat.placeholder}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <IconButton type="submit" variant="plain" icon="send" label={t.chat.send} />
    </form>
  );
}

function Line({
  line,
  isMine,
  badge,
}: {
  line: ChatLine;
  isMine: boolean;
  badge: string | false | undefined;
}) {
  return (
    <p
      class={isMine ? "chat-line mine" : "chat-line"}
      title={new Date(line.at).toLocaleString(language.value)}
    >
      {/* Before the name, where no name can imitate it or push it away. */}
      {badge && (
        <>
          <span class="badge">{badge}</span>{" "}
        </>
      )}
      <bdi class="chat-name">{shownName(line)}</bdi> <bdi>{line.text}</bdi>
    </p>
  );
}

interface Props<K extends Kind> {
  room: Room<K>;
  /** Leaves out the sound of each line, as in a crowd. */
  quiet?: boolean;
  /** For a game whose watchers can write. Their lines are marked, and its players moderate them. */
  isWatcher?(player: string): boolean;
  /** Leaves out the heading, for a place that has its own. */
  bare?: boolean;
  /** The host's player id, whose lines are marked. */
  host?: string;
  /** Stands in for the message box of someone who has no name here. */
  nameless?: ComponentChildren;
}

export function Chat<K extends Kind>({ room, quiet, bare, host, isWatcher, nameless }: Props<K>) {
  const { chat, chat_on, muted }: View = room.view.value;
  const { name, role }: You = room.you.value;
  const hosting = role === "host";
  const me = room.player.value;
  const isMuted = !hosting && me !== null && muted.includes(me);
  const presence = room.presence.value;
  const namedWatchers = presence?.here?.filter((player) => isWatcher?.(player)).length ?? 0;
  const watchers = (presence?.watchers ?? 0) + namedWatchers;
  const [chosen, choose] = useState<Person | null>(null);
  const canModerate = (player: string) =>
    hosting ? player !== me : role === "player" && isWatcher?.(player);
  // One button for each writer is enough, and on their latest line it is nearest to hand.
  const latestLines = new Map(chat.map((line) => [line.player, line]));
  const unsent = room.pending.value.flatMap((action) => (action.kind === "chat" ? action : []));
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [chat, unsent.length]);
  useEvents(room, (event) => {
    if (event.kind === "chatted" && event.player !== me && !quiet) play(sounds.chat);
  });
  const say = (text: string) => {
    following.current = true;
    return attempt(room.act({ kind: "chat", text }));
  };
  const watcherBadge = watchers > 0 && (
    <span class="badge">
      <Icon name="eye" /> {t.watching(watchers)}
    </span>
  );

  return (
    <Panel title={bare ? undefined : t.chat.title} aside={watcherBadge}>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t.chat.log}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
        }}
      >
        {chat_on && chat.length + unsent.length === 0 && <p class="hint">{t.chat.empty}</p>}
        {chat.map((line) => (
          <div key={`${line.at} ${line.player} ${line.text}`} class="chat-row">
            <Line
              line={line}
              isMine={line.player === me}
              badge={
                line.player === host ? t.chat.host : isWatcher?.(line.player) && t.chat.watcher
              }
            />
            {canModerate(line.player) && latestLines.get(line.player) === line && (
              <Button
                variant="quiet"
                size="small"
                aria-haspopup="dialog"
                aria-label={t.moderation.open(isolated(shownName(line)))}
                onClick={() => choose({ player: line.player, name: shownName(line) })}
              >
                {muted.includes(line.player) ? <Icon name="muted" /> : <Icon path={THREE_DOTS} />}
              </Button>
            )}
          </div>
        ))}
        {unsent.map(({ text }) => (
          <p key={text} class="chat-line unsent" aria-hidden="true">
            <bdi class="chat-name">{name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {!chat_on && <p class="hint">{hosting ? t.chat.onlyYou : t.chat.off}</p>}
      {chat_on && name === null && (nameless ?? <p class="hint">{t.chat.watching}</p>)}
      {chat_on && isMuted && (
        <p class="hint" role="alert">
          {t.chat.muted}
        </p>
      )}
      {name !== null && !isMuted && (chat_on || hosting) && <Composer code={room.code} say={say} />}
      {chosen && canModerate(chosen.player) && (
        <Moderation room={room} who={chosen} canRemove={!hosting} onClose={() => choose(null)} />
      )}
    </Panel>
  );
}
