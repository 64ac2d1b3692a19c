const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;

export default {
  projector: "Projector",
  removed: "(removed)",
  attendance: { here: "Here", background: "Not looking", away: "Away" },
  pairings: {
    computer: "Everyone against the computer",
    random: "Pairs at random",
    swiss: "Swiss pairs",
    hand: "Pairs by hand",
  },
  pairingHints: {
    computer: "Whoever joins later gets the same game.",
    random: "Of an odd number, one sits out and gets a point.",
    swiss:
      "People with similar points meet, and never twice. Of an odd number, one sits out and gets a point.",
    hand: "",
  },
  start: {
    first: "Start a round",
    next: "Next round",
    title: (round: number) => `Round ${round}`,
    game: "What to play",
    pairing: "Who plays whom",
    submit: "Start",
    attendees: (chosen: number, all: number) => `${chosen} of ${all} will play`,
    marked: (name: string, state: string) => `${name} (${state.toLowerCase()})`,
    pairs: "Pairs",
    pairsHint:
      "Press two names for each pair. The first starts, or has Black. Press a name again to undo its pair.",
    bye: "sits out, with a point",
    tooFew: "Choose at least two people.",
    unfinished: (games: number) =>
      `${count(games, "game")} unfinished. Each goes on, and counts once it ends or you set its result.`,
    errors: {
      wrong_phase:
        "These people have met too often to be paired without a repeat. Pair them at random or by hand.",
      log_full: "A group keeps at most 100 rounds. Download the results, and clear them.",
    },
  },
  end: {
    title: (round: number) => `End round ${round}?`,
    unfinished: (games: number) =>
      `${count(games, "game")} unfinished. Those players stay at their boards, and the results still count.`,
    body: "Everyone’s page goes back to the group.",
    yes: "End the round",
  },
  round: {
    over: "Over",
    finished: (done: number, all: number) => `${done} of ${all} finished`,
    stuck: (people: number) => `${people} stuck`,
    away: (people: number) => `${people} away`,
    filter: "Only stuck or away",
    unpaired: "Without a game:",
    bye: (name: string) => `${name} (bye)`,
    pairThem: "Pair these two",
  },
  board: {
    notStarted: "Not started",
    toMove: "to move",
    watch: "Watch this game",
    challenge: (step: number) => `Challenge ${step}`,
    tally: (attempts: number, wins: number, hints: number) =>
      `Won ${wins}/${attempts}${hints ? ` · ${count(hints, "hint")}` : ""}`,
    lost: (games: number) => `Stuck: ${games} losses`,
    idle: (minutes: number) => `Stuck: ${minutes} min idle`,
    named: (state: string, names: string[]) => `${state}: ${names.join(", ")}`,
  },
  result: {
    label: "Result",
    hint: "For a game that cannot be finished, or was played on a real board.",
    asPlayed: "As played",
    won: (name: string) => `${name} won`,
    computerWon: "The computer won",
    draw: "A draw",
    void: "No point for either",
  },
  people: {
    title: "People",
    here: (here: number, all: number) => `${here} of ${all} here`,
    empty: "Nobody has joined yet. Show the code on the projector, or send the link.",
    name: "Name",
    columns: {
      rank: "Place",
      points: "Points",
      passed: "Passed",
      attempts: "Attempts",
      wins: "Wins",
      hints: "Hints",
    },
  },
  person: {
    rename: "Rename",
    sameAs: "The same person as",
    sameAsHint:
      "For someone who has come back on another device. They get that name back. This cannot be undone.",
    nobody: "Nobody else",
    merge: "Join their results",
    removeWhy:
      "They leave the standings, lose any game for two that they have not finished, and cannot come back in that browser.",
  },
  returners: {
    title: "Back on another device?",
    why: (names: string[]) => `Joined under the name of someone who is away: ${names.join(", ")}.`,
    unclear:
      "Some people share a name, so you must say who is who. Their phones show their numbers.",
    who: (name: string) => `Who is ${name}?`,
    yes: "Same people: join their results",
    no: "No, they are new",
  },
  results: {
    title: "Results",
    show: "Show the games of",
    download: "Download as CSV",
    clear: {
      yes: "Clear the results",
      title: "Clear all results?",
      body: "Every round and all points are forgotten. The people and the code stay. Download the results first if you want them.",
    },
    cancel: (round: number) => ({
      yes: `Take back round ${round}`,
      title: `Take back round ${round}?`,
      body: "Its pairs, its results and its bye are forgotten, as if it had never started.",
    }),
  },
  options: {
    title: "Options",
    lock: "Lock the group",
    lockHint: "While it is locked, nobody new can join.",
    takePart: "I play too",
    stopPlaying: {
      yes: "Stop playing",
      title: "Stop playing?",
      body: "Your results leave the standings. To sit out one round, leave yourself out when you start it.",
    },
    changeKey: {
      yes: "Change the key",
      title: "Change the host key?",
      body: "The old key and the old private link stop working.",
    },
    remove: {
      yes: "Delete the group",
      title: "Delete this group?",
      body: "Its people, its results and its code are gone for good. Each game stays at its own link.",
    },
  },
};
