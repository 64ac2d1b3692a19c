import type { Balls } from "./balls";

/** Its size is the CSS variable `--ball` of whatever holds it. */
export function Ball({ ball, balls }: { ball: number; balls: Balls }) {
  return (
    <span class="bingo-ball" data-column={balls.colour(ball)} translate={false}>
      <span class="bingo-ball-face">
        <small>{balls.letter(ball)}</small> <b>{ball}</b>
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
