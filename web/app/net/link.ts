/**
 * Where a pasted Parlor link leads, as a path under this app's base, or null if the text is none.
 * The link's own address is ignored: one server has several, and nothing typed may lead elsewhere.
 */
export function pathInLink(text: string): string | null {
  const page = /\/(r\/[\w%-]+(?:\/\w+)?|new\/\w+|me)\/?(\?[^#\s]*)?(#\S*)?(?![\w/-])/i;
  const [, path, query = "", fragment = ""] = page.exec(text.replace("://", ":")) ?? [];
  if (path === undefined) return null;
  return (
    path.toLowerCase().replace(/^r\/[^/]+/, (room) => `r/${room.slice(2).toUpperCase()}`) +
    query +
    fragment
  );
}

/** A seat's key as it is shown: three groups of four, in the alphabet of room codes. */
const SEAT_KEY = /([b-df-hjkmnp-tv-xz2-9]{4}-){2}[b-df-hjkmnp-tv-xz2-9]{4}/i;

/** Whether the text holds a private link or a seat's key, with which anyone could take over. */
export function hasSecretLink(text: string): boolean {
  // Digits alone are far more likely to be a phone number.
  return (
    /#(token|host|seat|owner|ticket)=/.test(text) || /[a-z]/i.test(SEAT_KEY.exec(text)?.[0] ?? "")
  );
}

/** The key in a host's link or a seat's, or in the link's fragment. */
export const keyIn = (link: string) => /#(?:host|seat)=([^&\s]+)/.exec(link)?.[1];

/** The code in an entry ticket's link, or in the link's fragment. */
export const ticketIn = (link: string) => /#ticket=([^&\s]+)/.exec(link)?.[1];
