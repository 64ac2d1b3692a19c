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

/** Whether the text holds a private link or a host's link, with which anyone could take over. */
export const hasSecretLink = (text: string) => /#(token|host)=/.test(text);
