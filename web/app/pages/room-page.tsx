import { useLayoutEffect, useMemo } from "preact/hooks";
import { loadGame } from "../games";
import { connection } from "../shell/session";
import { Visit } from "../state/visit";
import { Loading } from "../ui/notice";
import { NotLetIn, Unloadable } from "./notices";

/** Sub-pages that only look, whoever opens them, and so are sent nothing private. */
const WATCHING_PAGES = ["screen", "watch"];

export function RoomPage({ code, subPage }: { code: string; subPage: string | null }) {
  const watch = WATCHING_PAGES.includes(subPage ?? "");
  const visit = useMemo(() => new Visit(connection, code, watch, loadGame), [code, watch]);
  useLayoutEffect(() => {
    visit.begin();
    return () => visit.end();
  }, [visit]);

  const stage = visit.stage.value;
  switch (stage.at) {
    case "loading":
      return <Loading />;
    case "refused":
      return <NotLetIn code={code} refused={stage.refused} />;
    case "unloadable":
      return <Unloadable />;
    case "inside":
      return <stage.game.Page room={stage.room} subPage={subPage} />;
  }
}
