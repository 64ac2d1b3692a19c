// Features that some of the oldest browsers lack, and why the app may use each all the same.
// A single use in a style sheet is allowed in place: /* stylelint-disable-next-line -- reason */

/** By MDN's names. */
export const css = [
  // Only for looks.
  "properties.accent-color",
  "properties.text-wrap",
  "properties.scrollbar-width",
  "selectors.marker",
  // The big screen's buttons stay in sight.
  "selectors.fullscreen",
  // Old Safari draws it, but with square corners.
  "properties.outline",
  // Each undoes something that a browser without it does not do.
  "properties.-webkit-tap-highlight-color",
  "properties.text-size-adjust",
  "properties.forced-color-adjust",
  // A text box cannot be dragged taller, and the page may scroll behind a dialog.
  "properties.resize",
  "properties.overscroll-behavior",
  // Only flex boxes lack it, and the app sets it on grids.
  "properties.align-content.flex_context.start_end",
  // The paper's size is then chosen in the print dialog, and a sheet shrinks to its margins.
  "at-rules.page",
  "at-rules.page.size",
  "properties.page",
];

/** By caniuse's names. */
export const caniuse = [
  // As above.
  "css-scrollbar",
  "css-resize",
  "css-overscroll-behavior",
  "css-paged-media",
  // esbuild flattens nested rules.
  "css-nesting",
  // Only the Mac lacks it, and has no touch screen.
  "css-touch-action",
];

/** Each is called only once the script has found that it is there. */
export const scripts = [
  // Where it is missing, setting it does nothing, and a scaled picture is a little coarser.
  "CanvasRenderingContext2D.imageSmoothingQuality",
  // The display may sleep.
  "navigator.wakeLock",
  "Navigator.wakeLock",
  "WakeLock.request",
  "WakeLockSentinel.release",
  // Their buttons are not shown.
  "navigator.share",
  "Navigator.share",
  "document.fullscreenEnabled",
  "Document.fullscreenEnabled",
  "document.fullscreenElement",
  "Document.fullscreenElement",
  "document.exitFullscreen",
  "Document.exitFullscreen",
  "Element.requestFullscreen",
  // Printed text is broken between code points instead.
  "Intl.Segmenter",
  // The notice switch says that this browser cannot have notices, and no worker is registered.
  "Notification",
  "Notification.close",
  "Notification.data",
  "Notification.permission",
  "Notification.requestPermission",
  "NotificationEvent.notification",
  "PushEvent.data",
  "PushManager.getSubscription",
  "PushManager.subscribe",
  "PushMessageData.text",
  "PushSubscription.options",
  "PushSubscription.toJSON",
  "PushSubscription.unsubscribe",
  "PushSubscriptionOptions.applicationServerKey",
  "ServiceWorkerRegistration.getNotifications",
  "ServiceWorkerRegistration.pushManager",
  "ServiceWorkerRegistration.showNotification",
];
