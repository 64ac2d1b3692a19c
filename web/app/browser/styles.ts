const loading = new Map<string, Promise<unknown>>();

/** Adds a style sheet, once. */
export function loadStyles(href: string): Promise<unknown> {
  const add = () =>
    new Promise((onload, onerror) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  const loaded = loading.get(href) ?? add();
  loading.set(href, loaded);
  return loaded;
}
