import type { Variant } from "../../../../protocol";

const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;

const games: Record<Variant, string> = {
  "75": "75-ball",
  "90": "90-ball",
  "80": "80-ball",
  "30": "30-ball",
  words: "word",
};

export default {
  title: "Paper cards",
  back: "Back to the desk",

  make: {
    title: "1. Make cards",
    count: "How many cards",
    button: "Make cards",
    what: (variant: Variant) =>
      `These will be ${games[variant]} cards, good for every round of this game. For another game, change the game at the desk first.`,
    strips: "Six tickets make a strip that has every number once.",
    bad: (most: number) => `Make from 1 to ${most} cards at a time.`,
    sets: "Cards made so far",
    set: (numbers: string, variant: Variant) => `${numbers}: ${games[variant]} cards`,
    unfit: "not for this game",
    delete: (numbers: string) => `Delete ${numbers}`,
    deleteBody:
      "Whatever was printed with these numbers can no longer play. Results and proofs stay as they are.",
    deleteYes: "Delete",
  },

  print: {
    title: "2. Print them",
    which: "Cards to print",
    whichHint: "A number always prints the same card, so a lost one can be printed again.",
    tooMany: (most: number) => `Print at most ${most} cards at a time.`,
    perPage: "Cards on a page",
    size: "Paper size",
    sizes: { a4: "A4", letter: "Letter" },
    button: (cards: number, pages: number) =>
      `Print ${count(cards, "card")} on ${count(pages, "page")}`,
    idle: "Print",
    preview: "Pages to print",
    empty: "Your cards will be shown here.",
    more: (pages: number) => `and ${count(pages, "more page")}`,
  },

  handedOut: {
    title: "3. On the night",
    label: "Numbers handed out",
    example: "such as 1-40, 45",
    save: "Save",
    none: "Note them before the round starts, so that they count as in play.",
    noted: (cards: number) => `${count(cards, "card")} handed out.`,
    unsaved: "These numbers are not saved yet.",
    notedBooks: (books: number) => `${books} handed out, for every game tonight.`,
  },

  expiry: {
    until: (day: Date) =>
      `Unused, this room and its cards are kept until ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}.`,
    key: "If this computer is going to another network, write down the host key first.",
  },

  runs: {
    to: "to",
    unreadable: (part: string) => `“${part}” is not a number. Write them like this: 1-40, 45`,
    unknown: (card: number, made: string) =>
      `No paper card has the number ${card}. You have ${made}.`,
  },

  card: {
    number: (card: number) => `Card ${card}`,
    room: (code: string) => `Room ${code}`,
    free: "FREE",
  },

  books: {
    kind: "What to print",
    books: "Books",
    singles: "Single cards",
    makeTitle: "1. Make books",
    count: "How many books",
    what: (games: number) =>
      `A book has one number, and a page for each game: ${games} in all. Finish the programme first.`,
    cards: "Cards for each game",
    make: "Make books",
    bad: (most: number) => `Make from 1 to ${count(most, "book")}.`,
    full: "This room holds all the paper cards that it can. Delete a set first.",
    sets: "Books made so far",
    set: (numbers: string, cards: number) => `Books ${numbers}, ${count(cards, "card")} a game`,
    lacking: (games: number[]) =>
      `No page for ${games.length === 1 ? "game" : "games"} ${games.join(", ")}`,
    which: "Books to print",
    whichHint: "A number always prints the same book, so it can be printed again next week.",
    tooMany: (most: number) => `Print at most ${count(most, "book")} at a time.`,
    perSheet: "Books on a sheet",
    cut: (games: number) =>
      `Print on one side. Take ${count(games, "sheet")} at a time and cut through them: each pile is a book, in order.`,
    print: (books: number, sheets: number) =>
      `Print ${count(books, "book")} on ${count(sheets, "sheet")}`,
    empty: "Your books will be shown here.",
  },

  date: {
    label: "Date of the event",
    hint: "Clear it to print none.",
    words: (day: Date) =>
      day.toLocaleDateString(navigator.language.startsWith("en") ? navigator.language : "en-GB", {
        dateStyle: "long",
      }),
  },

  callList: {
    title: "Call list",
    hint: "Tick each one off as it is called, or cut the list into slips for a hat.",
    print: "Print the call list",
  },
};
