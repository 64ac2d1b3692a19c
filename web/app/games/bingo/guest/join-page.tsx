import { useState } from "preact/hooks";
import { removeFragment } from "../../../browser/fragment";
import { ticketIn } from "../../../net/link";
import { HostKey } from "../../../room/host-key";
import { NameForm } from "../../../room/name-form";
import { Link } from "../../../shell/router";
import { isolated } from "../../../text";
import { Field } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import { BallWord } from "../board/ball";
import { Logo, titleOf } from "../event";
import { ToWin } from "../patterns/pattern";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { scannedTicket } from "./ticket";

function JoinForm({ room }: { room: BingoRoom }) {
  const { cards, needs_ticket } = room.view.value;
  const scanned = scannedTicket() ?? "";
  const [typed, setTyped] = useState<string | null>(null);
  const ticket = typed ?? scanned;
  const asksTicket = needs_ticket || scanned !== "";
  const join = async (name: string) => {
    const refused = await room.join(name, ticketIn(ticket) ?? (ticket.trim() || undefined));
    if (!refused && scanned) removeFragment();
    return refused;
  };
  return (
    <NameForm
      submit={t.joinPage.join(asksTicket ? 2 : cards)}
      onSubmit={join}
      errors={t.errors}
      known={room.you.value.name}
    >
      {asksTicket && (
        <Field
          label={t.ticket.label}
          hint={scanned ? undefined : t.ticket.hint}
          value={ticket}
          onChange={setTyped}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      )}
    </NameForm>
  );
}

/** The page that an invitation opens: it names the event and asks for the guest's name. */
export function JoinPage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const late = view.phase === "calling" && view.calls.length > 0 && !view.late_cards_win;
  // Only someone who has joined has a name here, and they hold no cards or they would not see this.
  const { name } = room.you.value;
  const hasBegun = view.round > view.earlier_rounds + 1 || view.calls.length > 0;
  return (
    <div class="bingo-join-page stack">
      <div class="felt bingo-welcome">
        {view.logo ? <Logo room={room} /> : <BallWord word={t.word} />}
        <div>
          <p class="bingo-label">{t.joinPage.invited}</p>
          <h1 dir="auto">{titleOf(view)}</h1>
          {!view.needs_ticket && <p class="bingo-aside">{t.joinPage.cards(view.cards)}</p>}
        </div>
        <ToWin view={view} />
      </div>
      <div class="panel">
        {name !== null && (
          <p class="bingo-note" role="alert">
            <Icon name="info" />{" "}
            {view.earlier_rounds > 0 ? t.joinPage.back(isolated(name)) : t.joinPage.moved}
          </p>
        )}
        {view.locked && name === null ? (
          <p class="bingo-note" role="status">
            <Icon name="lock" /> {t.joinPage.locked}
          </p>
        ) : (
          <>
            {late && <p class="hint">{t.joinPage.late}</p>}
            <JoinForm room={room} />
            {hasBegun && name === null && <p class="hint">{t.joinPage.lost}</p>}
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
