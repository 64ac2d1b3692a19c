import type { Variant } from "../../../../protocol";

const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export default {
  screen: "Big screen",
  newTab: "(opens in a new tab)",
  results: "Download the results (CSV)",

  lobby: {
    nobody: "Nobody is here yet",
    guests: (guests: number) => `${count(guests, "guest")} ${guests === 1 ? "is" : "are"} here`,
    paper: (cards: number) => `${count(cards, "paper card")} in play`,
    invite: "Guests scan the code with a phone’s camera, or follow the link.",
    ready: "Start when everyone has their cards.",
    scan: "Scan to play",
    game: (variant: Variant, cards: number) =>
      `${variant === "words" ? "Words" : `${variant}-ball`}, ${count(cards, variant === "90" ? "ticket" : "card")} each`,
    start: "Start the round",
    change: "Change the game",
    save: "Save changes",
    redeal: "New cards",
    redealYes: "Deal new cards",
    redealTitle: "Deal everyone new cards?",
    redealBody: "Every phone gets new cards. Paper cards stay as they are.",
    redealt: "Everyone has new cards.",
    seal: "Add a phrase to the draw (optional)",
    phrase: "Phrase from the room",
    phraseHint:
      "Ask the room for a few words: they are mixed into the shuffle, so nobody can have fixed the order of the balls.",
    sealed: "While this is open the cards are sealed, so wait until everyone is in:",
    commitment: "The server has already committed to its own half:",
  },

  networkHelp: {
    title: "Can’t guests get in?",
    noNetwork:
      "Phones cannot reach this computer: it is on no network, or Parlor listens only to the computer itself.",
    wifi: "Phones must be on the same Wi-Fi as this computer, and not on mobile data.",
    address: "This computer has several addresses. Pick another one above.",
    firewall: "This computer’s firewall may be in the way. Allow parlor-server through it.",
    hotspot:
      "A venue’s Wi-Fi often keeps devices apart. Turn on a phone’s hotspot, and have this computer and the guests join it.",
    paper: "Paper cards need no network at all.",
  },

  controls: {
    label: "Host’s controls",
    first: "Call the first ball",
    call: "Call the next ball",
    callNow: "Call now",
    pause: "Pause",
    resume: "Resume",
    next: "Next round",
    nextHint: "You can change the game or the cards before it starts.",
    pace: "Pace",
    byHand: "By hand",
    every: (seconds: number) => `Every ${count(seconds, "second")}`,
    cardCheck: "Check a paper card",
    end: "End round",
    endTitle: "End this round?",
    endBody: "No more balls are called. Prizes already won stay won, and the rest are not given.",
    space: "Space",
    keys: { call: "calls a ball", pause: "pauses", cardCheck: "when someone shouts" },
  },

  cage: {
    title: "What did you draw?",
    ball: "Number on the ball",
    word: "Word that was drawn",
    call: "Call it",
    hint: "Type it and press Enter, or tap it below.",
    unknown: (typed: string) => `“${typed}” is not in this round.`,
    several: (typed: string) => `Several words have “${typed}” in them. Type more, or tap one.`,
    more: (words: number) => `and ${count(words, "more word")}. Type a few letters to find one.`,
    again: (ball: string) => `${ball} has already been called.`,
    takeBack: (ball: string) => `Take back ${ball}`,
    takeBackTitle: (ball: string) => `Take back ${ball}?`,
    takeBackBody: "A prize was won on this ball. That win is taken back with it.",
  },

  cardCheck: {
    title: "Check a paper card",
    held: "The caller is on hold, and the prize stays open.",
    over: "The round is over, but a card that won on the same ball still shares the prize.",
    number: "Card number",
    check: "Check",
    unknown: (card: number) => `No paper card has the number ${card}.`,
    notNumber: "Type the number that is printed under the card.",
    card: (card: number) => `Card ${card}`,
    wins: (card: number) => `Card ${card} is a winner!`,
    shares: (card: number) => `Card ${card} shares the prize!`,
    missing: (card: number, balls: string[], more: number) =>
      `Not yet. Card ${card} still needs ${list(more > 0 ? [...balls, `${more} more`] : balls)}.`,
    notHandedOut: "This card was not noted as handed out in time. You may award it all the same.",
    name: "Winner’s name (optional)",
    award: "Award the prize",
    awarded: (card: number) => `Card ${card} has won. If anyone else shouted, type their number.`,
    release: "Carry on",
    errors: {
      too_late: "A good card, but the prize has gone.",
      already_won: "That card has already won this prize.",
    },
  },

  guests: {
    title: "Guests",
    here: (guests: number) => `${guests} here`,
    cards: (cards: number) => `${count(cards, "card")} in play`,
    oneAway: (cards: number) => `${count(cards, "card")} one away`,
    none: "Guests are listed here as they come in.",
    search: "Find a guest",
    noMatch: "Nobody has that name.",
    more: "Search by name for anyone who is not listed.",
    you: "you",
    away: "away",
    holds: (cards: number) => count(cards, "card"),
    toGo: (balls: number) => (balls === 0 ? "Complete" : `${balls} to go`),
    fewer: "One card fewer",
    another: "One more card",
    late: "A card dealt now can win from the next round on.",
    remove: "Remove from the room",
    removeTitle: (name: string) => `Remove ${name}?`,
    removeBody: "Their cards and chat lines go too. Lock the room to keep newcomers out.",
    removeYes: "Remove",
  },

  lost: {
    open: "Give back lost cards",
    sameName: (name: string) =>
      `${name} is listed twice, here and away. Did they lose their cards?`,
    twoPeople: "They are two people",
    whichOld: (name: string) =>
      `If ${name} has joined a second time, choose the entry that has their old cards.`,
    whichNew: (name: string) =>
      `Have ${name} join again under any name, then choose their new entry.`,
    nobody: "Nobody else has joined.",
    guest: (name: string, here: boolean) => `${name} (${here ? "here" : "away"})`,
    question: (from: string, to: string) => `Give the cards of ${from} to ${to}?`,
    effect: (to: string) =>
      `Marks and wins come along. The cards that ${to} holds now are dropped. This cannot be undone.`,
    reversed: "Check the direction: this swaps cards that can win this round for ones that cannot.",
    yes: "Give the cards",
    done: (name: string) => `${name} has their cards back.`,
  },

  paper: {
    title: "Paper cards",
    none: "Guests without a phone can play on paper, beside everyone else.",
    unfit: "Your paper cards were made for another game, and cannot play in this one.",
    print: "Make and print cards",
  },

  options: {
    title: "Room options",
    play: "Play along",
    lock: "Lock the room",
    lockHint: "Nobody new gets cards. Those who have them can come back.",
    chat: "Guests can chat",
    passcode: "Passcode",
    passcodeOff: "Newcomers and big screens will be asked for it.",
    passcodeOn: "A passcode is set. Newcomers and big screens are asked for it.",
    setPasscode: "Set passcode",
    dropPasscode: "Remove passcode",
  },
};
