import type { Balls } from "../rules/balls";
import { fitFontSize, isEmoji } from "../typography/font-size";
import { Hyphenated } from "../typography/hyphenated";
import { Photo } from "./photo";

/** The text area of a word's tile, in units of a ball's height. */
const PLAQUE = { width: 2, height: 0.72, largest: 0.42, least: 0.15 };

/**
 * Its size is the CSS variable `--ball` of whatever holds it. A word is a plaque of that height.
 */
export function Ball({ ball, balls }: { ball: number; balls: Balls }) {
  const face = balls.face(ball);
  const plaque = balls.variant === "words" && !isEmoji(face);
  const letter = balls.letter(ball);
  const picture = balls.picture(ball);
  if (picture)
    return (
      <span class="bingo-ball pictured">
        <Photo id={picture} />
        <span class="visually-hidden">{face}</span>
      </span>
    );
  return (
    <span
      class={plaque ? "bingo-ball plaque" : "bingo-ball"}
      data-column={balls.colour(ball)}
      translate={false}
    >
      <span class="bingo-ball-face">
        {letter && <small>{letter} </small>}
        <b dir="auto" style={plaque ? { fontSize: `${fitFontSize(face, PLAQUE)}em` } : undefined}>
          {plaque ? <Hyphenated text={face} /> : face}
        </b>
      </span>
    </span>
  );
}

/** A word spelled in bouncing balls. Decoration only. */
export function BallWord({ word }: { word: string }) {
  return (
    <div class="bingo-word" aria-hidden="true" translate={false}>
      {[...word].map((letter, index) => (
        <span key={index} class="bingo-ball" data-column={index % 5} style={{ "--nth": index }}>
          <span class="bingo-ball-face">
            <b>{letter}</b>
          </span>
        </span>
      ))}
    </div>
  );
}
