import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { BingoView, Card, HeldCard, Pattern, Wild } from "../../../protocol";
import { HIDDEN } from "../rules/balls";
import { ticketPatternsOf } from "../rules/ticket-patterns";
import type { BingoRoom } from "../state";

/** What this page saw of a round. A proof must match it, as well as being consistent in itself. */
export interface ObservedRound {
  cage: boolean;
  /** Whether the page saw the round before its secret was revealed. */
  early: boolean;
  commitment?: string;
  phrase?: string;
  seal?: string;
  receipt?: string;
  masks?: number[][];
  /** The rules of proof format 2: wild numbers, jackpots, any order and tickets' patterns. */
  extras?: [Wild | null, number[][], boolean, [number, Pattern][]];
  calls: number[];
  cards: Map<number, Card>;
}

/** The page offers to check this round or the one before. */
const ROUNDS_KEPT = 2;

const observedByRoom = new WeakMap<BingoRoom, Map<number, ObservedRound>>();

export const observedRound = (room: BingoRoom, round: number) =>
  observedByRoom.get(room)?.get(round);

/** The first value seen of each hash is the one kept, so that a later swap is caught. */
function observe(
  rounds: Map<number, ObservedRound>,
  view: BingoView,
  cards: HeldCard[],
  online: boolean,
): void {
  const { draw, round, phase } = view;
  const early = phase !== "finished";
  const seen: ObservedRound = rounds.get(round) ?? {
    cage: false,
    early,
    calls: [],
    cards: new Map(),
  };
  rounds.set(round, seen);
  for (const old of rounds.keys()) if (old <= round - ROUNDS_KEPT) rounds.delete(old);
  seen.cage = draw === null;
  seen.commitment ??= draw?.commitment;
  // Before calling starts the host may reseal, which an offline page would miss. So trust the seal
  // only while online.
  if (phase === "waiting") seen.seal = (online && draw?.seal) || undefined;
  if (!draw || phase === "waiting") return;
  seen.phrase ??= draw.phrase ?? undefined;
  seen.seal ??= draw.seal ?? undefined;
  seen.receipt ??= draw.receipt ?? undefined;
  seen.masks ??= view.masks;
  seen.extras ??= [
    view.wild,
    view.prizes.flatMap(({ jackpot }, prize) => (jackpot ? [[prize, jackpot.calls]] : [])),
    view.prize_order === "any",
    view.prizes.flatMap((it, prize) =>
      ticketPatternsOf(it, view.variant).map((pattern): [number, Pattern] => [prize, pattern]),
    ),
  ];
  const shown = view.calls.filter((ball) => ball !== HIDDEN);
  seen.calls = [...seen.calls, ...shown.slice(seen.calls.length)];
  if (phase !== "calling") return;
  for (const { serial, rows } of cards) if (!seen.cards.has(serial)) seen.cards.set(serial, rows);
}

export function useRoundObserver(room: BingoRoom): void {
  useLayoutEffect(() => {
    const rounds = observedByRoom.get(room) ?? new Map<number, ObservedRound>();
    observedByRoom.set(room, rounds);
    return effect(() => observe(rounds, room.view.value, room.you.value.cards, room.online));
  }, [room]);
}
