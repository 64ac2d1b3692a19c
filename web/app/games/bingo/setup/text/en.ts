const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export default {
  open: "Open the room",
  game: "What do you want to play?",
  games: {
    "75": { name: "75-ball", hint: "The American game: five by five." },
    "90": { name: "90-ball", hint: "The British game: tickets of three rows and fifteen numbers." },
    "80": { name: "80-ball", hint: "Four by four, and a little quicker." },
    "30": { name: "30-ball", hint: "Speed bingo: three by three, and the first full card wins." },
    words: { name: "Words", hint: "Your own words, phrases or emoji in place of numbers." },
    tambola: {
      name: "Tambola (Housie)",
      hint: "Early five, lines, corners and full house, all open at once.",
    },
    clues: {
      name: "Clues",
      hint: "For a class: you call a definition, a translation or a sum, and the cards have the answers.",
    },
    pictures: { name: "Pictures", hint: "Your own photos, for people who do not read numbers." },
    meeting: {
      name: "No caller",
      hint: "Guests mark things as they happen, in a meeting or a film.",
    },
  },
  cards: "Cards for each guest",
  tickets: "Tickets for each guest",
  strip: "Six make a full strip, which holds every number once.",
  calling: "Calling",
  ways: {
    hand: { name: "By hand", hint: "You press a button, or the space bar, for each ball." },
    timer: {
      name: "On a timer",
      hint: "The balls come by themselves, and you can pause at any time.",
    },
    cage: {
      name: "My own set",
      hint: "You draw real balls from your own bingo set, or slips from a hat, and enter each one.",
    },
  },
  pace: "Seconds between balls",
  unsaved: "Your earlier changes are not saved yet.",
  discard: "Discard them",

  printed: {
    title: (numbers: string) => `Printed cards ${numbers} would stop playing`,
    undo: "They play again if you change back.",
    yes: "Save anyway",
    unfit: (numbers: string) => `Printed cards ${numbers} cannot play with these settings.`,
    match: (numbers: string) => `Use the settings of cards ${numbers}`,
    quoted: (word: string) => `“${word}”`,
    more: (words: number) => `${words} more`,
    why: {
      variant: (game: string) => `They were made for another game: ${game}.`,
      rows: (rows: number) => `They have ${rows} × ${rows} squares.`,
      free: "They have a free centre.",
      notFree: "They have no free centre.",
      words: (added: string[], dropped: string[]) =>
        [
          "They need the list that they were made from.",
          added.length > 0 && `This one adds ${list(added)}.`,
          dropped.length > 0 && `This one lacks ${list(dropped)}.`,
        ]
          .filter(Boolean)
          .join(" "),
    },
  },

  prizes: {
    pattern: "Pattern to win",
    title: "Prizes",
    hint: "They are won in this order, on the same cards.",
    more: "More patterns",
    add: "Add another prize",
    label: "What is won (optional)",
    example: "A box of chocolates",
    labelOf: (place: number) => `What is won as prize ${place}`,
    change: (place: number, pattern: string) => `${place}. ${pattern}: change the pattern`,
    earlier: (place: number) => `Play prize ${place} earlier`,
    later: (place: number) => `Play prize ${place} later`,
    remove: (place: number) => `Remove prize ${place}`,
    moved: (pattern: string, place: number) => `${pattern} is now prize ${place}.`,
    anyOrder: "They are all open at once.",
  },

  gallery: {
    title: "Choose a pattern",
    source: "Kind of pattern",
    named: "Well known",
    draw: "Draw your own",
  },

  editor: {
    canvas: "Squares to cover",
    cell: (row: number, column: number, free: boolean) =>
      `Row ${row}, column ${column}${free ? ", free" : ""}`,
    rotate: { label: "Rotate", hint: "It also wins on its side or upside down." },
    mirror: { label: "Mirror", hint: "It also wins flipped from left to right." },
    anywhere: { label: "Anywhere", hint: "It wins wherever it fits on the card." },
    ways: (ways: number) => `${count(ways, "way")} to win`,
    empty: (onlyFree: boolean): string =>
      onlyFree ? "The free square is not enough. Add another." : "Tap the squares to be covered.",
    clear: "Clear",
    done: "Use this pattern",
  },

  rules: {
    title: "House rules",
    tie: "When several have bingo on one ball",
    tieOption: (seconds: number) =>
      seconds ? `All who claim within ${count(seconds, "second")} share` : "The first claim wins",
    winners: "Winners of each prize",
    winnersOption: (winners: number) =>
      winners === 1 ? "Stop at the first win" : `Play on until ${winners} have won`,
    wait: "After a false claim",
    waitOption: (seconds: number) =>
      seconds ? `Wait ${count(seconds, "second")} to claim again` : "No penalty",
    auto_mark: {
      label: "Mark cards automatically",
      hint: "Guests still press Bingo! themselves.",
    },
    late_cards_win: {
      label: "Latecomers can win",
      hint: "Otherwise a card dealt after the first ball counts from the next round.",
    },
    needs_latest_ball: {
      label: "A win must include the latest ball",
      hint: "Whoever lets the next ball come has missed that bingo.",
    },
    free_center: { label: "Free centre", hint: "The middle square starts out covered." },
    skip: "Skip columns that no prize needs",
    skipHint: (columns: string[]) =>
      columns.length > 0
        ? `With these prizes, that leaves out ${list(columns)}.`
        : "These prizes need every column.",
    brief: {
      usual: "First claim wins, guests mark their own cards",
      tie: "Ties share",
      winners: (winners: number) => `${winners} winners`,
      wait: "False claims wait",
      auto: "Automatic marks",
      late: "Latecomers can win",
      latest: "Latest ball only",
      noCenter: "No free centre",
      skip: "Unneeded columns skipped",
    },
    wild: "Wild numbers",
    wildHint:
      "They count as called without being drawn. They suit a long game, such as a blackout.",
    wilds: {
      none: "None",
      last_digit: "Same last digit as the first ball",
      odd_or_even: "Odd or even, as the first ball is",
      odd: "Odd numbers",
      even: "Even numbers",
    },
    anyOrder: "All prizes are open at once",
  },

  words: {
    size: "Card size",
    label: "Your list",
    placeholder: "Type or paste: one per line, with commas, or a column from a spreadsheet",
    open: "Open a file",
    short: (words: number, needed: number) =>
      words === 0
        ? `These cards need at least ${needed} words.`
        : `${count(words, "word")}. Add ${needed - words} more for these cards.`,
    over: (words: number, over: number) => `${words} words. That is ${over} too many.`,
    enough: (words: number) => count(words, "word"),
    split: "How to read the list",
    lines: "One per line",
    cells: "Several per line",
    columns: "Columns to use",
    allColumns: "All of them",
    column: (place: number, top: string) => `Column ${place}: ${top}…`,
    understood: "Words understood",
    remove: (word: string) => `Remove ${word}`,
    restore: (words: number) => `Put back ${count(words, "word")}`,
    repeats: (repeats: number) => `${count(repeats, "repeat")} dropped.`,
    tooLong: (entries: number, starts: string[]) =>
      `${entries} left out for being over 60 characters: ${starts.map((start) => `“${start}…”`).join(", ")}`,
    pairsLabel: "Your words and their clues",
    pairsPlaceholder:
      "One pair per line, or two columns from a spreadsheet:\nParis, The capital of France",
    useClues: "Use the second column as clues",
    swap: "Swap words and clues",
    wordColumn: "Column of the words",
    clueColumn: "Column of the clues",
    noClue: "No clue",
    needsClue: (word: string) => `“${word}” has no clue. Add one after it, or remove the word.`,
    longClue: (word: string, most: number) =>
      `The clue for “${word}” is over ${most} characters. Shorten it.`,
    withoutWord: (clues: number, starts: string[]) =>
      `${clues} left out for having no word: ${starts.map((start) => `“${start}…”`).join(", ")}`,
    leaveHeadings: "Leave out titles and headings",
    numbering: "Numbers at the start",
    keepNumbers: "Keep them",
    stripNumbers: "Take them off",
    otherReading: (choice: string, words: number, sample: string[]) =>
      `${choice} would give ${count(words, "word")}: ` +
      `${sample.map((word) => `“${word}”`).join(", ")}…`,
    changes: {
      lines: "One per line",
      cells: "Several per line",
      keep_numbers: "Keeping them",
      strip_numbers: "Taking them off",
      all_columns: "All columns",
      first_column: "Column 1 alone",
    },
    sheet: "Sheet",
    unformatted: "Dates and fractions lose their format. To keep it, copy and paste the cells.",
    badJson: (line: number) => `This looks like JSON, but has a mistake near line ${line}.`,
    faults: {
      spreadsheet: "This workbook is damaged or locked. Copy its cells and paste them here.",
      document: "This is an office document. Copy its words and paste them here, or save as .txt.",
      pdf: "This is a PDF. Copy its words and paste them here.",
      picture: "This is a picture. Type or paste the words here.",
      archive: "This is a compressed archive. Unpack it, and open the list inside.",
      binary: "This is not text that Parlor can read. Paste the words, or save them as UTF-8.",
      empty: "This file is empty.",
      rate_limited: "Too much has been sent from your network. Wait a little, then try again.",
      too_large: "This is too large for a word list. Copy only the words that you need.",
      unreachable: "The list could not be sent to Parlor. Check the connection and try again.",
    },
  },

  prizeOptions: {
    open: "Options",
    title: (place: number) => `Options for prize ${place}`,
    either: "Any of these patterns wins it",
    add: "Or another pattern",
    jackpot: "Jackpot",
    jackpotHint:
      "It is paid on top of the prize, if that is won within so many calls. Wild numbers are not calls.",
    calls: "Within this many calls",
    label: "The jackpot is (optional)",
    done: "Done",
  },

  preview: "A preview of the card",
  voice: { label: "The voice reads the calls in", same: "The page’s language" },

  lists: {
    label: "Start from",
    fresh: "A new list",
    own: (place: number, first: string[], words: number) =>
      `Yours ${place}: ${first.join(", ")}… (${words})`,
    forget: "Forget this list",
    replaceTitle: "Replace what you have entered?",
    replace: "Replace",
  },

  pictures: {
    label: "Pictures",
    add: "Add pictures",
    hint: "Drop photos here. Each takes its file’s name as a caption, which you can change.",
    tally: (pictures: number, needed: number) =>
      needed > 0 ? `${count(pictures, "picture")}: add ${needed} more` : count(pictures, "picture"),
    caption: (place: number) => `Caption of picture ${place}`,
    clash: "Each picture needs a caption of its own.",
    unreadable: (file: string) =>
      `${file} is not a picture that this browser can show, or is over 30 MB.`,
    repeated: (file: string) => `${file} is already here.`,
    tooMany: (most: number) => `A game can have ${most} pictures. The rest were left out.`,
  },
};
