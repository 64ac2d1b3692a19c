/** Ignores case, width, spaces and dashes, like `RoomCode` in the protocol crate. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/%20|[\s\u2010-\u2015ー-]/g, "")
    .toUpperCase();
}
