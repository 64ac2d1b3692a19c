// Plain http has no `crypto.subtle`, so the hash comes from a library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof, ProofCard, ProofRules, ProofWinner } from "../../../protocol";
import { FREE } from "../rules/balls";
import { TICKET_PATTERNS, ticketMask } from "../rules/ticket-patterns";
import type { ObservedRound } from "./observed";

export type Fault =
  | { in: "format" | "commitment" | "seal" | "balls" | "receipt" }
  | { in: "otherRound" | "otherCommitment" | "otherPhrase" | "otherSeal" | "otherReceipt" }
  | { in: "call" | "winner" | "otherCall" | "otherCard"; number: number };

const formatOf = ({ wild, jackpots, any_order, ticket_patterns }: ProofRules) =>
  wild || jackpots?.length || any_order || ticket_patterns?.length ? 2 : 1;

/** Mirrors `Wild::covers` in the rules crate. */
export function isWild({ wild }: ProofRules, ball: number, [first]: number[]): boolean {
  if (!wild) return false;
  if (wild === "odd" || wild === "even") return ball % 2 === Number(wild === "odd");
  const base = wild === "last_digit" ? 10 : 2;
  return first !== undefined && first !== ball && first % base === ball % base;
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const hash = (value: unknown) => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, sortKeys))));

function drawOrder({ secret, seal, phrase, rules }: Proof): number[] {
  const seed = sha256(concatBytes(hexToBytes(secret), hexToBytes(seal), utf8ToBytes(phrase)));
  const left = [...rules.balls];
  const order: number[] = [];
  const counter = new Uint8Array(4);
  for (let count = 0; left.length > 0; count++) {
    new DataView(counter.buffer).setUint32(0, count);
    const number = new DataView(sha256(concatBytes(seed, counter)).buffer).getUint32(0);
    // Rejection sampling, to avoid modulo bias.
    if (number >= 2 ** 32 - (2 ** 32 % left.length)) continue;
    order.push(
      ...left.splice(number % left.length, 1).filter((ball) => !isWild(rules, ball, order)),
    );
  }
  return order;
}

export function hasWon(proof: Proof, card: ProofCard | undefined, winner: ProofWinner): boolean {
  const { masks, late_cards_win, needs_latest_ball, jackpots = [] } = proof.rules;
  if (!card || winner.calls > proof.calls.length) return false;
  // A late paper card may still win: the host may have recorded it as handed out after the start.
  if (card.calls > 0 && !card.paper && !late_cards_win) return false;
  const calls = proof.calls.slice(0, winner.calls);
  const hasJackpot = jackpots.some((it) => it.prize === winner.prize && winner.calls <= it.calls);
  if (hasJackpot !== (winner.jackpot ?? false)) return false;
  const cellsWhere = (test: (ball: number | null) => boolean) =>
    card.rows
      .flat()
      .reduce<number>((mask, ball, cell) => (test(ball) ? mask | (1 << cell) : mask), 0);
  const wild = cellsWhere((ball) => !!ball && isWild(proof.rules, ball, calls));
  const covered =
    wild | cellsWhere((ball) => ball === null || ball === FREE || calls.includes(ball));
  // Wild numbers come with the first ball.
  const latest = cellsWhere((ball) => ball === calls.at(-1)) | (calls.length === 1 ? wild : 0);
  const own = (proof.rules.ticket_patterns ?? [])
    .filter(({ prize, pattern }) => prize === winner.prize && TICKET_PATTERNS.includes(pattern))
    .map(({ pattern }) => ticketMask(pattern, card.rows, calls));
  return [...(masks[winner.prize] ?? []), ...own].some(
    (mask) => (mask & ~covered) === 0 && (!needs_latest_ball || (mask & latest) !== 0),
  );
}

const cardsIn = ({ late_cards, cards }: Proof) =>
  new Map([...late_cards, ...cards].map((card) => [card.serial, card]));

/** The same checks, in the same order, as `Proof::check` in the protocol crate. */
function internalFault(proof: Proof): Fault | null {
  const { receipt, ...rest } = proof;
  const { cards, round, rules } = proof;
  if (proof.format !== formatOf(rules)) return { in: "format" };
  if (bytesToHex(sha256(hexToBytes(proof.secret))) !== proof.commitment)
    return { in: "commitment" };
  if (hash({ cards, round, rules }) !== proof.seal) return { in: "seal" };
  if (rules.balls.some((ball, at) => ball <= (rules.balls[at - 1] ?? -1))) return { in: "balls" };
  const order = drawOrder(proof);
  const wrong = proof.calls.findIndex((ball, call) => ball !== order[call]);
  if (wrong >= 0) return { in: "call", number: wrong + 1 };
  const dealt = cardsIn(proof);
  const unearned = proof.winners.find((winner) => !hasWon(proof, dealt.get(winner.card), winner));
  if (unearned) return { in: "winner", number: unearned.card };
  return hash(rest) === receipt ? null : { in: "receipt" };
}

const extrasOf = ({ wild, jackpots = [], any_order, ticket_patterns = [] }: ProofRules) => [
  wild ?? null,
  jackpots.map(({ prize, calls }) => [prize, calls]),
  any_order ?? false,
  ticket_patterns.map(({ prize, pattern }) => [prize, pattern]),
];

function observedFault(proof: Proof, seen: ObservedRound): Fault | null {
  const differs = (shown: unknown, proved: unknown) =>
    shown !== undefined && JSON.stringify(shown) !== JSON.stringify(proved);
  if (differs(seen.commitment, proof.commitment)) return { in: "otherCommitment" };
  if (differs(seen.phrase, proof.phrase)) return { in: "otherPhrase" };
  if (
    differs(seen.seal, proof.seal) ||
    differs(seen.masks, proof.rules.masks) ||
    differs(seen.extras, extrasOf(proof.rules))
  )
    return { in: "otherSeal" };
  const wrong = seen.calls.findIndex((ball, call) => ball !== proof.calls[call]);
  if (wrong >= 0) return { in: "otherCall", number: wrong + 1 };
  const dealt = cardsIn(proof);
  for (const [serial, rows] of seen.cards)
    if (differs(rows, dealt.get(serial)?.rows)) return { in: "otherCard", number: serial };
  return differs(seen.receipt, proof.receipt) ? { in: "otherReceipt" } : null;
}

/** The first thing wrong with the proof of a round, or null if it holds. */
export function checkProof(
  proof: Proof,
  round: number,
  seen: ObservedRound | undefined,
): Fault | null {
  try {
    const fault = internalFault(proof);
    if (fault) return fault;
    if (proof.round !== round) return { in: "otherRound" };
    return seen ? observedFault(proof, seen) : null;
  } catch {
    // A field is missing, or a hash is not hexadecimal.
    return { in: "format" };
  }
}
