import type { Destination } from "./notification";

/** Short, since Firefox lets a click open a window for only a second. */
const ANSWER_MS = 400;

/**
 * Asks the tab, since `client.url` may be where it was first loaded, and the app has since moved on
 * without loading. A frozen tab does not answer.
 */
function addressOf(tab: WindowClient): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage({ type: "where" }, [port2]);
    setTimeout(() => resolve(tab.url), ANSWER_MS);
  });
}

async function focusTabAt(clients: Clients, page: string, link: string): Promise<boolean> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const addresses = await Promise.all(tabs.map(addressOf));
  const tab = tabs[addresses.findIndex((address) => address.split("#")[0] === page)];
  if (!tab) return false;
  await tab.focus();
  // A tab that did not answer may turn out to be elsewhere, and then follows the link.
  tab.postMessage({ type: "show", page, link });
  return true;
}

/** Focuses a tab that shows the game, or else opens its link. */
export async function openGame(clients: Clients, { page, link }: Destination): Promise<void> {
  const isShown = page !== null && (await focusTabAt(clients, page, link).catch(() => false));
  if (!isShown) await clients.openWindow(link);
}
