export default {
  label: "Notify me when it is my move",
  off: "For all your Go games, even with this page closed.",
  asking: "Allow notifications when your browser asks.",
  subscribing: "Switching on…",
  here: "On for all your Go games. None is sent while you are looking.",
  elsewhere: "Notifications go to the browser or address where you switched them on.",
  hereToo: "Notify me here",

  insecure: "Notifications need an https address, and this page is on plain http.",
  notInstalled:
    "On an iPhone or iPad (iOS 16.4 or later), tap Share, then Add to Home Screen, and switch this on in that app.",
  oldIos: "Notifications need iOS 16.4 or later.",
  unsupported: "This browser cannot receive notifications, at least in this window.",
  blocked:
    "Notifications are blocked for this site, so allow them in the browser’s settings first.",
  serverOff: "This server has notifications turned off.",

  dismissed: "Notifications were not allowed. Switch this on to be asked again.",
  failed: "Notifications could not be set up. Try again, or use another browser.",
  serviceRefused:
    "This server does not send to this browser’s push service, so try another browser.",
};
