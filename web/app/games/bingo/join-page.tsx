import { HostKey } from "../../room/host-key";
import { NameForm } from "../../room/name-form";
import { Link } from "../../shell/router";
import { Icon } from "../../ui/icon";
import { BallWord } from "./ball";
import { ToWin } from "./pattern";
import type { BingoRoom } from "./state";
import { t } from "./text";

/** The page that an invitation opens: it names the host and asks for the guest's name. */
export function JoinPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const late = view.phase === "calling" && view.calls.length > 0 && !view.late_cards_win;
  // Only someone who has joined has a name here, and they hold no cards or they would not see this.
  const hasJoined = room.you.value.name !== null;
  const hasBegun = view.round > 1 || view.calls.length > 0;
  return (
    <div class="bingo-join-page stack">
      <div class="felt bingo-welcome">
        <BallWord word={t.word} />
        <div>
          <p class="bingo-label">{t.joinPage.invited}</p>
          <h1>{t.title(view.host.name)}</h1>
          <p class="bingo-aside">{t.joinPage.cards(view.cards)}</p>
        </div>
        <ToWin view={view} />
      </div>
      <div class="panel">
        {hasJoined && (
          <p class="bingo-note" role="alert">
            <Icon name="info" /> {t.joinPage.moved}
          </p>
        )}
        {view.locked ? (
          <p class="bingo-note" role="status">
            <Icon name="lock" /> {t.joinPage.locked}
          </p>
        ) : (
          <>
            {late && <p class="hint">{t.joinPage.late}</p>}
            <NameForm submit={t.joinPage.join(view.cards)} onSubmit={(name) => room.join(name)} />
            {hasBegun && !hasJoined && <p class="hint">{t.joinPage.lost}</p>}
          </>
        )}
        <Link to={`r/${room.code}/watch`} class="button quiet">
          {t.joinPage.watch}
        </Link>
      </div>
      <HostKey takeOver={(key) => room.takeOver(key)} />
    </div>
  );
}
