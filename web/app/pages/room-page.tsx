import { useLayoutEffect, useMemo } from "preact/hooks";
import { writeDraft } from "../browser/drafts";
import { loadGame } from "../games";
import type { Refused } from "../net/connection";
import { keyIn } from "../room/host-key";
import { connection } from "../shell/connection";
import { reportUnsent } from "../shell/unsent";
import { RoomSession } from "../state/room-session";
import { errorText } from "../text";
import { Loading } from "../ui/notice";
import { Unloadable } from "../ui/reload";
import { toast } from "../ui/toast";
import { TYPED_CODE } from "./code-form";
import { JoinRefused, Passcode } from "./notices";

/** Sub-pages that always join as a watcher, even for the host, so they receive nothing private. */
const WATCHING_PAGES = ["screen", "watch"];

/** Takes the host's key out of the address, where it could be seen, copied or used again. */
function takeKeyFromUrl(): string | undefined {
  const key = keyIn(location.hash);
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

function reportWrongKey(refused: Refused | null): void {
  if (refused?.code === "wrong_key") toast(errorText(refused), "error");
}

export function RoomPage({ code, subPage }: { code: string; subPage: string | null }) {
  const watch = WATCHING_PAGES.includes(subPage ?? "");
  const session = useMemo(() => new RoomSession(connection, code, watch, loadGame), [code, watch]);
  useLayoutEffect(() => {
    const key = takeKeyFromUrl();
    void session.open(watch ? undefined : key).then(reportWrongKey);
    // A link that is pasted over this page changes only the fragment.
    const pasted = () => {
      const key = takeKeyFromUrl();
      if (key && !watch) void session.join({ key }).then(reportWrongKey);
    };
    addEventListener("hashchange", pasted);
    return () => {
      removeEventListener("hashchange", pasted);
      reportUnsent();
      session.close();
    };
  }, [session, watch]);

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
    case "inside":
      return <stage.game.Page room={stage.room} subPage={subPage} />;
  }
}
