export default {
  parlor: "Parlor",
  mute: "Mute sounds",
  close: "Close",
  cancel: "Cancel",
  reload: "Reload",
  loading: "Setting the table…",
  offline: "Offline. Reconnecting…",
  allGames: "All games",
  toHome: "Back to the games",

  home: {
    title: "Pull up a chair.",
    lead: "Bingo for the whole hall, Go with a far-away friend, or a quiet game of Nim. No accounts, nothing to install.",
    invited: "Been invited?",
    code: "Room code",
    join: "Join",
    noCode: "Type the code that your host gave you.",
  },
  games: {
    bingo: {
      name: "Bingo",
      who: "For a crowd",
      blurb: "You call the balls. Guests scan a code and play on their phones.",
      start: "Host bingo",
    },
    go: {
      name: "Go",
      who: "For two",
      blurb: "Send a friend a link, and play on any board from 2×2 to 25×25.",
      start: "Play Go",
    },
    nim: {
      name: "Nim",
      who: "You and the computer",
      blurb: "Take stones in turn, and try not to take the last. Harder than it looks.",
      start: "Play Nim",
    },
  },

  name: {
    label: "Your name",
    optional: "Your name (optional)",
    missing: "Type a name, so that the others know who you are.",
  },
  invitation: {
    title: "Invite",
    code: "Room code",
    link: "Invitation link",
    qr: "QR code to join this room",
    copy: "Copy link",
    copied: "Link copied",
    notCopied: "Copy it from the box above",
    share: "Share",
    address: "Address that guests use",
    network: "This link works only on this network, such as the same Wi-Fi.",
    computer: "This link works only on this computer.",
    elsewhere: "Inviting someone elsewhere?",
    howElsewhere:
      "Join the same private network, such as Tailscale. Or put the server behind a tunnel or a forwarded port, and start it with that address:",
  },
  chat: {
    title: "Chat",
    log: "Chat messages",
    empty: "Nobody has said anything yet.",
    label: "Message",
    placeholder: "Say something…",
    send: "Send",
    watching: "Only players can write here.",
  },
  watching: (count: number) => `${count} watching`,

  notices: {
    noRoom: "No such room",
    noRoomWhy: (code: string) =>
      `There is no room ${code} here. The code may be mistyped, or the room may have closed after a long quiet.`,
    full: "This room is full",
    fullWhy: "There is no place free just now. Try again when somebody has left.",
    shut: "You cannot get in",
    tryAgain: "Try again",
    outdated: "Parlor has been updated",
    outdatedWhy: "The server is newer than this page. Reload to carry on: your games are safe.",
    unloadable: "The game did not load",
    unloadableWhy: "The connection may have dropped, or Parlor was updated. Reload to carry on.",
    noPage: "Nothing here",
    noPageWhy: "This address leads to no page. Part of the link may be missing.",
  },

  // For `bad_request` and `bad_settings` the server's own sentence names what was wrong.
  errors: {
    no_such_room: "There is no room with that code.",
    not_in_room: "You are no longer in that room.",
    room_full: "This room is full.",
    not_allowed: "That is not yours to do in this room.",
    wrong_phase: "That cannot be done at this point in the game.",
    stale: "The game moved on just before that. Have another look.",
    rate_limited: "That is too much at once. Wait a little, then try again.",
  },
};
