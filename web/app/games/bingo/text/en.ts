const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export default {
  title: (host: string) => `${host}’s bingo`,
  word: "BINGO",
  round: (round: number) => `Round ${round}`,

  joinPage: {
    invited: "You are invited to",
    cards: (cards: number) => `${count(cards, "card")} each`,
    join: (cards: number): string => (cards === 1 ? "Get my card" : "Get my cards"),
    lost: "Had cards here before? Join, then ask the host to give them back.",
    moved:
      "This device no longer holds your cards. If the host moved them to another one, play on there.",
    late: "This round has begun. You can follow along now, and win from the next round on.",
    watch: "Just watch",
    locked: "The host has locked this room, so no more cards are being dealt. You can still watch.",
    back: (name: string) => `Welcome back, ${name}. This device holds no cards for tonight yet.`,
  },

  lobby: {
    guests: (guests: number) => `${count(guests, "guest")} ${guests === 1 ? "is" : "are"} here`,
    waiting: (host: string) => `Waiting for ${host} to start`,
  },

  caller: {
    label: "The caller",
    latest: "Latest ball",
    before: "The balls before it",
    eyesDown: "Eyes down!",
    call: (call: number, balls: number) => `Call ${call} of ${balls}`,
    spoken: (letter: string, face: string) => `${letter} ${face}`.trim(),
    paused: "Paused",
    resumed: "The caller goes on.",
    empty: "Every ball is out",
    tie: "Bingo! Anyone else?",
    held: "Checking a card…",
    playOn: (won: number, wanted: number) => `${won} of ${wanted} winners so far`,
    takenBack: (ball: string) => `${ball} was taken back.`,
    nextPrize: (prize: string) => `Next: ${prize}`,
    moved: "Hosting has moved to another device.",
    none: "Mark each thing as it happens",
    disallowed: "The host has disallowed a win. Play goes on.",
    last: "That is the last one",
  },

  voice: {
    speak: "Speak the calls",
    on: "The voice is on.",
    none: "This browser has no voice for this language. The calls are still shown.",
    muted: "Sounds are muted, and so is the voice.",
    nicknames: "Traditional nicknames",
    example: "“Two little ducks, 22”",
  },

  rules: {
    title: "This round",
    tie: (seconds: number) =>
      `Claims within ${count(seconds, "second")} of the first share the prize.`,
    winners: (winners: number) => `Play goes on until ${winners} people have won each prize.`,
    latest: "A win must include the latest ball, so claim before the next one.",
    wait: (seconds: number) => `A false claim costs a wait of ${count(seconds, "second")}.`,
    skipped: "Columns that no prize needs are not called.",
    wild: (which: string) => `${which}. They count as called, and are marked for you.`,
    noCaller: "Nobody calls, and your marks count. Everyone sees a winning card.",
    clues: "You hear a clue, and mark its answer if it is on your card.",
    anyOrder: "All the prizes are open at once. One claim takes each that your card has.",
  },

  leaderboard: {
    title: "Tonight’s winners",
    wins: (wins: number) => count(wins, "win"),
    you: "you",
  },

  draw: {
    title: "A fair draw",
    cage: "The host draws real balls, so this page has no draw to check.",
    promise: "The server has committed to a secret. You can check the draw when the round ends.",
    commitment: "Commitment",
    seal: "Seal",
    phrase: "Phrase",
    noPhrase: "none",
    check: "Check the draw",
    checkRound: (round: number) => `Check round ${round}`,
    unloadable: "The checker did not load. Try again when you are online.",
    checkLast: "Check the last draw",
  },

  board: {
    title: "Called so far",
    count: (calls: number, balls: number) => `${calls} of ${balls}`,
    column: (letter: string, called: string[]) => `${letter}: ${list(called) || "none yet"}`,
    called: (called: string[]) => `Called: ${list(called) || "none yet"}`,
    order: "Order of calls",
    none: "No ball has been called yet.",
  },

  hand: {
    title: "Your cards",
    card: (serial: number) => `Card ${serial}`,
    free: "Free",
    swap: "Swap",
    swapCard: (serial: number) => `Swap card ${serial}`,
    swapped: "You have a new card.",
    how: "Tap a number to mark it, and again to take the mark off.",
    toGo: (cells: number) => `${cells} to go`,
    covered: "Complete!",
    coveredAloud: (serial: number) => `Card ${serial} is complete. Press Bingo!`,
    late: "From next round",
    lateWhy:
      "You came after the first ball, so you can win from the next round on. Mark along for fun!",
    larger: "Large type",
    auto: "Your cards are marked for you. Press Bingo! when one is complete.",
    howWords: "Tap a square to mark it, and again to take the mark off.",
    marked: (cell: string) => `${cell}, marked`,
    missed: "Missed",
    won: "A winner!",
    none: (host: string) => `You have no cards just now. ${host} can deal you some.`,
    wait: (seconds: number) => `Wait ${seconds} s`,
    bingo: "Bingo!",
    missing: (serial: number, balls: string[], more: number) =>
      `Not yet! Card ${serial} still needs ${list(more > 0 ? [...balls, `${more} more`] : balls)}.`,
    dismiss: "Dismiss",
    markFirst: "Not yet! Mark the whole pattern first.",
  },

  win: {
    bingo: "Bingo!",
    you: "You win!",
    names: (names: string[], more: number) =>
      names.length === 1
        ? `${names[0]} wins!`
        : `${list(more > 0 ? [...names, `${more} more`] : names)} win!`,
    how: (pattern: string, calls: number) => `${pattern}, in ${count(calls, "call")}`,
    prize: (name: string, place: number | null) => `Prize${place ? `\xa0${place}` : ""}: ${name}`,
    card: (name: string, serial: number) => `${name}’s winning card, number ${serial}`,
    cell: (cell: string) => `${cell}, winning`,
    soFar: "Won so far",
    paperCard: (serial: number) => `Paper card ${serial}`,
    more: (cards: number) => `and ${count(cards, "more card")}`,
    nobody: "The round is over",
    next: (host: string) => `${host} will start the next round.`,
    book: (book: number) => `Book ${book}`,
    jackpot: (label: string) => `Jackpot! ${label}`.trim(),
  },

  errors: {
    not_yours: "That card is not yours any more.",
    late_card: "This card was dealt after the first ball. It can win from the next round on.",
    not_a_win: "Not yet! That card is not complete.",
    too_late: "A good card, but somebody called bingo just before you.",
    already_won: "This prize has already gone to that card or its holder.",
    missed_ball: "A win must include the latest ball, and this one was complete before it.",
    must_wait: "After a false claim you must wait a moment.",
    already_called: "That ball has already been called.",
    no_balls_left: "Every ball has been called.",
    ticket_needed: "You need an entry ticket. Scan it, or type its code.",
    wrong_ticket: "That is not a ticket for this room. Check the code.",
    ticket_used: "That ticket has already been used. If it is yours, ask the host.",
  },

  namesake: (name: string) => `Someone here had your name first, so you are shown as ${name}.`,

  programme: {
    title: "Programme",
    game: (number: number, name: string) => `Game\xa0${number}${name && `: ${name}`}`,
    prize: (pattern: string, reward: string) => (reward ? `${pattern}: ${reward}` : pattern),
    next: "Next",
    afterInterval: "After the interval",
    over: "That was the last game.",
  },

  interval: {
    title: "Interval",
    over: "Back in a moment",
    of: (minutes: number) => `Interval, ${count(minutes, "minute")}`,
  },

  raffle: {
    title: "Raffle",
    ticket: (ticket: number) => `Ticket ${ticket}`,
    won: (who: string) => `${who} wins the raffle!`,
  },

  ticket: {
    label: "Ticket code",
    hint: "Scan the QR code on your ticket, or type the code beside it.",
    added: (cards: number) => `You now have ${count(cards, "card")}.`,
  },

  clues: {
    title: "Clues so far",
    latest: "Latest clue",
    winning: "The winning answers and their clues",
    answer: (answer: string) => `The answer is ${answer}.`,
    errors: { not_a_win: "Not yet! One of those does not answer a clue so far." },
  },

  prizeBoard: {
    title: "Prizes",
    open: "still to be won",
    won: "won by",
  },
};
