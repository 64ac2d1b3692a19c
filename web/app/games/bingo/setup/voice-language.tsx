import { language } from "../../../text/catalogue";
import { Select } from "../../../ui/field";
import type { DraftProps } from "./draft";
import { t } from "./text";

/** Those that devices commonly have a voice for. */
const TAGS = "ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh";

export function VoiceLanguage({ draft, change }: DraftProps) {
  const names =
    "DisplayNames" in Intl && new Intl.DisplayNames(language.value, { type: "language" });
  const tags = [...new Set(TAGS.split(" ").concat(draft.voice_language ?? []))];
  const nameOf = (tag: string) => (names && TAGS.includes(tag) && names.of(tag)) || tag;
  const options = tags
    .map((value) => ({ value, label: nameOf(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, language.value));
  return (
    <Select
      label={t.voice.label}
      value={draft.voice_language}
      onChange={(voice_language) => change({ voice_language })}
      options={[{ value: null, label: t.voice.same }, ...options]}
    />
  );
}
