import { eagerCatalogue } from "../text/catalogue";
import { Select } from "./field";

/** The encoding that the server read a file in, where another might be the right one. */
export interface EncodingUsed {
  name: string;
  guessed: boolean;
}

const en = {
  label: "Text encoding",
  guessed: (name: string) => `Guessed to be ${name}. If the letters look wrong, choose another.`,
  named: "If the letters look wrong, choose another.",
};

const t = eagerCatalogue<typeof en>({
  en,
  ja: {
    label: "文字コード",
    guessed: (name) => `${name}と推定しました。文字化けしている場合は、ほかを選んでください。`,
    named: "文字化けしている場合は、ほかを選んでください。",
  },
  zh: {
    label: "文字编码",
    guessed: (name) => `推测为 ${name}。如有乱码，请另选一种。`,
    named: "如有乱码，请另选一种。",
  },
});

/** Each with the languages that it is for, under their own names so that anyone can find theirs. */
const ENCODINGS: Record<string, string> = {
  "UTF-8": "Unicode",
  "windows-1252": "English, Deutsch, español, français",
  Shift_JIS: "日本語",
  "EUC-JP": "日本語",
  GBK: "简体中文",
  Big5: "繁體中文",
  "EUC-KR": "한국어",
  "windows-1250": "čeština, magyar, polski",
  "ISO-8859-2": "čeština, magyar, polski",
  "windows-1251": "русский, українська",
  "KOI8-U": "русский, українська",
  "windows-1253": "Ελληνικά",
  "windows-1254": "Türkçe",
  "windows-1255": "עברית",
  "windows-1256": "العربية",
  "windows-1257": "latviešu, lietuvių",
  "windows-1258": "Tiếng Việt",
  "windows-874": "ไทย",
  macintosh: "Mac",
};

export function EncodingSelect(props: { used: EncodingUsed; onChange(name: string): void }) {
  const { name, guessed } = props.used;
  return (
    <Select
      label={t.label}
      value={name}
      onChange={props.onChange}
      hint={guessed ? t.guessed(name) : t.named}
      options={[...new Set([...Object.keys(ENCODINGS), name])].map((value) => ({
        value,
        label: ENCODINGS[value] ? `${value} (${ENCODINGS[value]})` : value,
      }))}
    />
  );
}
