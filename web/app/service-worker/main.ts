// The service worker. It shows push notices and opens their games. It handles no fetch and caches
// nothing, so it can never serve an old page.

import { type Destination, notificationFor } from "./notification";
import { openGame } from "./open-game";

declare const self: ServiceWorkerGlobalScope;
/** Set by the bundler. A data URL, since the address that the worker came from may be gone. */
declare const ICON_URL: string;

const language = new URLSearchParams(self.location.search).get("language");

// No page depends on a version of the worker, so a new one need not wait for them to close.
self.addEventListener("install", () => void self.skipWaiting());

// Every push shows something: browsers end a subscription whose pushes do not.
self.addEventListener("push", (event) => {
  const { registration } = self;
  const { title, options } = notificationFor(event.data?.text(), registration.scope, language);
  event.waitUntil(registration.showNotification(title, { ...options, icon: ICON_URL }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(self.clients, event.notification.data as Destination));
});
