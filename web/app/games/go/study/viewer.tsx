import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { GoRecord, GoSettings, Start } from "../../../protocol";
import { Button } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { ErrorMessage } from "../../../ui/field";
import { StoneIcon } from "../board/stone";
import { COLORS } from "../rules/points";
import { chainsWithoutLiberties } from "../rules/position";
import { t as go } from "../text";
import { joinFacts, writtenResultInWords } from "../text/result";
import { DRAFTS } from "./draft-keys";
import { useFocusOnMount } from "./focus";
import { framesOf, startAt, termsOf } from "./sgf/record";
import { RecordNotes } from "./sgf/record-notes";
import { placeInWords, Stepper } from "./stepper";
import { StudyBoard } from "./study-board";
import { t } from "./text";

export type OnPick = (start: Start, terms: Partial<GoSettings>) => void;

function facts({ event, date, rules, komi, handicap }: GoRecord): string {
  const all = [
    event,
    date,
    rules ? t.record.rules(go.rules[rules]) : t.record.noRules,
    komi === null ? t.record.noKomi : t.record.komi(komi),
    handicap > 1 && t.record.handicap(handicap),
  ];
  return joinFacts(all);
}

/** The frame reached in a record. It is kept until another record is stepped through. */
function useFrameReached(record: GoRecord, last: number) {
  const { names, date, event, steps } = record;
  const id = JSON.stringify([names, date, event, steps.length, steps.at(-1)?.move]);
  const [place, setPlace] = useDraft(DRAFTS.move, { id, index: 0 });
  const within = (index: number) => Math.max(0, Math.min(last, index));
  const indexOf = (kept: typeof place) => (kept.id === id ? within(kept.index) : 0);
  return {
    index: indexOf(place),
    goTo: (index: number) => setPlace({ id, index }),
    step: (by: number) => setPlace((kept) => ({ id, index: within(indexOf(kept) + by) })),
  };
}

type Props = {
  record: GoRecord;
  back: string;
  onBack(): void;
  onPick: OnPick;
  children: ComponentChildren;
};

/** One game of a file, to step through and play on from. */
export function Viewer({ record, back, onBack, onPick, children }: Props) {
  const frames = useMemo(() => framesOf(record), [record]);
  const side = useFocusOnMount<HTMLDivElement>();
  const last = frames.length - 1;
  const { index, goTo, step } = useFrameReached(record, last);
  const frame = frames[index];
  if (!frame) return null;

  const where = placeInWords(frame.number, frames[last]?.number ?? 0, frame.move);
  const commented = frames.some(({ comments }) => comments.length > 0);
  const withoutLiberties = chainsWithoutLiberties(frame.board).flat();
  const [firstDeadStone] = withoutLiberties;
  const playOn = () => {
    const start = startAt(frames, index);
    if (start) onPick(start, termsOf(record));
  };
  return (
    <div class="study-desk" data-commented={commented}>
      <div class="study-stage">
        <StudyBoard board={frame.board} last={frame.move?.at} outlined={withoutLiberties} />
      </div>
      <div ref={side} class="study-side" tabIndex={-1}>
        <div class="study-steps">
          <p class="study-place" role="status">
            {where}
          </p>
          <Stepper at={index} last={last} said={where} onStep={step} onGo={goTo} />
        </div>
        <RecordNotes notes={record.notes} />
        {commented && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <section key={index} class="study-comment" aria-label={t.record.comment} tabIndex={0}>
            {frame.comments.length === 0 && <p class="muted">{t.record.noComment}</p>}
            {frame.comments.map((comment, nth) => (
              <p key={nth} dir="auto">
                {comment.trim()}
              </p>
            ))}
          </section>
        )}
        <div class="study-about">
          {COLORS.map((color) => (
            <p key={color} class="study-player">
              <StoneIcon color={color} />
              <span>
                <bdi>{record.names[color] ?? go.colors[color]}</bdi>{" "}
                <small>{record.ranks[color]}</small>
              </span>
              <small>{t.record.captured(frame.captures[color])}</small>
            </p>
          ))}
          {record.result && <p>{writtenResultInWords(record.result)}</p>}
          <p class="hint">{facts(record)}</p>
        </div>
        <div class="study-finish">
          {firstDeadStone && (
            <ErrorMessage>{t.record.withoutLiberties(firstDeadStone)}</ErrorMessage>
          )}
          <div class="row spread">
            <Button size="small" variant="quiet" icon="back" onClick={onBack}>
              {back}
            </Button>
            <p class="hint">
              <StoneIcon color={frame.toPlay} /> {t.record.toPlay(go.colors[frame.toPlay])}
            </p>
          </div>
          <div class="study-choices">
            {children}
            <Button variant="primary" disabled={!!firstDeadStone} onClick={playOn}>
              {t.record.playOn}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
