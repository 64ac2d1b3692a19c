export default {
  title: "Your server",
  private: "Only you see this",
  qr: "QR code of this server’s address",
  reach: {
    computer: "Only this computer can reach it, at",
    network: "Anyone on this network, such as the same Wi-Fi, can reach it at",
    anywhere: "Anyone who has this address can reach it, from anywhere:",
  },
  stopped: "Parlor is not running. Start it again, and every game goes on.",
  usedLink:
    "That link to the server’s panel works only once, and not for long. Start Parlor again to get a new one.",
  tunnel: {
    start: "Let friends elsewhere in",
    stop: "Stop letting friends elsewhere in",
    connecting: "Getting an address that works from anywhere…",
    open: "Friends elsewhere can get in. Their address goes through Cloudflare, may take a moment to work, and is new each time.",
    retrying:
      "Friends elsewhere cannot get in just now. Parlor keeps trying: check the internet connection. Then send new invitations, since the address may change.",
    cannot_run: "cloudflared could not be started. Download it again, and replace the old file.",
  },
  install: {
    why: "This needs cloudflared, a free program from Cloudflare. It needs no account.",
    download: "Download cloudflared",
    unpack: "Double-click the download to unpack it.",
    move: "Move the file into Parlor’s folder:",
    again: "Press “Let friends elsewhere in” again.",
  },
  rooms: {
    title: "Rooms and keys",
    why: "A key gives a host the room back, or a Go player the seat, on any device. Open the room to enter it, and give it to nobody else.",
    none: "There are no rooms yet.",
    show: "Show keys",
    hide: "Hide keys",
    noKeys: "This room has no keys.",
    more: (shown: number, total: number) => `These are ${shown} of ${total}. To list them all:`,
  },
  backup: {
    latest: (date: string) => `Latest backup, ${date}:`,
    damaged: (date: string) => `The latest backup, ${date}, found damage in the data:`,
    none: "No backup yet. Games are kept in",
    elsewhere: "Games are kept in PostgreSQL, which has backups of its own.",
  },
  stop: {
    button: "Stop Parlor",
    title: "Stop Parlor?",
    body: "Everyone is disconnected. Every game is saved, and goes on at the next start.",
    yes: "Stop",
  },
};
