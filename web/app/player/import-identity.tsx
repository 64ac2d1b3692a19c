import { useEffect, useState } from "preact/hooks";
import { readStored } from "../browser/storage";
import { adoptIdentity, earlierIdentity, overwriteCookie } from "../shell/identity-cookie";
import { type Identity, linkedIdentity } from "../shell/identity-link";
import { MAX_NAME } from "../shell/player-name";
import { navigate } from "../shell/router";
import { isolated, t as shell } from "../text";
import { Button } from "../ui/button";
import { Loading, Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { checkToken } from "./check-token";
import { t } from "./text";

type Stage = "checking" | "free" | "occupied" | "unknown" | "unreachable";

async function checkLink(token: string): Promise<Stage> {
  const theirs = await checkToken(token);
  if (theirs === "unknown" || theirs === "unreachable") return theirs;
  const own = readStored("token");
  if (own === null || own === token) return "free";
  const mine = await checkToken(own);
  if (mine === "unreachable") return mine;
  return mine === "has_games" ? "occupied" : "free";
}

function switchTo(identity: Identity): void {
  const name = identity.name.slice(0, MAX_NAME);
  adoptIdentity({ token: identity.token, name });
  toast(name ? t.importIdentity.doneAs(isolated(name)) : t.importIdentity.done, "done");
  navigate("", { replace: true });
}

function decline(): void {
  if (linkedIdentity.peek() === earlierIdentity.peek()) overwriteCookie();
  linkedIdentity.value = null;
}

/**
 * The page that a private link opens. The stored token is replaced only after the server has
 * accepted the new one.
 */
export function ImportIdentity({ identity }: { identity: Identity }) {
  const [stage, setStage] = useState<Stage>("checking");
  useEffect(() => {
    if (stage !== "checking") return;
    void checkLink(identity.token).then((found) => {
      if (linkedIdentity.peek() !== identity) return;
      if (found === "free") switchTo(identity);
      else setStage(found);
    });
  }, [identity, stage]);

  const texts = t.importIdentity;
  switch (stage) {
    case "occupied":
      return (
        <Notice
          icon="swap"
          title={texts.replace}
          why={identity === earlierIdentity.value ? texts.earlierWhy : texts.replaceWhy}
        >
          <div class="row fill">
            <Button onClick={decline}>{texts.keep}</Button>
            <Button variant="danger" onClick={() => switchTo(identity)}>
              {texts.switch}
            </Button>
          </div>
        </Notice>
      );
    case "unknown":
      return (
        <Notice icon="search" title={texts.unknown} why={texts.unknownWhy}>
          <Button onClick={decline}>{shell.me}</Button>
        </Notice>
      );
    case "unreachable":
      return (
        <Notice icon="info" title={texts.unreachable} why={texts.unreachableWhy}>
          <Button variant="primary" icon="again" onClick={() => setStage("checking")}>
            {shell.notices.tryAgain}
          </Button>
        </Notice>
      );
    default:
      return <Loading />;
  }
}
