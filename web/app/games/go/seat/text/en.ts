export default {
  colors: { black: "Black", white: "White" },
  newGame: "New game",
  granted: (by: string, seat: string, moves: number) =>
    `${by} let a new device into ${seat}’s seat ${moves ? `after move ${moves}` : "before the first move"}.`,
  revoked: (seat: string, moves: number, isRewound: boolean) =>
    `${seat} took the seat back from a device that was let in ${moves ? `after move ${moves}` : "before the first move"}${isRewound ? ", and the game went back to there" : ""}.`,
  rewind: {
    button: "Undo what they played",
    title: "Undo all that was played in your place?",
    why: "Another device was let into your seat. If that was you, just play on. If not, you can first undo what they played.",
    body: (kept: number, undone: number) =>
      `The game goes back to ${kept ? `move ${kept}` : "its start"}, even if it has ended since. That erases ${undone ? `${undone === 1 ? "1 move" : `${undone} moves`} for good, whoever played ${undone === 1 ? "it" : "them"}, and ` : ""}any review. If you played since then on another device, leave the game as it is.`,
  },

  key: {
    warning: "Keep this private. It is not the invitation: whoever has it can play as you.",
    key: "Key",
    why: "Write both down, or copy the link. The key works on any device, and at any address that this server moves to. Type both, or paste the link, into Room code on its home page.",
    link: "Your private seat link",
    copy: "Copy my private link",
    showQr: "QR code",
    qr: "QR code that opens your seat",
    scan: "Scan it with another device of your own, and your seat moves there.",
  },
  offer: {
    why: "Playing over several days? Save your seat’s key, and get a notification when it is your move.",
    newKey: "Being let in gave you a new key. Save it, and use it in place of any older one.",
    accept: "Keep my seat",
    dismiss: "No thanks",
  },

  enter: {
    label: "Seat’s key or link",
    submit: "Take my seat",
    badLink: "That did not open a seat.",
    operator: "Whoever runs the server can list the seats’ keys:",
    errors: {
      wrong_key:
        "That is not the key of a seat in this game. A key has 12 letters and digits, and each game has its own.",
      not_allowed:
        "That is the key of your opponent’s seat. They must open it on their own device.",
      rate_limited: "Too many tries from this network. Wait a minute, then try again.",
    },
  },
  ask: {
    title: "No key?",
    why: "Your opponent can let you back in.",
    bothAway:
      "Your opponent can let you back in, but is away too. Your request will wait for them.",
    nobodyAway:
      "Without the key, your opponent can let you in, but only once the game is closed on the device that has your seat.",
    button: (opponent: string) => `Ask ${opponent} to let me in`,
    errors: {
      not_allowed:
        "That seat cannot be asked for now. If the game is open on another device of yours, close it there, or use the key.",
      rate_limited: "Too many requests. Wait a minute, then try again.",
    },
  },
  claim: {
    lost: "Is this your game?",
    waiting: (opponent: string) => `Waiting for ${opponent} to let you in`,
    tell: (opponent: string) => `Call or message ${opponent}, so that they know it is you.`,
    opponentAway: (opponent: string) =>
      `${opponent} is away, and will see your request on returning. Whoever runs the server can also list the seats’ keys.`,
    withdraw: "Withdraw",
    useKey: "Use a key",
    ended: "You were not let in",
    declined: (opponent: string) =>
      `${opponent} declined, or the seat’s player came back in the meantime.`,
    lapsed: "The seat’s player is connected again, so your request has lapsed.",
    replaced: "Someone else has since asked for that seat.",
    takenBack: "The seat was taken back",
    takenBackWhy: "Its earlier holder has returned, and the key that you had no longer works.",
  },
  request: {
    title: (holder: string) => `Someone asks for ${holder}’s seat`,
    warning: (holder: string) =>
      `Anyone who can watch can ask, under any name. Call or message ${holder} to be sure that it is them.`,
    knownAs: (name: string) => `They joined as ${name}.`,
    grant: "Let them in",
    decline: "Decline",
    remove: "Decline and remove them",
    sure: (holder: string) => `Are you sure that this is ${holder}?`,
    sureWhy: (holder: string) =>
      `They will play as ${holder}, and can resign the game. If it is someone else, ${holder} can take the seat back, and undo all that was played meanwhile.`,
    removeTitle: "Remove them from this game?",
    removeWhy: "That browser can then neither watch nor ask again. A seat’s key still lets it in.",
    errors: {
      stale: "That request has ended.",
      not_allowed: "That cannot be done now. The seat’s player may have come back.",
    },
  },
  former: {
    title: "Your seat is in use elsewhere",
    byKey:
      "Its key was used, probably on another device of yours. A seat is in one browser at a time.",
    granted: (opponent: string) =>
      `${opponent} let a new device into it. If that is one of yours, play on there. If not, take the seat back, and whoever was let in loses it.`,
    notInvitation:
      "Were you invited? Then you were sent your friend’s private link by mistake. Ask them to cancel, and to invite you to a new game.",
    reclaim: "Take my seat back",
  },

  cancel: {
    button: "Cancel the invitation",
    title: "Cancel this invitation?",
    body: "Nobody can then take the seat, and the link will say that it was cancelled.",
    no: "Keep waiting",
    tooLate: "Too late to cancel: your opponent has just taken the seat.",
    done: "This invitation was cancelled",
    byYou: "You cancelled it before the game began. It counts in nobody’s record.",
    by: (creator: string) =>
      `${creator} cancelled it before the game began. Ask for a new link, or start a game yourself.`,
  },
  callOff: {
    button: "Call off the rematch",
    title: "Call off this rematch?",
    body: "Your offer is withdrawn. You can make another from your last game.",
    no: "Keep waiting",
    done: "The rematch was called off",
    why: "The offer was declined or withdrawn before the game began.",
  },
};
