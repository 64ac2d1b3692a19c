import { syllables } from "./syllables";

/** In right-to-left text, boxed words would change places. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/**
 * Text in which a word too wide for its line breaks with a hyphen. The style sheet supplies the
 * soft hyphens, so that they are not copied with the text.
 */
export function Hyphenated({ text }: { text: string }) {
  if (RIGHT_TO_LEFT.test(text)) return <>{text}</>;
  const words = (text.match(/[^\s-]+-*|[\s-]+/g) ?? []).map(syllables);
  return (
    <>
      {words.map((pieces, at) =>
        pieces.length === 1 ? (
          pieces[0]
        ) : (
          <span key={at} class="bingo-hyphenated">
            {pieces.map((piece, nth) => (
              <span key={nth}>{piece}</span>
            ))}
          </span>
        ),
      )}
    </>
  );
}
