import type { Pattern, Variant } from "../../../protocol";
import type en from "./text/en";

export interface PatternText {
  name: string;
  how: string;
}

/** What a pattern is called in this game, in the language of these texts. */
export function nameIn(texts: typeof en, pattern: Pattern, variant: Variant): PatternText {
  const named: Record<Pattern, PatternText> = texts.named;
  const onTickets: Partial<typeof named> = texts.ticket;
  if (variant === "30") return texts.fullCard;
  return (variant === "90" && onTickets[pattern]) || named[pattern];
}
