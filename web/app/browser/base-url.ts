/** Where the app is served, with a trailing slash: not always the root, behind a proxy. */
export const base = new URL(document.baseURI);

// The server's base is relative, and would drift with each `pushState`.
document.querySelector("base")?.setAttribute("href", base.href);

export const pictureUrl = (room: string, id: string) =>
  new URL(`r/${room}/pictures/${id}`, base).href;
