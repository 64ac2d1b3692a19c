import { gameKinds, games } from "../games";
import { group } from "../group/manifest";
import { Illustration } from "../kinds/illustration";
import { lazyForOwner } from "../owner/lazy";
import { hasToken } from "../shell/identity-cookie";
import { ownerSecret, ownerTicket } from "../shell/owner-access";
import { Link } from "../shell/router";
import { t } from "../text";
import { Icon } from "../ui/icon";
import { Panel } from "../ui/panel";
import { useReloadWhenBack } from "../ui/reload";
import { useTitle } from "../ui/title";
import { CodeForm } from "./code-form";
import { lazyWithSummaries } from "./lazy";

function UnloadableGames() {
  const hasChecked = useReloadWhenBack();
  return (
    <div class="panel my-games">{hasChecked && <p class="empty">{t.notices.unloadableWhy}</p>}</div>
  );
}

const MyGames = lazyWithSummaries(
  () => import("../player/my-games"),
  () => <div class="panel my-games" />,
  UnloadableGames,
);

const OwnerPanel = lazyForOwner(() => import("./owner-panel"));

/** Sets the tab's title for a new visitor. For a returning one, `MyGames` sets it. */
function PlainTitle() {
  useTitle(null);
  return null;
}

export function Home() {
  const returning = hasToken();
  return (
    <div class="home">
      <div class="home-welcome">
        <h1>{t.home.title}</h1>
        <p class="muted">{t.home.lead}</p>
      </div>
      <Panel title={t.home.invited}>
        <CodeForm />
      </Panel>
      {(ownerSecret.value || ownerTicket.value) && (
        <div class="owner">
          <OwnerPanel />
        </div>
      )}
      {returning ? <MyGames /> : <PlainTitle />}
      <ul class="home-games">
        {gameKinds.map((kind) => (
          <li key={kind} class="game-tile">
            <Illustration kind={kind} />
            <div class="game-tile-text">
              <p class="eyebrow">{games[kind].tile.who}</p>
              <h2>{games[kind].tile.name}</h2>
              <p class="muted">{games[kind].tile.blurb}</p>
              <Link to={`new/${kind}`}>
                {games[kind].tile.start} <Icon name="forward" />
              </Link>
            </div>
          </li>
        ))}
      </ul>
      <p class="home-group">
        {group.tile.who} <Link to="new/group">{group.tile.start}</Link>
      </p>
    </div>
  );
}
