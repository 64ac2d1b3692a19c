import { useContext } from "preact/hooks";
import type { Card, Variant } from "../../../../protocol";
import { PictureSource } from "../../board/photo";
import { FREE } from "../../rules/balls";
import { t } from "../text";
import { type Box, firstBaseline, inset, splitTop, Text } from "./drawing";
import { type Fitted, fit, LEADING } from "./fit";

/** A word is on many cards, and is fitted once for each size of cell. */
export type FitCache = Map<string, Fitted>;

export interface CardContent {
  rows: Card;
  variant: Variant;
  words: string[];
  pictures: (string | null)[];
}

interface Props {
  card: CardContent;
  slot: Box;
  fitCache: FitCache;
  /** What is printed under a card that is not in a book. */
  own?: { serial: number; code: string };
}

export function PrintedCard({ card, slot, fitCache, own }: Props) {
  const urlOf = useContext(PictureSource);
  const [down, across] = [card.rows.length, card.rows[0]?.length ?? 1];
  const letters = card.variant === "75" ? [..."BINGO"] : [];
  const foot = own ? Math.min(12, Math.max(6, slot.height * 0.07)) : 0;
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
    const picture = card.pictures[ball - 1];
    if (picture) {
      const whole = { x: wide * column, y: top + tall * row, width: wide, height: tall };
      const [photo, caption] = splitTop(inset(whole, tall * 0.03), tall * 0.78);
      return (
        <>
          <image href={urlOf(picture)} {...photo} />
          <Text
            text={card.words[ball - 1] ?? ""}
            box={caption}
            most={tall * 0.12}
            anchor="middle"
          />
        </>
      );
    }
    const { size, lines } = face(ball);
    const first = firstBaseline(top + tall * (row + 0.5), size, lines.length);
    return lines.map((line, i) => (
      <text key={i} x={wide * (column + 0.5)} y={first + i * size * LEADING} font-size={size}>
        {line}
      </text>
    ));
  };

  const at = [slot.x + (slot.width - width) / 2, slot.y + (slot.height - bottom - foot) / 2];
  return (
    <g transform={`translate(${at.join(" ")})`} data-card={own?.serial}>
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
      {own && (
        <>
          <text y={bottom + foot * 0.85} font-size={foot * 0.75} text-anchor="start">
            {t.card.number(own.serial)}
          </text>
          <text
            x={width}
            y={bottom + foot * 0.85}
            font-size={foot * 0.55}
            font-weight="400"
            text-anchor="end"
          >
            {t.card.room(own.code)}
          </text>
        </>
      )}
    </g>
  );
}
