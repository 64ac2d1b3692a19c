// A programme's file holds the settings of a room, so a program can send it in a `create` too, less
// any `picture_files`.

import { pictureUrl } from "../../../browser/base-url";
import { download } from "../../../browser/download";
import { readFile } from "../../../browser/read-file";
import { keepPicture, loadPicture } from "../host/picture-store";
import { t } from "./text";
import type { Entry } from "./use-programme";

/** More than a room's settings and all its pictures. */
const MAX_BYTES = 15_000_000;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An id means nothing in another room. */
const withoutId = ({ id: _, ...game }: Entry): Entry => game;

/** In Base64. Null if neither this device nor the room has it. */
async function fetchPicture(code: string, id: string): Promise<string | null> {
  const own = await loadPicture(id);
  if (own) return own;
  const response = await fetch(pictureUrl(code, id));
  if (!response.ok) return null;
  return (await readFile(await response.blob(), "readAsDataURL")).split(",")[1] ?? null;
}

export async function saveProgramme(title: string | null, games: Entry[], code: string) {
  const ids = [...new Set(games.flatMap((game) => game.pictures ?? []))];
  const files = await Promise.all(ids.map((id) => fetchPicture(code, id)));
  const picture_files = ids.length > 0 ? files.filter(Boolean) : undefined;
  const text = JSON.stringify(
    { title: title ?? undefined, programme: games.map(withoutId), picture_files },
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
    picture_files,
    ...shared
  } = isObject(parsed) ? parsed : ({} as Record<string, unknown>);
  if (!Array.isArray(programme) || programme.length === 0 || !programme.every(isObject))
    return t.file.noGames;
  // A damaged picture is left out, and the page then says that the room lacks it.
  for (const data of Array.isArray(picture_files) ? picture_files : [])
    await keepPicture(`${data}`).catch(() => null);
  const games = programme.map((game) => withoutId({ name: "", ...shared, ...game }));
  return { title: typeof title === "string" ? title : "", games };
}
