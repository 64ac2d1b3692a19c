import { useState } from "preact/hooks";
import type { Refused } from "../../../net/connection";
import type { BingoSettings, Variant } from "../../../protocol";
import { NameForm } from "../../../room/name-form";
import { errorText } from "../../../text";
import { Button } from "../../../ui/button";
import { Choice } from "../../../ui/field";
import type { SetupProps } from "../../game";
import type { SettingsFormProps } from "./draft";
import { changed, type Draft, type DraftProps, draftOf, settingsFrom, wordsNeeded } from "./draft";
import { HouseRules } from "./house-rules";
import { optionsWith } from "./options";
import { PrizeFields } from "./prizes";
import { t } from "./text";
import { useWordList, type WordList } from "./word-list";
import { Words } from "./words";

const VARIANTS: Variant[] = ["75", "90", "80", "30", "words"];
const CARDS = [1, 2, 3, 4, 5, 6];
const PACES_MS = [3_000, 5_000, 8_000, 12_000, 20_000];
const DEFAULT_PACE_MS = 8_000;
/** Under the server's default for one message, beyond which it would close the socket. */
const MAX_SETTINGS_BYTES = 64_000;

function useSettings(initial: BingoSettings) {
  const [draft, setDraft] = useState(() => draftOf(initial));
  const list = useWordList(initial.words ?? []);
  const change = (changes: Partial<Draft>) => setDraft((before) => changed(before, changes));
  const send = async (to: SettingsFormProps["onSubmit"]) => {
    if (draft.variant !== "words") return to(settingsFrom(draft, []));
    const words = await list.validate(wordsNeeded(draft));
    // No refusal to return: the word list shows its own error.
    if (!words) return null;
    const settings = settingsFrom(draft, words);
    const fits = new Blob([JSON.stringify(settings)]).size <= MAX_SETTINGS_BYTES;
    if (fits) return to(settings);
    list.rejectAsTooLarge();
    return null;
  };
  return { fields: <Fields draft={draft} change={change} list={list} />, send };
}

export function FirstRound({ create }: SetupProps) {
  const { fields, send } = useSettings({});
  const open = (name: string) => send((settings) => create(name, { kind: "bingo", ...settings }));
  return (
    <NameForm submit={t.open} onSubmit={open}>
      {fields}
    </NameForm>
  );
}

export function NextRound({ initial, submit, onSubmit }: SettingsFormProps) {
  const { fields, send } = useSettings(initial);
  const [refused, setRefused] = useState<Refused | null>(null);
  const [busy, setBusy] = useState(false);
  const save = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setRefused(null);
    setRefused(await send(onSubmit));
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={save}>
      {fields}
      {refused && (
        <p class="error" role="alert">
          {errorText(refused)}
        </p>
      )}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {submit}
      </Button>
    </form>
  );
}

function Fields({ list, ...props }: DraftProps & { list: WordList }) {
  const { draft, change } = props;
  const isTickets = draft.variant === "90";
  return (
    <>
      <Choice
        label={t.game}
        value={draft.variant}
        onChange={(variant) => change({ variant })}
        hint={t.games[draft.variant].hint}
        options={VARIANTS.map((value) => ({ value, label: t.games[value].name }))}
      />
      {draft.variant === "words" && <Words {...props} list={list} />}
      <PrizeFields {...props} />
      <Choice
        label={isTickets ? t.tickets : t.cards}
        value={draft.cards}
        onChange={(cards) => change({ cards })}
        hint={isTickets && t.strip}
        options={optionsWith(CARDS, draft.cards, String)}
      />
      <Calling {...props} />
      <HouseRules {...props} />
    </>
  );
}

function Calling({ draft: { cage, interval_ms }, change }: DraftProps) {
  const way = cage ? "cage" : interval_ms === null ? "hand" : "timer";
  return (
    <>
      <Choice
        label={t.calling}
        value={way}
        onChange={(way) =>
          change({ cage: way === "cage", interval_ms: way === "timer" ? DEFAULT_PACE_MS : null })
        }
        hint={t.ways[way].hint}
        options={(["hand", "timer", "cage"] as const).map((value) => ({
          value,
          label: t.ways[value].name,
        }))}
      />
      {interval_ms !== null && (
        <Choice
          label={t.pace}
          value={interval_ms}
          onChange={(interval_ms) => change({ interval_ms })}
          options={optionsWith(PACES_MS, interval_ms, (ms) => `${ms / 1000}`)}
        />
      )}
    </>
  );
}
