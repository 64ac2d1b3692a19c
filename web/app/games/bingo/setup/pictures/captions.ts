/** The server's limit. */
export const MAX_CAPTION = 60;

/** Such as "red bus" from "red_bus.JPG". A caption that is taken gets a number. */
export function captionFor(fileName: string, taken: string[]): string {
  const words = fileName
    .normalize()
    .replace(/\.\w{2,5}$/, "")
    .replace(/[\s_\p{Cc}]+/gu, " ");
  // Among spaces a hyphen is part of a word. In a name with none, it stands for one.
  const spaced = words.includes(" ") ? words : words.replaceAll("-", " ");
  const letters = [...spaced.trim()];
  // Room is left for a number, and a name that is too long loses whole words.
  const start = letters.slice(0, MAX_CAPTION - 4).join("");
  const bare = letters.length > MAX_CAPTION - 4 ? start.replace(/ \S*$/, "") : start;
  const isFree = (caption: string) => caption !== "" && !clashes([...taken, caption], taken.length);
  let caption = bare;
  for (let number = bare ? 2 : 1; !isFree(caption); number++) caption = `${bare} ${number}`.trim();
  return caption;
}

/** Whether a caption is blank, or the same as an earlier one. The server would drop its picture. */
export function clashes(captions: string[], at: number): boolean {
  const keys = captions.map((caption) => caption.trim().toLowerCase());
  return !keys[at] || keys.indexOf(keys[at]) < at;
}
