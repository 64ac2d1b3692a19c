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
    books: (books: number) => `${books} on paper`,
    pictures: (cards: number) => `Pictures, ${count(cards, "card")} each`,
    clues: (cards: number) => `Clues, ${count(cards, "card")} each`,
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
    startGame: (game: string) => `Start ${game}`,
    interval: "Start the interval",
    getReady: "Go to it without starting",
    oneMore: "Play one more round",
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
    wild: (ball: string) => `${ball} is wild, and already counts. Draw again.`,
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
    wins: (card: string) => `${card} is a winner!`,
    shares: (card: string) => `${card} shares the prize!`,
    missing: (card: string, balls: string[], more: number) =>
      `Not yet. ${card} still needs ${list(more > 0 ? [...balls, `${more} more`] : balls)}.`,
    completeBefore: (calls: number) =>
      `It was already complete ${calls === 1 ? "1 call" : `${calls} calls`} ago.`,
    notHandedOut:
      "This number was not under “Numbers handed out” at the first ball. You may award it all the same.",
    name: "Winner’s name (optional)",
    award: "Award the prize",
    awarded: (card: string) =>
      `${card} has won. If anyone else shouted, type their number. Otherwise press Carry on.`,
    release: "Carry on",
    releaseUnawarded: "Carry on without awarding",
    errors: {
      too_late: "A good card, but the prize has gone.",
      already_won: "That card has already won this prize.",
    },
    bookNumber: "Book or card number",
    noPage: (book: number) => `Book ${book} has no page for this game.`,
  },

  guests: {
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
    removeBody: (cards: number, wins: number) =>
      `They lose ${list([...(cards > 0 ? [count(cards, "card")] : []), "their chat lines", ...(wins > 0 ? ["their place among tonight’s winners"] : [])])}, and cannot come back in that browser. ${wins > 0 ? "What they won stays in the results file. " : ""}Lock the room to keep newcomers out.`,
    removeYes: "Remove",
    name: "Name",
    rename: "Rename",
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
    none: "Guests without a phone can play on paper, beside everyone else.",
    unfit: "Your paper cards were made for another game, and cannot play in this one.",
    print: "Make and print cards",
    noPage: "Your books have no page that can play in this game.",
  },

  options: {
    play: "Play along",
    lock: "Lock the room",
    lockHint: "Nobody new gets cards. Those who have them can come back.",
    chat: "Guests can chat",
    passcode: "Passcode",
    passcodeOff: "Newcomers will be asked for it. A big screen that is on stays on.",
    passcodeOn: "A passcode is set. Newcomers and new big screens are asked for it.",
    setPasscode: "Set passcode",
    dropPasscode: "Remove passcode",
    showPasscode: "Show passcode",
    tickets: "Entry tickets",
    ticketsOn: "Entry tickets (needed)",
    delete: "Delete the room",
    deleteTitle: (title: string) => `Delete ${title}?`,
    deleteBody:
      "Its programme, cards, tickets, chat and the results of every night go, and its link stops working. This cannot be undone, so download the results first.",
    deleted: "The room has been deleted.",
  },

  sections: {
    guests: "Guests",
    paper: "Paper cards",
    programme: "Programme",
    results: "Results",
    screen: "Screen and voice",
    invite: "Invite",
    chat: "Chat",
    options: "Room options",
  },
  unread: (lines: number) => `${lines} new`,

  programme: {
    none: "Plan a night’s games ahead, and move on with one button.",
    plan: "Plan a programme",
    edit: "Edit or print the programme",
    goTo: (game: string) => `Go to ${game}`,
  },

  night: {
    open: "New night",
    title: "Begin a new night?",
    body: "It goes back to the first game, and clears the scores and the numbers handed out. The code, the programme, the paper cards and the results so far are kept.",
    away: "Guests who are away drop off the list, and can join again.",
    tickets: "Guests lose the cards of tickets that have been played, and need new tickets.",
    yes: "Begin the night",
    begun: "A new night has begun.",
    reminder: (day: string) => `The last round was played on ${day}.`,
    noResults: "Nobody has won yet.",
    which: "Results of",
    option: (night: number, day: string) => `Night ${night}: ${day}`,
    all: "Every night",
  },

  show: {
    interval: "Interval",
    endInterval: "End the interval",
    invitation: "QR code on the big screen",
  },

  raffle: {
    title: "Raffle",
    among: "Draw among",
    guests: "Guests with cards",
    tickets: "Ticket numbers",
    once: "Nobody, and no ticket, is drawn twice in a night.",
    first: "From",
    last: "To",
    badRange: "Type two whole numbers, the lower one first.",
    label: "What is won (optional)",
    draw: "Draw a winner",
    drawn: "Drawn tonight",
    close: "End the raffle",
    errors: {
      no_balls_left: "There is nobody left to draw.",
      log_full: "A night can have 100 draws.",
    },
  },

  several: {
    title: "Remove several guests",
    who: "Show",
    all: "Everyone",
    away: "Those who are away",
    recent: (minutes: number) =>
      `Those who joined in the last ${minutes === 1 ? "minute" : `${minutes} minutes`}`,
    tickAll: (guests: number) => `All ${guests}`,
    more: (guests: number) => `and ${guests} more`,
    nobody: "Nobody matches.",
    remove: (guests: number) => `Remove ${count(guests, "guest")}`,
    confirm: (guests: number) => `Remove ${count(guests, "guest")}?`,
    body: "They lose their cards, their chat lines and any place among tonight’s winners, and cannot come back in those browsers. What they won stays in the results file. Lock the room to keep newcomers out.",
    yes: "Remove",
    done: (guests: number) => `${count(guests, "guest")} removed.`,
  },

  look: {
    title: "Title, logo and colours",
    logo: "Logo",
    choose: "Choose a picture",
    dropLogo: "Remove the logo",
    tooLarge: (megabytes: number) => `That file is over ${megabytes} MB. Choose a smaller one.`,
    unreadable: "This browser cannot read that file as a picture. Choose a PNG or a JPEG.",
    theme: "Colours",
    themes: { green: "Green", blue: "Blue", red: "Red", purple: "Purple", black: "Black" },
    done: "Done",
  },

  wordCalls: { first: "Make the first call", call: "Next call" },
  clues: { first: "First clue", call: "Next clue", reveal: "Reveal" },

  noCaller: {
    ready: "There is no start: guests play as soon as they join.",
    disallow: (name: string) => `Disallow ${name}’s win`,
    disallowBody: "The prize is open again, and the marks that won it come off the card.",
    disallowYes: "Disallow",
    compare: (card: string) => `${card}: look at its marks, and give it the prize if you agree.`,
  },
};
