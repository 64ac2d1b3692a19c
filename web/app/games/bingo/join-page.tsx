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
        {view.locked ? (
          <p class="bingo-note" role="status">
            <Icon name="lock" /> {t.joinPage.locked}
          </p>
        ) : (
          <>
            {late && <p class="hint">{t.joinPage.late}</p>}
            <NameForm submit={t.joinPage.join(view.cards)} onSubmit={(name) => room.join(name)} />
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
