// The settings while they are being chosen, and what follows from them.
import {
  type Alternative,
  type BingoSettings,
  PATTERN_MASKS,
  type Pattern,
  type Prize,
  type Variant,
  type Wild,
} from "../../../protocol";
import { gridOf } from "../rules/cards";
import { TICKET_PATTERNS, ticketMask } from "../rules/ticket-patterns";
import type { BingoRoom } from "../state";
import { cellsOf, masksOfShape } from "./shape";

export const MAX_PRIZES = 10;
export const MAX_LABEL = 80;

export interface Captioned {
  id: string;
  caption: string;
}

/** `size` is that of word cards, kept while the host looks at other games. */
export type Draft = Required<
  Omit<
    BingoSettings,
    "words" | "clues" | "pictures" | "size" | "prizes" | "wild" | "title" | "programme"
  >
> & {
  /** What the squares of word cards hold, or are called by. */
  content: "words" | "clues" | "pictures";
  pictures: Captioned[];
  wild?: Wild | null;
  size: number;
  prizes: Prize[];
};

export interface SettingsFormProps {
  room: BingoRoom;
  /** The settings in force. */
  initial: BingoSettings;
  /** The button's label. */
  submit: string;
  onSaved(): void;
}

export interface DraftProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

const ROWS: Partial<Record<Variant, number>> = { "75": 5, "90": 3, "80": 4, "30": 3 };
const DEFAULT_PATTERNS: Partial<Record<Variant, Pattern[]>> = {
  "90": ["line", "double_line", "blackout"],
  "30": ["blackout"],
};

export const defaultPrizes = (variant: Variant): Prize[] =>
  (DEFAULT_PATTERNS[variant] ?? ["line" as const]).map((pattern) => ({ pattern }));

export function draftOf({
  words = [],
  clues = [],
  pictures = [],
  title: _title,
  programme: _programme,
  size,
  prizes,
  ...given
}: BingoSettings): Draft {
  const draft: Draft = {
    variant: "75",
    free_center: true,
    cards: 1,
    skip_columns: false,
    interval_ms: null,
    cage: false,
    tie_ms: 0,
    winners_per_prize: 1,
    late_cards_win: false,
    needs_latest_ball: false,
    false_claim_ms: 0,
    auto_mark: false,
    caller: "host",
    prize_order: "listed",
    voice_language: null,
    ...given,
    content: pictures.length > 0 ? "pictures" : clues.length > 0 ? "clues" : "words",
    pictures: pictures.map((id, at) => ({ id, caption: words[at] ?? "" })),
    size: size ?? 5,
    prizes: prizes ?? defaultPrizes(given.variant ?? "75"),
  };
  // For cards without a centre the setting is meaningless, so reset it to its default.
  return { ...draft, free_center: draft.free_center || !hasCenter(draft) };
}

export const hasEarlyFive = ({ prizes }: Draft) =>
  prizes.flatMap((prize) => [prize, ...(prize.or ?? [])]).some((it) => it.pattern === "early_five");

/** Leaves out what the form does not show for this game, and the server would refuse. */
export function settingsFrom(given: Draft, words: string[], clues: string[] = []): BingoSettings {
  const { wild, content, pictures, voice_language, caller, prize_order, ...rest } = given;
  const draft = { ...rest, ...(prize_order === "any" && { prize_order }) };
  const settings: BingoSettings =
    draft.variant !== "words"
      ? { ...draft, words, size: null, ...(wild && !hasEarlyFive(given) && { wild }) }
      : {
          ...draft,
          words,
          voice_language,
          ...(content === "clues" && { clues }),
          ...(content === "pictures" && {
            words: pictures.map(({ caption }) => caption.trim()),
            pictures: pictures.map(({ id }) => id),
          }),
        };
  if (caller !== "none") return settings;
  const prizes = draft.prizes.map(({ jackpot: _, ...prize }) => prize);
  const uncalled = { interval_ms: null, cage: false, auto_mark: false, needs_latest_ball: false };
  return { ...settings, ...uncalled, caller, wild: null, prizes };
}

/** Applies changes. On other cards a prize keeps its label, and its pattern if that still fits. */
export function changed(before: Draft, changes: Partial<Draft>): Draft {
  const draft = { ...before, ...changes };
  const isUntouched =
    JSON.stringify(draft.prizes) === JSON.stringify(defaultPrizes(before.variant));
  if (draft.variant !== before.variant && isUntouched)
    return { ...draft, prizes: defaultPrizes(draft.variant) };
  const isResized = grid(draft).rows !== grid(before).rows;
  const fits = (one: Alternative) => masksOf(one, draft).length > 0 && !(one.shape && isResized);
  const fit = (given: Prize, at: number): Prize => {
    const prize = given.or ? { ...given, or: given.or.filter(fits) } : given;
    if (fits(prize)) return prize;
    return withPattern(prize, defaultPrizes(draft.variant)[at] ?? { pattern: "blackout" });
  };
  return { ...draft, prizes: draft.prizes.map(fit) };
}

export function withPattern({ shape: _, ...prize }: Prize, { pattern, shape }: Alternative): Prize {
  return { ...prize, pattern, ...(shape && { shape }) };
}

export const grid = ({ variant, size }: Draft) => gridOf({ variant, size: ROWS[variant] ?? size });

export const hasCenter = ({ variant, size }: Draft) =>
  variant === "75" || (variant === "words" && size % 2 === 1);

export const takesDrawings = ({ variant }: Draft) => variant !== "90" && variant !== "30";

export const freeMask = (draft: Draft) =>
  draft.free_center && hasCenter(draft) ? 1 << Math.floor(grid(draft).rows ** 2 / 2) : 0;

export const wordsNeeded = (draft: Draft) => draft.size ** 2 - (freeMask(draft) ? 1 : 0);

function named(draft: Draft) {
  if (draft.variant === "90" || draft.variant === "30") return PATTERN_MASKS[draft.variant];
  const { rows } = grid(draft);
  return PATTERN_MASKS[rows === 5 ? "5x5" : rows === 4 ? "4x4" : "3x3"];
}

export const patternsFor = (draft: Draft) => [
  ...(Object.keys(named(draft)) as Pattern[]),
  ...(draft.variant === "90" ? TICKET_PATTERNS : []),
];

export function masksOf({ pattern, shape }: Alternative, draft: Draft): number[] {
  if (draft.variant === "90" && TICKET_PATTERNS.includes(pattern)) return [ticketMask(pattern)];
  if (!shape) return named(draft)[pattern] ?? [];
  return takesDrawings(draft) ? masksOfShape(shape, grid(draft).rows, freeMask(draft)) : [];
}

export const allMasksOf = (prize: Prize, draft: Draft) =>
  [prize, ...(prize.or ?? [])].flatMap((one) => masksOf(one, draft));

/** The columns in which no prize needs a call. */
export function idleColumns(draft: Draft): number[] {
  const { columns } = grid(draft);
  const masks = draft.prizes.flatMap((prize) => allMasksOf(prize, draft));
  const needed = cellsOf(masks.reduce((all, mask) => all | mask, 0) & ~freeMask(draft), columns);
  return [...Array(columns).keys()].filter((column) => !needed.some(([, c]) => c === column));
}
