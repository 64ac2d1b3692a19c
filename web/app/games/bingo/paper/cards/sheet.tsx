import {
  type Branding,
  Drawing,
  divide,
  Masthead,
  type Size,
  splitTop,
  wholeSheet,
} from "../print/drawing";
import { type FitCache, PrintedCard } from "../print/printed-card";
import { t } from "../text";
import type { PaperCard, PerPage } from "./pages";

/** In millimetres. */
const GAP = 6;
const MASTHEAD = 8;

interface Props {
  cards: PaperCard[];
  branding: Branding;
  /** Whether the host has given the event a title or a logo. */
  isBranded: boolean;
  size: Size;
  perPage: PerPage;
  fitCache: FitCache;
}

/** A page of single cards. Each has its own title, since they are cut apart. */
export function CardSheet({ cards, branding, isBranded, size, perPage, fitCache }: Props) {
  const isTickets = cards[0]?.variant === "90";
  const columns = isTickets || perPage < 4 ? 1 : 2;
  const slots = divide(wholeSheet(size), columns, perPage / columns, isTickets ? GAP / 2 : GAP);
  return (
    <Drawing size={size} label={cards.map((card) => t.card.number(card.serial)).join(", ")}>
      {slots.map((whole, place) => {
        const card = cards[place];
        if (!card) return null;
        const [top, slot] = splitTop(whole, isBranded ? MASTHEAD : 0);
        return (
          <g key={card.serial}>
            {isBranded && <Masthead branding={branding} box={{ ...top, height: MASTHEAD - 1 }} />}
            <PrintedCard
              {...{ card, slot, fitCache }}
              own={{ serial: card.serial, code: branding.code }}
            />
          </g>
        );
      })}
    </Drawing>
  );
}
