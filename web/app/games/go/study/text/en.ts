const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export default {
  steps: {
    label: "Move",
    first: "To the start",
    previous: "One move back",
    next: "One move on",
    last: "To the end",
    start: (of: number) => `Before the first of ${count(of, "move")}`,
    none: "No moves",
    at: (number: number, of: number) => `Move ${number} of ${of}`,
    move: (color: string, at: string | null) => `${color} ${at ?? "passes"}`,
    keys: "← and → step, ten at a time with Shift.",
  },

  board: {
    keys: "Arrow keys move about the board, and Enter chooses a point. Escape leaves the points.",
  },

  open: {
    title: "Open a record",
    drop: "Drop an SGF, GIB, NGF or UGF file here",
    choose: "Choose a file",
    file: "Record file",
    paste: "Or paste its text",
    read: "Read the text",
    reading: "Reading the record…",
    failed: (name: string | null) => `${name ?? "That text"} could not be read.`,
    refusals: {
      not_sgf: "It is not an SGF, GIB, NGF or UGF record.",
      bad_syntax: "Its SGF is damaged.",
      bad_value: "It holds a value that makes no sense.",
      bad_move: "It holds a move that cannot be played.",
      unsupported: "Records of this kind are not supported.",
      no_such_game: "The file has no such game.",
      too_large: "It is larger than this server reads.",
      interrupted: "It did not arrive whole. Try again.",
      rate_limited: "Too much has been sent from your network. Wait a little, then try again.",
      busy: "The server is busy. Try again in a moment.",
    },
    unreachable: "The server could not be reached. Try again in a moment.",
    notAFile: "This device would not open it.",
    another: "Open another",
  },

  collection: {
    holds: (games: number) => `This file holds ${count(games, "game")}. Choose one.`,
    search: "Find a player or a date",
    nothing: "No game matches.",
    more: (games: number) => `Show more (${games} left)`,
    moves: (moves: number) => count(moves, "move"),
    failed: (number: number) => `Game ${number} could not be read.`,
    back: "Other games",
  },

  record: {
    comment: "Comment",
    noComment: "No comment on this move.",
    handicap: (stones: number) => `handicap\u00a0${stones}`,
    komi: (komi: number) => `komi\u00a0${komi}`,
    rules: (rules: string) => `${rules} rules`,
    captured: (stones: number) => count(stones, "prisoner"),
    toPlay: (color: string) => `${color} to play`,
    playOn: "Play on from here",
    withoutLiberties: (at: string) =>
      `The chain at ${at} has no liberties, so a game cannot start from this position.`,
    study: "Study this record",
    studier: "Host",
    tooLarge: "This record is too large to study on this server.",
    noRules: "no rules given",
    noKomi: "no komi given",
  },

  notes: {
    label: "What was assumed",
    cutShort: "The file may be cut short, so moves may be missing.",
    nearestRules: (rules: string, written: string) =>
      `${rules} rules are assumed, as the nearest to the file’s “${written}”.`,
    unknownRules: (written: string) =>
      `The file’s rules, “${written}”, are not known. Choose the rules before you play on.`,
    rulesFromKomi: (rules: string) =>
      `The file names no rules. ${rules} rules are assumed from its komi.`,
    assumedKomi: (komi: number, written: string) =>
      `Komi\u00a0${komi} is assumed, where the file has “${written}”.`,
    handicapFromMoves: (stones: number) =>
      `A handicap of ${stones} is assumed, since Black plays the first ${stones} stones.`,
    handicapPlaced: (points: string[]) =>
      `The file does not place its handicap stones. They are assumed to be on ${points.join(", ")}.`,
    other: "Something else about this file was assumed.",
  },

  editor: {
    title: "Set up a position",
    size: "Board size",
    tool: "Place",
    erase: "Erase",
    toolHint: "Choose a stone again to take it off.",
    turn: "First to play",
    undo: "Undo",
    clear: "Clear the board",
    withoutLiberties: (at: string, chains: number) =>
      chains === 1
        ? `The chain at ${at} has no liberties. Take it off, or give it one.`
        : `${chains} chains have no liberties, one of them at ${at}. Take them off, or give them one.`,
    stones: (black: number, white: number) => `${black} black and ${white} white on the board.`,
    use: "Play from this position",
  },
};
