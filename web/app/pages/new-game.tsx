import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, SetupProps } from "../games/game";
import { loadGame, manifests } from "../kinds";
import { Illustration } from "../kinds/illustration";
import { createRoom } from "../room/server-key";
import { connection } from "../shell/connection";
import { Link, navigate } from "../shell/router";
import type { Kind } from "../state/room";
import { t } from "../text";
import { Icon } from "../ui/icon";
import { Loading } from "../ui/notice";
import { Unloadable } from "../ui/reload";
import { useTitle } from "../ui/title";

export function NewGame({ kind }: { kind: Kind }) {
  const [game, setGame] = useState<Game | "unloadable" | null>(null);
  const created = useRef(false);
  const texts = manifests[kind].tile;
  useTitle(texts.start);
  useEffect(() => {
    loadGame(kind).then(setGame, () => setGame("unloadable"));
  }, [kind]);
  // Cancel a pending `create` on leaving the page, or a reconnect would navigate to its room later.
  useLayoutEffect(() => () => void (created.current || connection.close()), []);

  const create: SetupProps["create"] = async (name, settings) => {
    const reply = await createRoom(connection, name, settings);
    if (reply.type === "joined") {
      created.current = true;
      navigate(`r/${reply.room}`, { replace: true });
    }
    return reply.type === "error" ? reply : null;
  };

  if (game === "unloadable") return <Unloadable />;
  return (
    <div class="setup">
      <div class="setup-intro">
        <Link to="" class="back-link">
          <Icon name="back" /> {t.allGames}
        </Link>
        <h1>{texts.start}</h1>
        <p class="muted">{texts.blurb}</p>
        <Illustration kind={kind} />
      </div>
      <div class="panel">{game ? <game.Setup create={create} /> : <Loading />}</div>
    </div>
  );
}
