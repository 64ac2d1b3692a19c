// What a host may want to play, and the settings that make each.
import type { Pattern } from "../../../protocol";
import { type Draft, defaultPrizes } from "./draft";

export const KINDS = [
  "75",
  "90",
  "tambola",
  "80",
  "30",
  "words",
  "clues",
  "pictures",
  "meeting",
] as const;
type Kind = (typeof KINDS)[number];

const TAMBOLA: Pattern[] = [
  "early_five",
  "top_line",
  "middle_line",
  "bottom_line",
  "four_corners",
  "blackout",
];

export function kindChosen(
  game: Pick<Draft, "variant" | "content" | "caller" | "prize_order">,
): Kind {
  const { variant, content, caller, prize_order } = game;
  if (variant === "90" && prize_order === "any") return "tambola";
  if (variant !== "words") return variant;
  return content === "words" && caller === "none" ? "meeting" : content;
}

export function changesFor(kind: Kind, before: Draft): Partial<Draft> {
  const isWords = kind === "words" || kind === "clues" || kind === "pictures" || kind === "meeting";
  const variant = isWords ? "words" : kind === "tambola" ? "90" : kind;
  const isUnused = before.pictures.length === 0;
  const wasTambola = kindChosen(before) === "tambola";
  return {
    variant,
    // A game of numbers leaves it alone, so that the list is put aside with its clues or pictures.
    ...(isWords && { content: kind === "meeting" ? "words" : kind }),
    caller: kind === "meeting" ? "none" : "host",
    ...(wasTambola && { prize_order: "listed", prizes: defaultPrizes(variant) }),
    ...(kind === "tambola" && {
      prize_order: "any",
      prizes: TAMBOLA.map((pattern) => ({ pattern })),
    }),
    // Few and large, for those who find a full card hard to see.
    ...(kind === "pictures" && isUnused && { size: 3 }),
    ...(kindChosen(before) === "pictures" && isUnused && { size: 5 }),
  };
}
