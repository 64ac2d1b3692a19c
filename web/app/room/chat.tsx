import { useLayoutEffect, useRef } from "preact/hooks";
import { play, sounds } from "../browser/sound";
import { hasSecretLink } from "../net/link";
import type { View, You } from "../protocol";
import type { Kind, Room } from "../state/room";
import { t } from "../text";
import { language } from "../text/catalogue";
import { IconButton } from "../ui/button";
import { useDraft } from "../ui/draft";
import { Icon } from "../ui/icon";
import { Panel } from "../ui/panel";
import { attempt, toast } from "../ui/toast";
import { useEvents } from "./events";

/** The server's default limit. If a server sets a lower one, the user sees its refusal. */
const MAX_TEXT = 500;
/** Keep auto-scrolling while the reader is within this many pixels of the bottom. */
const NEAR_END = 40;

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

/** `quiet` leaves out the sound of each line, as in a crowd. */
export function Chat<K extends Kind>({ room, quiet }: { room: Room<K>; quiet?: boolean }) {
  const { chat, chat_on }: View = room.view.value;
  const { name, role }: You = room.you.value;
  const hosting = role === "host";
  const me = room.player.value;
  const watchers = room.presence.value?.watchers ?? 0;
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
    <Panel title={t.chat.title} aside={watcherBadge}>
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
          <p
            key={`${line.at} ${line.player} ${line.text}`}
            class={line.player === me ? "chat-line mine" : "chat-line"}
            title={new Date(line.at).toLocaleString(language.value)}
          >
            <bdi class="chat-name">{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        ))}
        {unsent.map(({ text }) => (
          <p key={text} class="chat-line unsent" aria-hidden="true">
            <bdi class="chat-name">{name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {!chat_on && <p class="hint">{hosting ? t.chat.onlyYou : t.chat.off}</p>}
      {chat_on && name === null && <p class="hint">{t.chat.watching}</p>}
      {name !== null && (chat_on || hosting) && <Composer code={room.code} say={say} />}
    </Panel>
  );
}
