import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import { type Identity, offered } from "../shell/handover";
import { navigate } from "../shell/router";
import { MAX_NAME, rememberName } from "../shell/session";
import { isolated, t } from "../text";
import { Button } from "../ui/button";
import { Loading, Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { lookUp } from "./look-up";
import { words } from "./text";

type Stage = "checking" | "free" | "occupied" | "unknown" | "unreachable";

async function examine(token: string): Promise<Stage> {
  const theirs = await lookUp(token);
  if (theirs === "unknown" || theirs === "unreachable") return theirs;
  const own = recall("token");
  if (own === null || own === token) return "free";
  const mine = await lookUp(own);
  if (mine === "unreachable") return mine;
  return mine === "has_games" ? "occupied" : "free";
}

function adopt(identity: Identity): void {
  const name = identity.name.slice(0, MAX_NAME);
  remember("token", identity.token);
  rememberName(name);
  toast(name ? words.arrival.doneAs(isolated(name)) : words.arrival.done, "done");
  navigate("", { replace: true });
}

function decline(): void {
  offered.value = null;
}

/** Where a private link leads. Nothing is replaced until the server has vouched for the link. */
export function Arrival({ identity }: { identity: Identity }) {
  const [stage, setStage] = useState<Stage>("checking");
  useEffect(() => {
    if (stage !== "checking") return;
    void examine(identity.token).then((found) => {
      if (offered.peek() !== identity) return;
      if (found === "free") adopt(identity);
      else setStage(found);
    });
  }, [identity, stage]);

  const texts = words.arrival;
  switch (stage) {
    case "occupied":
      return (
        <Notice icon="swap" title={texts.replace} why={texts.replaceWhy}>
          <div class="row fill">
            <Button onClick={decline}>{texts.keep}</Button>
            <Button variant="danger" onClick={() => adopt(identity)}>
              {texts.switch}
            </Button>
          </div>
        </Notice>
      );
    case "unknown":
      return (
        <Notice icon="search" title={texts.unknown} why={texts.unknownWhy}>
          <Button onClick={decline}>{t.me}</Button>
        </Notice>
      );
    case "unreachable":
      return (
        <Notice icon="info" title={texts.unreachable} why={texts.unreachableWhy}>
          <Button variant="primary" icon="again" onClick={() => setStage("checking")}>
            {t.notices.tryAgain}
          </Button>
        </Notice>
      );
    default:
      return <Loading />;
  }
}
