import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refused } from "../../../../net/connection";
import type { BingoView, CheckedCard } from "../../../../protocol";
import { errorText } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { Field } from "../../../../ui/field";
import { useScopedState } from "../../../../ui/scope";
import { CardFace } from "../../board/card";
import { printedSets } from "../../paper/sets";
import { prizeName } from "../../prizes/wins";
import { ballsOf, calledBalls, FREE } from "../../rules/balls";
import { hasCell } from "../../rules/cards";
import type { BingoRoom } from "../../state";
import { t as bingo } from "../../text";
import { t } from "../text";

/** More missing balls than this are counted, not named. */
const MAX_NAMED = 5;

const nameOf = ({ card, book }: CheckedCard) =>
  book ? bingo.win.book(book) : t.cardCheck.card(card);

const reason = (refused: Refused, number: number, room: BingoRoom) => {
  const isBook = printedSets(room).some(
    (set) => set.isBooks && set.first <= number && number <= set.last,
  );
  const no_such_card = isBook ? t.cardCheck.noPage(number) : t.cardCheck.unknown(number);
  return errorText(refused, { ...bingo.errors, ...t.cardCheck.errors, no_such_card });
};

function verdict(checked: CheckedCard, room: BingoRoom): string {
  const { prize, missing, refusal } = checked;
  const view = room.view.peek();
  const card = nameOf(checked);
  if (!refusal && view.caller === "none") return t.noCaller.compare(card);
  if (!refusal) {
    const shared = view.winners.some((winner) => winner.prize === prize);
    return shared ? t.cardCheck.shares(card) : t.cardCheck.wins(card);
  }
  if (refusal.code !== "not_a_win")
    return reason({ type: "error", id: null, ...refusal }, checked.card, room);
  const named = missing.slice(0, MAX_NAMED).map((ball) => ballsOf(view).name(ball));
  return t.cardCheck.missing(card, named, missing.length - named.length);
}

/** How many calls have come since a card first won. Wild balls are not calls, so they hide that. */
function callsSinceComplete({ rows, mask, prize }: CheckedCard, view: BingoView): number {
  const since = (way: number) => {
    const needed = rows.flat().filter((ball, cell) => ball && hasCell(way, cell));
    const places = needed.map((ball) => view.calls.indexOf(ball ?? FREE));
    if (places.length === 0 || places.includes(-1)) return 0;
    return view.calls.length - 1 - Math.max(...places);
  };
  return Math.max(...[mask, ...(view.masks[prize] ?? [])].map(since));
}

/** What the dialog says, with the card that it shows and the prize that it names. */
interface Outcome {
  text: string;
  checked?: CheckedCard;
  /** Only when the card wins it. */
  prize?: number;
}

/** Checks one paper card after another, while the caller is held. */
export function CardCheck({ room, onClose }: { room: BingoRoom; onClose(): void }) {
  const view = room.view.value;
  const [typed, setTyped] = useState("");
  // The verdict and the winner's name belong to one card, after these calls.
  const scope = `${view.calls.length} ${typed}`;
  const [name, setName] = useScopedState(scope, "");
  const [verdictOnTyped, say] = useScopedState<Outcome | null>(scope, null);
  const [awarded, setAwarded] = useState<Outcome | null>(null);
  const outcome = verdictOnTyped ?? awarded;
  const checked = outcome?.checked;
  const number = useRef<HTMLInputElement>(null);
  const awarding = useRef<HTMLFormElement>(null);
  const id = useId();

  // Focus the next field, so that the host can type a number, Enter, a name, Enter.
  useLayoutEffect(() => {
    if (!outcome && typed) return;
    const next = awarding.current?.querySelector("input") ?? number.current;
    next?.focus();
    next?.select();
  }, [outcome]);

  const type = (text: string) => {
    setTyped(text);
    setAwarded(null);
  };

  const check = async (event: Event) => {
    event.preventDefault();
    const digits = typed.normalize("NFKC").match(/^[#\s]*(\d{1,9})\s*$/)?.[1];
    if (!digits) return say({ text: t.cardCheck.notNumber });
    const card = Number(digits);
    const { answer, refused } = await room.ask({ kind: "check_card", card });
    if (refused) say({ text: reason(refused, card, room) });
    if (answer?.kind !== "check_card") return;
    const text = verdict(answer, room);
    say({ text, checked: answer, prize: answer.refusal ? undefined : answer.prize });
  };

  const award = async (event: Event) => {
    event.preventDefault();
    if (!checked || room.isPending("award")) return;
    const { card } = checked;
    const refused = await room.act({ kind: "award", card, name });
    if (refused) return say({ text: reason(refused, card, room) });
    // On a slow network the host may be on to the next card.
    if (number.current?.value !== typed) return;
    const won = room.view.peek().winners.filter((winner) => winner.card === card);
    setTyped("");
    setAwarded({ text: t.cardCheck.awarded(nameOf(checked)), prize: won.at(-1)?.prize });
  };

  const prize = outcome?.prize;
  // A losing card may be checked against a later prize than the one that was shouted for.
  const named = prize ?? (view.prizes.length > 1 ? checked?.prize : undefined);
  const canAward = !!checked && !checked.refusal;
  const callsAgo = checked ? callsSinceComplete(checked, view) : 0;
  const hasBooks = printedSets(room).some((set) => set.isBooks);
  return (
    <Dialog class={checked ? "wide" : undefined} title={t.cardCheck.title} onClose={onClose}>
      <div class="desk-card-check">
        <div class="stack">
          {view.caller !== "none" && (
            <p class="hint">{view.phase === "calling" ? t.cardCheck.held : t.cardCheck.over}</p>
          )}
          <form class="field" onSubmit={check}>
            <label for={id}>{hasBooks ? t.cardCheck.bookNumber : t.cardCheck.number}</label>
            <div class="desk-entry">
              <input
                ref={number}
                id={id}
                class="input"
                inputMode="numeric"
                autocomplete="off"
                value={typed}
                onInput={(event) => type(event.currentTarget.value)}
              />
              <Button type="submit">{t.cardCheck.check}</Button>
            </div>
          </form>
          <p class="desk-verdict" role="status" data-good={prize !== undefined || undefined}>
            {outcome?.text}
          </p>
          {[named ?? [], checked?.more_prizes ?? []].flat().map((prize) => (
            <strong key={prize}>{prizeName(view, prize)}</strong>
          ))}
          {checked?.jackpot && (
            <strong>{bingo.win.jackpot(view.prizes[checked.prize]?.jackpot?.label ?? "")}</strong>
          )}
          {canAward && (
            <form ref={awarding} class="stack" onSubmit={award}>
              {callsAgo > 0 && <p>{t.cardCheck.completeBefore(callsAgo)}</p>}
              {!checked.handed_out && <p class="hint">{t.cardCheck.notHandedOut}</p>}
              <Field label={t.cardCheck.name} value={name} onChange={setName} autocomplete="off" />
              <Button type="submit" variant="primary" icon="trophy" busy={room.isPending("award")}>
                {t.cardCheck.award}
              </Button>
            </form>
          )}
        </div>
        {checked && (
          <div class="bingo-card">
            <CardFace
              label={nameOf(checked)}
              rows={checked.rows}
              balls={ballsOf(view)}
              marks={
                new Set([FREE, ...calledBalls(view), ...(room.you.value.desk?.hidden_calls ?? [])])
              }
              winning={checked.missing.length === 0 ? checked.mask : 0}
              missing={checked.missing}
            />
          </div>
        )}
      </div>
      <div class="row end">
        <Button icon="play" onClick={onClose}>
          {canAward ? t.cardCheck.releaseUnawarded : t.cardCheck.release}
        </Button>
      </div>
    </Dialog>
  );
}
