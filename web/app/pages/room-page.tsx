import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { writeDraft } from "../browser/drafts";
import { removeFragment } from "../browser/fragment";
import { GroupBar } from "../group/lazy-bar";
import { loadGame } from "../kinds";
import type { Refused } from "../net/connection";
import { keyIn } from "../net/link";
import { refusedSeatLink } from "../room/seat-link";
import { connection } from "../shell/connection";
import { route } from "../shell/router";
import { reportUnsent } from "../shell/unsent";
import { type JoinMode, RoomSession } from "../state/room-session";
import { errorText } from "../text";
import { Loading } from "../ui/notice";
import { Unloadable } from "../ui/reload";
import { toast } from "../ui/toast";
import { TYPED_CODE } from "./code-form";
import { JoinRefused, Passcode } from "./notices";

/** Sub-pages that always join as a watcher, even for the host, so they receive nothing private. */
const WATCHING_PAGES = new Map<string | null, JoinMode>([
  ["screen", { watch: true, screen: true }],
  ["watch", { watch: true }],
]);

interface LinkedKey {
  key: string;
  isForSeat: boolean;
}

/** Takes a host's or a seat's key out of the address, where it could be seen, copied or reused. */
function takeKeyFromUrl(): LinkedKey | undefined {
  const key = keyIn(location.hash);
  if (!key) return undefined;
  const isForSeat = location.hash.startsWith("#seat=");
  removeFragment();
  return { key, isForSeat };
}

function reportRefusal(linked: LinkedKey | undefined, refused: Refused | null): void {
  // Leaving the room fails its requests.
  if (refused?.code === "not_in_room") return;
  if (linked?.isForSeat) refusedSeatLink.value = refused;
  else if (refused?.code === "wrong_key") toast(errorText(refused), "error");
}

export function RoomPage({ code, subPage }: { code: string; subPage: string | null }) {
  const watch = WATCHING_PAGES.get(subPage);
  const [attempt, setAttempt] = useState(0);
  const session = useMemo(
    () => new RoomSession(connection, code, watch ?? { resume: true }, loadGame),
    [code, watch, attempt],
  );
  useLayoutEffect(() => {
    const linked = takeKeyFromUrl();
    void session.open(watch ? undefined : linked?.key).then((it) => reportRefusal(linked, it));
    return () => {
      refusedSeatLink.value = null;
      reportUnsent();
      session.close();
    };
  }, [session, watch]);
  // A link to this same room, pasted into the address bar or Room code, changes only the fragment.
  useLayoutEffect(() => {
    if (!keyIn(location.hash)) return;
    // A refused session has ended, and a key lets in even someone who was removed.
    if (session.stage.peek().at === "refused") return setAttempt(attempt + 1);
    const linked = takeKeyFromUrl();
    if (!linked || watch) return;
    void session.join({ key: linked.key }).then((it) => reportRefusal(linked, it));
  }, [route.value]);

  const stage = session.stage.value;
  const isFound = stage.at === "inside" || stage.at === "passcode";
  useLayoutEffect(() => void (isFound && writeDraft(TYPED_CODE, null)), [isFound]);
  switch (stage.at) {
    case "loading":
      return <Loading />;
    case "passcode":
      return (
        <Passcode
          onSubmit={(passcode) => session.submitPasscode(passcode)}
          takeOver={watch ? undefined : (key) => session.join({ key })}
        />
      );
    case "refused":
      return <JoinRefused code={code} refused={stage.refused} />;
    case "unloadable":
      return <Unloadable />;
    case "inside": {
      const { group } = stage.room.view.value;
      return (
        <>
          {group && <GroupBar key={code} group={group} table={code} />}
          <stage.game.Page room={stage.room} subPage={subPage} />
        </>
      );
    }
  }
}
