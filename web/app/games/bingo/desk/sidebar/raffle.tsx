import { useState } from "preact/hooks";
import { errorText } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { useDraft } from "../../../../ui/draft";
import { Choice, ErrorMessage, Field } from "../../../../ui/field";
import { wholeNumber } from "../../../../ui/whole-number";
import { raffleName } from "../../event/interlude";
import { send } from "../../host/send";
import type { BingoRoom } from "../../state";
import { t } from "../text";

const MAX_TICKET = 999_999_999;
/** The server's limit. */
const MAX_LABEL = 80;

/** Draws one winner after another. Each is on the big screen until the next, or until it closes. */
export function Raffle({ room, onClose }: { room: BingoRoom; onClose(): void }) {
  const { raffle, shows_raffle } = room.view.value;
  const [form, setForm] = useDraft(`bingo.raffle.${room.code}`, {
    byTicket: false,
    first: "1",
    last: "100",
    label: "",
  });
  const [error, setError] = useState<string>();
  const draw = async (event: Event) => {
    event.preventDefault();
    if (room.isPending("draw_raffle")) return;
    const first = wholeNumber(form.first, 0, MAX_TICKET);
    const last = wholeNumber(form.last, first ?? 0, MAX_TICKET);
    const tickets = form.byTicket && first !== null && last !== null ? { first, last } : null;
    if (form.byTicket && !tickets) return setError(t.raffle.badRange);
    const refused = await room.act({ kind: "draw_raffle", tickets, label: form.label });
    setError(refused ? errorText(refused, t.raffle.errors) : undefined);
  };
  const finish = async () =>
    (!shows_raffle || (await send(room, { kind: "close_raffle" }))) && onClose();
  return (
    <Dialog title={t.raffle.title} onClose={onClose}>
      <form class="stack" onSubmit={draw}>
        <Choice
          label={t.raffle.among}
          hint={t.raffle.once}
          value={form.byTicket}
          onChange={(byTicket) => setForm({ ...form, byTicket })}
          options={[
            { value: false, label: t.raffle.guests },
            { value: true, label: t.raffle.tickets },
          ]}
        />
        {form.byTicket && (
          <div class="desk-entry">
            {(["first", "last"] as const).map((end) => (
              <Field
                key={end}
                label={t.raffle[end]}
                inputMode="numeric"
                value={form[end]}
                onChange={(typed) => setForm({ ...form, [end]: typed })}
              />
            ))}
          </div>
        )}
        <Field
          label={t.raffle.label}
          maxLength={MAX_LABEL}
          value={form.label}
          onChange={(label) => setForm({ ...form, label })}
        />
        {error && <ErrorMessage>{error}</ErrorMessage>}
        <Button type="submit" variant="primary" icon="trophy" busy={room.isPending("draw_raffle")}>
          {t.raffle.draw}
        </Button>
      </form>
      {raffle.length > 0 && (
        <>
          <ol class="desk-raffle" reversed aria-label={t.raffle.drawn}>
            {[...raffle].reverse().map((won) => (
              <li key={won.player ?? won.ticket}>
                <bdi>{raffleName(won)}</bdi> <bdi class="hint">{won.label}</bdi>
              </li>
            ))}
          </ol>
          <Button onClick={finish}>{t.raffle.close}</Button>
        </>
      )}
    </Dialog>
  );
}
