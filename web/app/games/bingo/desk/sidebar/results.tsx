import { useState } from "preact/hooks";
import { download } from "../../../../browser/download";
import { type NightSummary, PATTERN_MASKS, type Pattern, type Variant } from "../../../../protocol";
import { errorText, isoDate, timeZone } from "../../../../text";
import { language } from "../../../../text/catalogue";
import { Button } from "../../../../ui/button";
import { Select } from "../../../../ui/field";
import { toast } from "../../../../ui/toast";
import { Fairness } from "../../draw/fairness";
import { nameIn } from "../../patterns/name";
import { patternText } from "../../patterns/pattern";
import english from "../../patterns/text/en";
import { Leaderboard } from "../../prizes/leaderboard";
import { type BingoRoom, isBetweenRounds } from "../../state";
import { t as bingo } from "../../text";
import { NewNight } from "../new-night";
import { t } from "../text";

/** The page's name for each pattern, by the English name that the server would write. */
function patternNames(): Record<string, string> {
  const patterns = [...Object.keys(PATTERN_MASKS["5x5"]), "custom"] as Pattern[];
  const variants: Variant[] = ["75", "90", "30"];
  const pairs = variants.flatMap((variant) =>
    patterns.map((pattern) => [
      nameIn(english, pattern, variant).name,
      patternText({ pattern }, variant).name,
    ]),
  );
  return { ...Object.fromEntries(pairs), Raffle: bingo.raffle.title };
}

/** With no night, those of every night. */
async function downloadResults(room: BingoRoom, night: NightSummary | undefined): Promise<void> {
  const { answer, refused } = await room.ask({
    kind: "night_results",
    night: night?.night ?? null,
    time_zone: timeZone(),
    names: patternNames(),
  });
  if (refused) toast(errorText(refused), "error");
  if (answer?.kind !== "night_results") return;
  const day = night?.played_at ? `-${isoDate(new Date(night.played_at))}` : "";
  download(`bingo-${room.code}${day}.csv`, "text/csv;charset=utf-8", answer.csv);
}

export const dayOf = (at: number) =>
  new Date(at).toLocaleDateString(language.value === "en" ? "en-GB" : language.value, {
    dateStyle: "full",
  });

/** `nights` starts with tonight. */
export function Results({ room, nights }: { room: BingoRoom; nights: NightSummary[] }) {
  const view = room.view.value;
  const [picked, pick] = useState<number | null>(null);
  const played = nights.filter(({ wins }) => wins > 0);
  const chosen = picked ?? played[0]?.night;
  const hasBegun = view.phase === "finished" || view.round > view.earlier_rounds + 1;
  return (
    <>
      <Leaderboard room={room} />
      {played.length === 0 && <p class="hint">{t.night.noResults}</p>}
      {played.some((night) => night !== nights[0]) && (
        <Select
          label={t.night.which}
          value={chosen}
          onChange={(night) => pick(night ?? null)}
          options={[
            ...played.map(({ night, played_at }) => ({
              value: night,
              label: t.night.option(night, dayOf(played_at ?? 0)),
            })),
            { value: 0, label: t.night.all },
          ]}
        />
      )}
      {played.length > 0 && (
        <Button
          icon="download"
          onClick={() =>
            downloadResults(
              room,
              played.find(({ night }) => night === chosen),
            )
          }
        >
          {t.results}
        </Button>
      )}
      {hasBegun && isBetweenRounds(view) && <NewNight room={room} />}
      {(view.phase !== "waiting" || view.round > 1) && <Fairness room={room} />}
    </>
  );
}
