import type { ComponentChildren } from "preact";
import type { BingoSettings } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Panel } from "../../../ui/panel";
import { gameName } from "../event";
import { useSettingsInForce } from "../host/settings-in-force";
import { useQuestion } from "../host/use-question";
import type { BingoRoom } from "../state";
import { lettersWide } from "../typography/font-size";
import { chunk } from "./print/chunk";
import {
  type Branding,
  brandingOf,
  Drawing,
  divide,
  inset,
  Masthead,
  splitLeft,
  splitTop,
  Text,
  wholeSheet,
} from "./print/drawing";
import { PrintLayout, paperSize, SizeChoice } from "./print/print-layout";
import { t } from "./text";

/** Long clues get rows of twice the height. */
const rowsFor = (clues: string[] = []) => (clues.some((clue) => lettersWide(clue) > 80) ? 10 : 20);
/** In millimetres. */
const HEAD = 16;
const TICK = 4.5;

type Call = [word: string, clue: string | undefined];

function CallSheet(props: { branding: Branding; name: string; calls: Call[]; rows: number }) {
  const { branding, name, calls, rows } = props;
  const [head, body] = splitTop(wholeSheet(paperSize.value), HEAD);
  const slots = divide(body, calls[0]?.[1] ? 1 : 2, rows, 0);
  return (
    <Drawing size={paperSize.value} label={name}>
      <Masthead branding={branding} box={{ ...head, height: HEAD - 4 }} date={name} />
      {calls.map(([word, clue], place) => {
        const slot = slots[place];
        if (!slot) return null;
        const [tick, texts] = splitLeft(inset(slot, 1), TICK * 2);
        const [left, right] = splitLeft(texts, clue ? texts.width * 0.68 : 0);
        return (
          <g key={word}>
            <path d={`M${slot.x} ${slot.y}h${slot.width}`} />
            <rect x={tick.x} y={tick.y + (tick.height - TICK) / 2} width={TICK} height={TICK} />
            {clue && <Text text={clue} box={{ ...left, width: left.width - 3 }} most={5} plain />}
            <Text text={word} box={right} most={5} />
          </g>
        );
      })}
    </Drawing>
  );
}

/** Every word of each game with its clue, to tick off or to cut up for a hat. */
export function CallListPage({ room, children }: { room: BingoRoom; children: ComponentChildren }) {
  const view = room.view.value;
  const inForce = useSettingsInForce(room);
  const { answer } = useQuestion(room, { kind: "programme" }, [room.you.value]);
  const planned = (answer?.programme ?? []) as BingoSettings[];
  const games = planned.length > 0 ? planned : [inForce ?? {}];
  const sheets = games.flatMap(({ words = [], clues }, place) => {
    const name = planned.length > 0 ? gameName(view, place) : t.callList.title;
    const calls = words.map((word, at): Call => [word, clues?.[at]]);
    const rows = rowsFor(clues);
    const perSheet = clues?.length ? rows : 2 * rows;
    return chunk(calls, perSheet).map((onSheet, sheet) => (
      <CallSheet
        key={`${place} ${sheet}`}
        branding={brandingOf(room)}
        name={name}
        rows={rows}
        calls={onSheet}
      />
    ));
  });
  return (
    <PrintLayout room={room} title={t.callList.title} sheets={sheets} empty="">
      {children}
      <Panel>
        <p class="hint">{t.callList.hint}</p>
        <SizeChoice />
        <Button variant="primary" disabled={sheets.length === 0} onClick={() => print()}>
          {t.callList.print}
        </Button>
      </Panel>
    </PrintLayout>
  );
}
