import { useLayoutEffect, useMemo } from "preact/hooks";
import { loadGame } from "../games";
import type { Refused } from "../net/connection";
import { keyIn } from "../room/host-key";
import { connection } from "../shell/session";
import { Visit } from "../state/visit";
import { errorText } from "../text";
import { Loading } from "../ui/notice";
import { Unloadable } from "../ui/reload";
import { toast } from "../ui/toast";
import { NotLetIn, Passcode } from "./notices";

/** Sub-pages that only look, whoever opens them, and so are sent nothing private. */
const WATCHING_PAGES = ["screen", "watch"];

/** Takes the host's key out of the address, where it could be seen, copied or used again. */
function takeKey(): string | undefined {
  const key = keyIn(location.hash);
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

function tell(refused: Refused | null): void {
  if (refused?.code === "wrong_key") toast(errorText(refused), "error");
}

export function RoomPage({ code, subPage }: { code: string; subPage: string | null }) {
  const watch = WATCHING_PAGES.includes(subPage ?? "");
  const visit = useMemo(() => new Visit(connection, code, watch, loadGame), [code, watch]);
  useLayoutEffect(() => {
    const key = takeKey();
    void visit.begin(watch ? undefined : key).then(tell);
    // A link that is pasted over this page changes only the fragment.
    const pasted = () => {
      const key = takeKey();
      if (key && !watch) void visit.knock({ key }).then(tell);
    };
    addEventListener("hashchange", pasted);
    return () => {
      removeEventListener("hashchange", pasted);
      visit.end();
    };
  }, [visit, watch]);

  const stage = visit.stage.value;
  switch (stage.at) {
    case "loading":
      return <Loading />;
    case "passcode":
      return (
        <Passcode
          give={(passcode) => visit.givePasscode(passcode)}
          takeOver={watch ? undefined : (key) => visit.knock({ key })}
        />
      );
    case "refused":
      return <NotLetIn code={code} refused={stage.refused} />;
    case "unloadable":
      return <Unloadable />;
    case "inside":
      return <stage.game.Page room={stage.room} subPage={subPage} />;
  }
}
