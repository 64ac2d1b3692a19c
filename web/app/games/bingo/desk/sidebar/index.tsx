import { useRef, useState } from "preact/hooks";
import type { NightSummary } from "../../../../protocol";
import { Chat } from "../../../../room/chat";
import { InvitationDetails } from "../../../../room/invitation";
import { useDraft } from "../../../../ui/draft";
import { type BingoRoom, guestsHere, isBetweenRounds, isChangeable } from "../../state";
import { Guests } from "../guests";
import { useGuestList } from "../guests/guest-list";
import { SameName } from "../guests/lost-cards";
import { NetworkHelp } from "../network-help";
import { t } from "../text";
import { Options } from "./options";
import { PaperCards, Programme } from "./plans";
import { Results } from "./results";
import { ScreenControls } from "./screen-controls";
import { Section } from "./section";

type Name = keyof typeof t.sections;

/** What is open until the host chooses otherwise. While balls are called, nothing is. */
const OPEN_IN = { waiting: ["guests", "paper"], calling: [], finished: ["results"] };

/** Gives each section's props. The lobby and the round remember apart what the host has opened. */
function useSections(room: BingoRoom) {
  const phase = isChangeable(room.view.value) ? "waiting" : room.view.value.phase;
  const key = `bingo.sections.${room.code}.${phase === "waiting" ? "lobby" : "round"}`;
  const [chosen, choose] = useDraft<Partial<Record<Name, boolean>>>(key, {});
  const usual: string[] = OPEN_IN[phase];
  return (name: Name) => {
    const isOpen = chosen[name] ?? usual.includes(name);
    return {
      title: t.sections[name],
      isOpen,
      onToggle: () => choose({ ...chosen, [name]: !isOpen }),
    };
  };
}

/** How many lines guests have written since the chat was last open. */
function useUnread(room: BingoRoom, isOpen: boolean): number {
  const { chat, host } = room.view.value;
  const readUntil = useRef(room.now());
  if (isOpen) readUntil.current = Math.max(readUntil.current, chat.at(-1)?.at ?? 0);
  return chat.filter(({ at, player }) => at > readUntil.current && player !== host.player).length;
}

/** All that the host may want besides the game, each part folded to one row. */
export function Sidebar({ room, nights }: { room: BingoRoom; nights: NightSummary[] }) {
  const view = room.view.value;
  const { phase, round, raffle } = view;
  const section = useSections(room);
  const [search, setSearch] = useState("");
  const guests = useGuestList(room, section("guests").isOpen ? search : "");
  const unread = useUnread(room, section("chat").isOpen);
  const oneAway =
    phase === "calling" && view.caller !== "none" ? (guests.guestList?.one_away ?? 0) : 0;
  return (
    <div class="stack">
      <div class="panel desk-sections">
        <Section
          {...section("guests")}
          aside={
            <>
              {oneAway > 0 && <strong class="desk-near">{t.guests.oneAway(oneAway)}</strong>}
              <span class="badge">{t.guests.here(guestsHere(room))}</span>
            </>
          }
        >
          <Guests room={room} {...guests} search={search} onSearch={setSearch} />
        </Section>
        <SameName room={room} listed={guests.guestList?.listed ?? []} onMoved={guests.refresh} />
        <Section {...section("paper")}>
          <PaperCards room={room} />
        </Section>
        {(view.programme.length > 0 || isBetweenRounds(view)) && (
          <Section {...section("programme")}>
            <Programme room={room} />
          </Section>
        )}
        {(phase !== "waiting" || round > 1 || raffle.length > 0) && (
          <Section {...section("results")}>
            <Results room={room} nights={nights} />
          </Section>
        )}
        <Section {...section("screen")}>
          <ScreenControls room={room} />
        </Section>
        {!isChangeable(view) && (
          <Section
            {...section("invite")}
            aside={
              <span class="badge" translate={false}>
                {room.code}
              </span>
            }
          >
            <InvitationDetails code={room.code} />
            <NetworkHelp code={room.code} waiting={false} />
          </Section>
        )}
        <Section
          {...section("chat")}
          aside={
            unread > 0 && (
              <span class="badge" data-near>
                {t.unread(unread)}
              </span>
            )
          }
        >
          <Chat room={room} host={view.host.player} quiet bare />
        </Section>
        <Section {...section("options")}>
          <Options room={room} />
        </Section>
      </div>
    </div>
  );
}
