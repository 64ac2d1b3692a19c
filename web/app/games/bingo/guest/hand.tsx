import { useEffect, useState } from "preact/hooks";
import { play } from "../../../browser/sound";
import { readStored, writeStored } from "../../../browser/storage";
import { announce } from "../../../shell/announcer";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { attempt } from "../../../ui/toast";
import { CardFace } from "../board/card";
import { bingoSounds } from "../caller/sounds";
import { ballsOf } from "../rules/balls";
import type { PlayedCard } from "../rules/cards";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { useCardsInView } from "./cards-in-view";
import { ClaimBar, useClaim } from "./claim";
import { useMarks } from "./marks";

/** A card shows how many balls it needs once that is this many or fewer. */
const NEAR = 2;
/** From this many cards, a phone shows them two abreast. */
const MANY = 3;
/** More cards than this are no smaller: the page scrolls. */
const SCREENFUL = 6;

function Swap({ room, serial }: { room: BingoRoom; serial: number }) {
  const busy = room.pending.value.some((sent) => sent.kind === "new_card" && sent.card === serial);
  const swap = async () => {
    if (await attempt(room.act({ kind: "new_card", card: serial }), t.errors))
      announce(t.hand.swapped);
  };
  return (
    <Button
      size="small"
      icon="swap"
      busy={busy}
      aria-label={t.hand.swapCard(serial)}
      onClick={swap}
    >
      {t.hand.swap}
    </Button>
  );
}

function CardStatus({ card }: { card: PlayedCard }) {
  if (card.late) return <b>{t.hand.late}</b>;
  if (card.won) return <b>{t.hand.won}</b>;
  if (card.toGo === Infinity) return <b>{t.hand.missed}</b>;
  if (card.complete) return <b>{t.hand.covered}</b>;
  return card.toGo <= NEAR ? <b>{t.hand.toGo(card.toGo)}</b> : null;
}

interface HandCardProps {
  room: BingoRoom;
  card: PlayedCard;
  missing: number[] | undefined;
  onMark(ball: number, marked: boolean): void;
}

function HandCard({ room, card, missing, onMark }: HandCardProps) {
  const view = room.view.value;
  useEffect(() => {
    if (!card.complete) return;
    announce(t.hand.coveredAloud(card.serial));
    play(bingoSounds.complete);
  }, [card.complete, card.serial]);
  const canSwap = view.phase === "waiting" && !view.draw?.seal && view.wild_balls.length === 0;
  const mark = (ball: number) => {
    const marked = !card.marks.has(ball);
    play(marked ? bingoSounds.daub : bingoSounds.wipe);
    onMark(ball, marked);
  };
  return (
    <div class={card.complete ? "bingo-card complete" : "bingo-card"}>
      <CardFace
        key={card.serial}
        label={t.hand.card(card.serial)}
        rows={card.rows}
        balls={ballsOf(view)}
        marks={card.marks}
        winning={card.complete || (card.won && card.toGo === 0) ? card.mask : 0}
        missing={missing}
        onTap={view.auto_mark ? undefined : mark}
      />
      <div class="bingo-card-foot">
        <span>{t.hand.card(card.serial)}</span>
        {canSwap && <Swap room={room} serial={card.serial} />}
        {view.phase === "calling" && <CardStatus card={card} />}
      </div>
    </div>
  );
}

/** A player's own cards, and the button that claims. */
export function Hand({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const { cards, setMark } = useMarks(room);
  const claim = useClaim(room, cards);
  const [large, setLarge] = useState(readStored("bingo.large") === "yes");
  const resize = () => {
    writeStored("bingo.large", large ? null : "yes");
    setLarge(!large);
  };
  const calling = view.phase === "calling";
  // Words and 90-ball tickets need a phone's whole width.
  const small = cards.length >= MANY && !large && view.variant !== "90" && view.variant !== "words";
  const strip = calling && view.variant === "90" && cards.length > MANY && !large;
  const inView = useCardsInView(calling);
  const byHand = view.variant === "words" ? t.hand.howWords : t.hand.how;
  if (cards.length === 0) return <p class="bingo-aside">{t.hand.none(view.host.name)}</p>;
  return (
    <section class="bingo-hand" data-calling={calling || undefined} aria-label={t.hand.title}>
      {calling && cards.some((card) => card.late) && (
        <p class="bingo-note">
          <Icon name="info" /> {t.hand.lateWhy}
        </p>
      )}
      <div
        ref={inView}
        class="bingo-cards"
        style={{ "--count": cards.length }}
        data-strip={strip || undefined}
        data-variant={view.variant}
        data-count={Math.min(cards.length, SCREENFUL)}
        data-small={small || undefined}
        data-large={large || undefined}
      >
        {cards.map((card, place) => (
          // Keyed by place, so that a swap leaves the keyboard on its button.
          <HandCard
            key={place}
            room={room}
            card={card}
            missing={claim.shortfall?.serial === card.serial ? claim.shortfall.balls : undefined}
            onMark={(ball, marked) => {
              claim.dismiss();
              setMark(card.serial, ball, marked);
            }}
          />
        ))}
      </div>
      {calling && claim.card && <ClaimBar claim={claim} balls={ballsOf(view)} />}
      {view.phase === "waiting" && (
        <p class="bingo-aside">{view.auto_mark ? t.hand.auto : byHand}</p>
      )}
      <Button
        variant="quiet"
        size="small"
        icon={large ? "check" : "search"}
        aria-pressed={large}
        onClick={resize}
      >
        {t.hand.larger}
      </Button>
    </section>
  );
}
