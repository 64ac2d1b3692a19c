import { useRef, useState } from "preact/hooks";
import { readStored, writeStored } from "../../browser/storage";
import type { Preset } from "../../protocol";
import { NameForm } from "../../room/name-form";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/button";
import { useDraft } from "../../ui/draft";
import { Choice, Switch } from "../../ui/field";
import type { SetupProps } from "../game";
import { ClassLink, StartFromLink } from "./class-link";
import { CustomGame, layoutOf, type Typed } from "./custom-game";
import { LAST_STONES, LEVELS, queryOf, SIDES, type Terms, termsIn } from "./terms";
import { t } from "./text";

const GAMES = ["three_heaps", "one_heap", "marienbad", "twenty_one", "own"] as const;
type Layout = Pick<Terms, "heaps" | "max_take">;

const FIXED = {
  marienbad: { heaps: [1, 3, 5, 7], max_take: null },
  twenty_one: { heaps: [21], max_take: 3 },
};

const DEFAULT_TERMS: Terms = {
  heaps: [3, 4, 5],
  max_take: null,
  level: "classic",
  first: "player",
  last_stone: "loses",
  hints: true,
};

/** A class must all have the same heaps, so for its link a preset is drawn here, once. */
function draw(preset: Preset): Layout {
  const between = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1));
  if (preset === "one_heap") return { heaps: [between(10, 29)], max_take: between(2, 5) };
  return { heaps: [between(1, 5), between(6, 10), between(11, 15)], max_take: null };
}

function lastTerms(): Terms {
  const terms = termsIn(readStored("nim.terms") ?? "");
  return terms && typeof terms === "object" ? terms : DEFAULT_TERMS;
}

function lastGame() {
  return GAMES.find((game) => game === readStored("nim.game")) ?? GAMES[0];
}

function Form({ create }: SetupProps) {
  const [terms, setTerms, forgetTerms] = useDraft("nim.terms", lastTerms());
  const [game, setGame, forgetGame] = useDraft("nim.game", lastGame());
  const [typed, setTyped, forgetTyped] = useDraft<Typed>("nim.typed", {
    heaps: terms.heaps.map(String),
    limit: String(terms.max_take ?? ""),
  });
  // A draft, so that a reload on the projector does not draw other heaps for the rest of the class.
  const [shared, share] = useDraft<Terms | null>("nim.shared", null);
  const form = useRef<HTMLDivElement>(null);
  const { level, first, last_stone, hints } = terms;

  /** Saves and returns the choice. If it is invalid, focuses the bad field and returns null. */
  const validate = (): Layout | Preset | null => {
    const own = layoutOf(typed);
    if (game === "own" && !own) {
      form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return null;
    }
    writeStored("nim.game", game);
    writeStored("nim.terms", queryOf({ ...terms, ...own }));
    for (const forget of [forgetTerms, forgetGame, forgetTyped]) forget();
    if (game === "three_heaps" || game === "one_heap") return game;
    return game === "own" ? own : FIXED[game];
  };
  const start = async (name: string) => {
    const chosen = validate();
    const layout = typeof chosen === "string" ? { preset: chosen } : chosen;
    return layout && create(name, { kind: "nim", ...layout, level, first, last_stone, hints });
  };
  const showLink = () => {
    const chosen = validate();
    if (chosen) share({ ...terms, ...(typeof chosen === "string" ? draw(chosen) : chosen) });
  };

  return (
    <div ref={form} class="stack">
      <NameForm submit={t.start} fallback={t.anonymous} errors={t.errors} onSubmit={start}>
        <div class="nim-games">
          <Choice
            label={t.game}
            value={game}
            onChange={setGame}
            options={GAMES.map((value) => ({ value, label: t.games[value] }))}
            hint={game !== "own" && t.gameHints[game]}
          />
        </div>
        {game === "own" && <CustomGame value={typed} onChange={setTyped} />}
        <Choice
          label={t.level}
          value={level}
          onChange={(level) => setTerms({ ...terms, level })}
          options={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
          hint={t.levelHints[level]}
        />
        <div class="nim-pair">
          <Choice
            label={t.lastStone}
            value={last_stone}
            onChange={(last_stone) => setTerms({ ...terms, last_stone })}
            options={LAST_STONES.map((value) => ({ value, label: t.lastStones[value] }))}
          />
          <Choice
            label={t.first}
            value={first}
            onChange={(first) => setTerms({ ...terms, first })}
            options={SIDES.map((value) => ({
              value,
              label: value === "player" ? t.you : t.computer,
            }))}
          />
        </div>
        <Switch
          label={t.allowHints}
          value={hints}
          onChange={(hints) => setTerms({ ...terms, hints })}
        />
      </NameForm>
      <Button icon="people" onClick={showLink}>
        {t.classLink.title}
      </Button>
      {shared && <ClassLink terms={shared} onChange={share} />}
    </div>
  );
}

export function Setup({ create }: SetupProps) {
  const [linked, setLinked] = useState(() => termsIn(location.search));
  if (!linked) return <Form create={create} />;
  if (typeof linked === "object") return <StartFromLink terms={linked} create={create} />;
  const chooseInstead = () => {
    navigate("new/nim", { replace: true });
    setLinked(null);
  };
  return (
    <div class="stack">
      <h2>{t.classLink.broken}</h2>
      <p class="error" role="alert">
        {t.classLink.faults[linked]}
      </p>
      <p class="muted">{t.classLink.askAgain}</p>
      <Button variant="primary" onClick={chooseInstead}>
        {t.playYourself}
      </Button>
    </div>
  );
}
