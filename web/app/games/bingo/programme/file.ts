// A programme's file holds the settings of a room, so a program can send it in a `create` too.

import { download } from "../../../browser/download";
import { readFile } from "../../../browser/read-file";
import { t } from "./text";
import type { Entry } from "./use-programme";

/** Far more than fits a message, even with the indents of a saved file. */
const MAX_BYTES = 1_000_000;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An id means nothing in another room. */
const withoutId = ({ id: _, ...game }: Entry): Entry => game;

export function saveProgramme(title: string | null, games: Entry[], code: string): void {
  const text = JSON.stringify(
    { title: title ?? undefined, programme: games.map(withoutId) },
    null,
    2,
  );
  download(`bingo-${code}-programme.json`, "application/json", `${text}\n`);
}

/** Gives the file's title and games, which the server has yet to check, or why it has none. */
export async function openProgramme(
  file: File,
): Promise<{ title: string; games: Entry[] } | string> {
  if (file.size > MAX_BYTES) return t.file.tooLarge;
  const parsed: unknown = await readFile(file, "readAsText")
    .then(JSON.parse)
    .catch(() => undefined);
  if (parsed === undefined) return t.file.notJson;
  const {
    kind: _,
    title,
    programme,
    ...shared
  } = isObject(parsed) ? parsed : ({} as Record<string, unknown>);
  if (!Array.isArray(programme) || programme.length === 0 || !programme.every(isObject))
    return t.file.noGames;
  const games = programme.map((game) => withoutId({ name: "", ...shared, ...game }));
  return { title: typeof title === "string" ? title : "", games };
}
