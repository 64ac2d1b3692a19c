import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Choice, Select } from "../../../ui/field";
import { PictureSource } from "../board/photo";
import { optionsWith } from "../host/fields/options";
import { loadPicture, localPictureUrl } from "../host/picture-store";
import type { DraftProps } from "./draft";
import { HouseRules } from "./house-rules";
import { changesFor, KINDS, kindChosen } from "./kinds";
import { Pictures } from "./pictures";
import { Preview } from "./preview";
import { PrizeFields } from "./prizes";
import { t } from "./text";
import type { Settings } from "./use-settings";
import { VoiceLanguage } from "./voice-language";
import { Words } from "./words";
import { ListPicker } from "./words/list-picker";

const CARDS = [1, 2, 3, 4, 5, 6];
const PACES_MS = [3_000, 5_000, 8_000, 12_000, 20_000];
const DEFAULT_PACE_MS = 8_000;

/** Every setting of a round. `children` follow the choice of game and its list. */
export function Fields({ form, children }: { form: Settings; children?: ComponentChildren }) {
  const { draft, change, list } = form;
  const props = { draft, change };
  const isTickets = draft.variant === "90";
  const isWords = draft.variant === "words";
  const kind = kindChosen(draft);
  const inRoom = useContext(PictureSource);
  useEffect(() => {
    for (const { id } of draft.pictures) void loadPicture(id);
  }, [draft.pictures]);
  const preview = <Preview draft={draft} words={list.words} />;
  return (
    <PictureSource.Provider value={(id) => localPictureUrl(id) ?? inRoom(id)}>
      <div class="bingo-kind">
        <Select
          label={t.game}
          value={kind}
          onChange={(kind) => change(changesFor(kind, draft))}
          hint={t.games[kind].hint}
          options={KINDS.map((value) => ({ value, label: t.games[value].name }))}
        />
        {!isWords && preview}
      </div>
      {isWords && <ListPicker form={form} />}
      {kind === "pictures" && <Pictures form={form} />}
      {isWords && kind !== "pictures" && (
        <Words
          {...props}
          list={list}
          withClues={kind === "clues"}
          onUseClues={() => change(changesFor("clues", draft))}
        />
      )}
      {isWords && form.current.words.length > 0 && preview}
      {children}
      <PrizeFields {...props} />
      <Choice
        label={isTickets ? t.tickets : t.cards}
        value={draft.cards}
        onChange={(cards) => change({ cards })}
        hint={isTickets && t.strip}
        options={optionsWith(CARDS, draft.cards, String)}
      />
      {kind !== "meeting" && <Calling {...props} />}
      {isWords && draft.caller !== "none" && <VoiceLanguage {...props} />}
      <HouseRules {...props} />
    </PictureSource.Provider>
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
          change({
            caller: "host",
            cage: way === "cage",
            interval_ms: way === "timer" ? DEFAULT_PACE_MS : null,
          })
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
