import { FREE } from "../balls";
import { type Fitted, FONT, fit, LEADING } from "./fit";
import { type PaperCard, type PerPage, SIZES, type Size } from "./pages";
import { t } from "./text";

/** All lengths are millimetres. */
const GAP = 6;
/** From the middle of a line of capitals down to its baseline, in ems. */
const BASELINE = 0.35;

/** A word is on many cards, and is fitted once for each size of cell. */
export type FitCache = Map<string, Fitted>;

interface Slot {
  x: number;
  y: number;
  width: number;
  height: number;
}

function PrintedCard(props: { card: PaperCard; code: string; slot: Slot; fitCache: FitCache }) {
  const { card, code, slot, fitCache } = props;
  const [down, across] = [card.rows.length, card.rows[0]?.length ?? 1];
  const letters = card.variant === "75" ? [..."BINGO"] : [];
  const foot = Math.min(12, Math.max(6, slot.height * 0.07));
  const head = letters.length > 0 ? 0.6 : 0;
  const tall = Math.min((slot.height - foot) / (down + head), (slot.width / across) * 1.2);
  const wide = Math.min(slot.width / across, tall * (card.variant === "words" ? 1.8 : 1.7));
  const [width, top, bottom] = [wide * across, tall * head, tall * (head + down)];
  const numeral = Math.min(wide * 0.62, tall * 0.78);
  const rules = [
    ...Array.from({ length: across - 1 }, (_, i) => `M${wide * (i + 1)} ${top}V${bottom}`),
    ...Array.from({ length: down - 1 }, (_, i) => `M0 ${top + tall * (i + 1)}H${width}`),
  ];

  const face = (ball: number): Fitted => {
    const word = ball === FREE ? t.card.free : card.words[ball - 1];
    if (word === undefined) return { size: numeral, lines: [`${ball}`] };
    const key = `${wide} ${tall} ${word}`;
    const isPicture = !/[\p{L}\p{N}]/u.test(word);
    const most = Math.min(wide, tall) * (isPicture ? 0.66 : 0.27);
    const fitted = fitCache.get(key) ?? fit(word, wide * 0.9, tall * 0.9, most);
    fitCache.set(key, fitted);
    return fitted;
  };
  const cell = (ball: number, row: number, column: number) => {
    const { size, lines } = face(ball);
    const first = top + tall * (row + 0.5) + size * (BASELINE - ((lines.length - 1) * LEADING) / 2);
    return lines.map((line, i) => (
      <text key={i} x={wide * (column + 0.5)} y={first + i * size * LEADING} font-size={size}>
        {line}
      </text>
    ));
  };

  const at = [slot.x + (slot.width - width) / 2, slot.y + (slot.height - bottom - foot) / 2];
  return (
    <g transform={`translate(${at.join(" ")})`} data-card={card.serial}>
      {letters.map((letter, i) => (
        <text
          key={letter}
          class="paper-letter"
          x={wide * (i + 0.5)}
          y={top * 0.82}
          font-size={top * 0.9}
        >
          {letter}
        </text>
      ))}
      <path d={rules.join("")} />
      <rect y={top} width={width} height={bottom - top} rx={1.5} />
      <g class="paper-cells">
        {card.rows.map((balls, row) => balls.map((ball, i) => ball !== null && cell(ball, row, i)))}
      </g>
      <text y={bottom + foot * 0.85} font-size={foot * 0.75} text-anchor="start">
        {t.card.number(card.serial)}
      </text>
      <text
        x={width}
        y={bottom + foot * 0.85}
        font-size={foot * 0.55}
        font-weight="400"
        text-anchor="end"
      >
        {t.card.room(code)}
      </text>
    </g>
  );
}

interface Props {
  cards: PaperCard[];
  code: string;
  size: Size;
  perPage: PerPage;
  fitCache: FitCache;
}

/** One page, as a drawing, so that the preview and every browser's print agree. */
export function Sheet({ cards, code, size, perPage, fitCache }: Props) {
  const page = SIZES[size];
  const isTickets = cards[0]?.variant === "90";
  const columns = isTickets || perPage < 4 ? 1 : 2;
  const rows = perPage / columns;
  const gap = isTickets ? GAP / 2 : GAP;
  // One millimetre is left at each edge for the thickness of the frames.
  const width = (page.width - 2 - gap * (columns - 1)) / columns;
  const height = (page.height - 2 - gap * (rows - 1)) / rows;
  return (
    <div class="paper-sheet">
      <svg
        width={`${page.width}mm`}
        height={`${page.height}mm`}
        viewBox={`0 0 ${page.width} ${page.height}`}
        font-family={FONT}
        font-weight="700"
        text-anchor="middle"
        role="img"
        aria-label={cards.map((card) => t.card.number(card.serial)).join(", ")}
      >
        {cards.map((card, i) => {
          const x = 1 + (i % columns) * (width + gap);
          const y = 1 + Math.floor(i / columns) * (height + gap);
          const slot = { x, y, width, height };
          return <PrintedCard key={card.serial} {...{ card, code, slot, fitCache }} />;
        })}
      </svg>
    </div>
  );
}
