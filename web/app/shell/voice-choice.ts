type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

/** Apple's joke and robot voices, which come first in its list. */
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Where a language is spoken as the page writes it. */
const USUAL_REGIONS = /^(en-(us|gb)|ja|(zh|cmn)(-hans)?-cn)/;

const tagOf = ({ lang }: Voice) => lang.toLowerCase().replaceAll("_", "-");

function speaks(voice: Voice, language: string): boolean {
  const tag = tagOf(voice);
  // The page's Chinese is Mandarin, and the voices of Hong Kong and Macau speak Cantonese.
  if (language === "zh") return /^(zh|cmn)\b/.test(tag) && !/-(hk|mo|yue)\b/.test(tag);
  return tag.split("-")[0] === language;
}

/** A system in another language translates the name, but not the URI. */
function isNovelty({ name, voiceURI }: Voice): boolean {
  return NOVELTY_NAME.test(name) || NOVELTY_NAME.test(voiceURI.split(".").at(-1) ?? "");
}

/** `preferred` is the browser's list of languages, which gives the user's own accent. */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  preferred: readonly string[],
): V | undefined {
  const accents = preferred.map((tag) => tag.toLowerCase());
  // In order of weight. Safari marks every voice as the default, which then decides nothing.
  const merits = (voice: V) => [
    !isNovelty(voice),
    // A voice on the device is prompt, and a hall may have no internet.
    voice.localService,
    voice.default,
    accents.includes(tagOf(voice)),
    USUAL_REGIONS.test(tagOf(voice)),
  ];
  const rank = (voice: V) => merits(voice).reduce((sum, merit) => 2 * sum + Number(merit), 0);
  return voices.filter((voice) => speaks(voice, language)).sort((a, b) => rank(b) - rank(a))[0];
}
