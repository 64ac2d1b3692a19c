export default {
  myGames: "My games",
  noGames: "No games yet. Those that you start or join will wait for you here.",
  unreachable: "The server cannot be reached. This will fill in when it is back.",
  outOfDate: "This list may be out of date until the server is back.",
  waiting: (count: number) => `(${count}) Your move`,
  all: (count: number) => `Show all ${count}`,
  fewer: "Show fewer",
  justNow: "just now",
  yourMove: "Your move",
  hide: {
    start: "Hide games",
    done: "Done",
    hide: "Hide",
    undo: "Undo",
    hidden: "Hidden",
    restored: "Back in the list",
    why: "A hidden game stays at its link and in your record. It comes back here if it needs you again, or if you play or write in it.",
    unfinished: "Hide a game that is not over?",
    unfinishedWhy:
      "This does not end it. If it has a clock, you can still lose on time, with no warning.",
  },

  nameHint: "Saved as you type, and offered in the next game that you join.",
  record: "My record",
  noRecord: "Your wins, losses and streaks will be kept here.",
  pickGame: "Pick a game",
  recent: "Recent games",

  link: {
    title: "Play on another device",
    why: "Open your private link there, and your name, games and record come along. It is also your way back if this browser’s data is cleared.",
    notYet:
      "Once you have played, a private link here takes your games to another device. Played elsewhere already? Open the link from that device.",
    warning: "Anyone with this link can play as you. Do not share it or show it on a big screen.",
    show: "Show my private link",
    hide: "Hide my private link",
    label: "Private link",
    qr: "QR code of your private link",
  },
  importIdentity: {
    done: "Your games are now on this device too.",
    doneAs: (name: string) => `You now play as ${name} on this device.`,
    replace: "This device already has games",
    replaceWhy:
      "The link is another player’s. If you switch, the games and record here are out of reach unless you have saved their own private link from My page.",
    earlierWhy:
      "This browser has also found the games that it had before its storage was cleared. It can keep only one set: the present games, or the earlier player’s.",
    keep: "Keep my games",
    switch: "Switch player",
    unknown: "This private link does not work",
    unknownWhy: "Part of it may be missing, or it is for another server. Nothing here has changed.",
    unreachable: "The link could not be checked",
    unreachableWhy: "The server cannot be reached. Nothing here has changed.",
  },
};
