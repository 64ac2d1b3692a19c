const stones = (count: number) => (count === 1 ? "1 stone" : `${count} stones`);
/** `heap` is a letter, or null where there is only one heap. */
const from = (heap: string | null) => (heap ? ` from heap ${heap}` : "");

export default {
  nim: "Nim",
  game: "Game",
  games: {
    three_heaps: "Three heaps",
    one_heap: "One heap",
    marienbad: "1-3-5-7",
    twenty_one: "21",
    own: "Your own",
  },
  gameHints: {
    three_heaps: "New heaps each game. Take as many stones as you like, from one heap at a time.",
    one_heap: "One long heap, and a limit on how many you may take in a turn.",
    marienbad: "The famous four heaps. Think twice about who should start.",
    twenty_one: "21 stones, and up to 3 a turn. Think twice about who should start.",
  },
  own: {
    heaps: "Heaps",
    heapsHint: "Up to 7 heaps, of 1 to 99 stones each.",
    badHeap: "A heap holds 1 to 99 stones.",
    add: "Add a heap",
    remove: "Remove a heap",
    limit: "Most stones in a turn",
    noLimit: "No limit",
    badLimit: "Give 1 to 99, or leave it empty for no limit.",
  },
  lastStone: "The last stone",
  lastStones: { loses: "Loses", wins: "Wins" },
  first: "Who starts",
  allowHints: "Allow hints",
  noHints: "No hints",
  level: "The computer",
  levels: { easy: "Easy", classic: "Classic", perfect: "Perfect" },
  levelHints: {
    easy: "It plays at random, unless it can win on the spot.",
    classic: "It knows the trick. With three heaps it slips now and then.",
    perfect: "It never makes a mistake.",
  },
  start: "Start the game",
  anonymous: "Player",

  you: "You",
  computer: "Computer",
  heap: (heap: string | null) => (heap ? `Heap ${heap}` : "The heap"),
  holding: (heap: string, count: number) => `${heap}: ${stones(count)}`,
  take: (count: number, heap: string | null) => `Take ${stones(count)}${from(heap)}`,
  tooMany: (limit: number) => `You may take at most ${stones(limit)} in a turn.`,

  yourTurn: "Your turn",
  turnOf: (name: string) => `${name} to play`,
  sending: "Taking…",
  thinking: "The computer is thinking…",
  taking: (count: number) => `The computer takes ${count}`,
  youWin: "You win!",
  wins: (name: string) => `${name} wins`,
  computerWins: "The computer wins",
  youTook: (count: number, heap: string | null) => `You took ${stones(count)}${from(heap)}.`,
  took: (name: string, count: number, heap: string | null) =>
    `${name} took ${stones(count)}${from(heap)}.`,
  theComputer: "The computer",
  youTookLast: "You took the last stone.",
  tookLast: (name: string) => `${name} took the last stone.`,
  youGaveUp: "You gave up.",
  gaveUp: (name: string) => `${name} gave up.`,
  point: "Pick a stone to take it and all after it.",
  pointNearEnd: (limit: number) =>
    limit > 1 ? `Choose one of the last ${limit} stones.` : "Choose a stone at the end.",
  pointCrowded: "Pick a spot in a heap, then set the number.",
  minus: "One stone fewer",
  plus: "One stone more",
  limit: (limit: number) => `Up to ${limit} a turn`,
  watching: (name: string) => `You are watching ${name} play.`,
  playYourself: "Play a game of your own",

  again: "Play again",
  otherGame: "Change game",
  leave: "Leave",
  giveUp: "Give up",
  giveUpTitle: "Give up this game?",
  giveUpBody: "The computer wins it, and you can start another.",
  keepPlaying: "Keep playing",
  invite: "Invite watchers",

  rules: {
    title: "How to play",
    turns: "You and the computer take turns.",
    any: (heaps: number): string =>
      heaps > 1
        ? "Take as many stones as you like, all from one heap."
        : "Take as many as you like.",
    limited: (limit: number, heaps: number) =>
      `Take ${limit > 1 ? "1 to " : ""}${stones(limit)} each turn${heaps > 1 ? ", all from one heap" : ""}.`,
    loses: "Whoever takes the last stone loses.",
    wins: "Whoever takes the last stone wins.",
    keys: "By keyboard: the arrow keys choose, and Enter takes.",
  },
  moves: "Moves",
  move: (count: number, heap: string | null) => `${stones(count)}${from(heap)}`,

  music: "Quiet music",
  aloud: "Computer speaks aloud",

  coach: {
    title: "Coach",
    warning: "Either kind of help marks this game as hinted, so a win adds nothing to your streak.",
    hinted: "Hinted",
    hint: "Hint",
    showWhy: "Show why",
    hideWhy: "Hide why",
    winning: (count: number, heap: string | null) =>
      `Take ${stones(count)}${from(heap)}. That wins, if you keep it up.`,
    stalling: (count: number, heap: string | null) =>
      `No move wins against best play. Take ${stones(count)}${from(heap)}, and hope for a slip.`,
    gaveAway: (move: number, count: number, heap: string | null) =>
      `You were winning until move ${move}. Taking ${stones(count)}${from(heap)} would have kept it.`,
    neverWinnable: "You gave nothing away: you never had a winning move. Try changing who starts.",
    gaveUpWinning: "You still had a winning move when you gave up.",
    afterWin: "Well played. Step back through the game to see why it worked.",
  },
  why: {
    heap: "Heap",
    rest: "Left over",
    count: "Count",
    odd: "odd",
    even: "even",
    split: "Split each heap into ones, twos, fours and so on, largest first.",
    splitRests: "Split what is left over into ones, twos, fours and so on.",
    groups: (size: number) =>
      `Set aside groups of ${size}: whatever one side takes, the other can make it up to ${size}.`,
    leaveGroups: (lastLoses: boolean): string =>
      lastLoses
        ? "Leave whole groups and 1 over. That one is the last stone, and your opponent gets it."
        : "Leave whole groups and nothing over, and the last stone is yours.",
    leaveLone: (lastLoses: boolean): string =>
      lastLoses ? "Take all but one stone, and your opponent must take that." : "Take them all.",
    balanced: "Every column is even. Any move from here makes one odd.",
    unbalanced: "Not every column is even. A winning move makes them all even.",
    nearEnding:
      "Only one row is above 1, so the rule turns round: leave nothing but ones, and an odd number of them.",
    ending: (ones: number) =>
      `No row is above 1, and the ones number ${ones}. Turn by turn they run out, so whoever faces an odd number gets the last stone.`,
    endingLater: "As the last stone loses, the very end differs: leave an odd number of ones.",
    moverWins: "Whoever moves now can force a win.",
    moverLoses: "Whoever moves now loses against best play.",
    triedWins: "This move wins.",
    triedLoses: "After this move, the computer can force a win.",
  },
  review: {
    back: "Previous move",
    forward: "Next move",
    start: "Look back",
    lesson: "Show my mistake",
    move: (move: number, moves: number) => `Move ${move} of ${moves}`,
    gaveAway: (move: number) => `Move ${move} gave it away`,
    instead: (count: number, heap: string | null) =>
      `Taking ${count}${from(heap)} (lit) would have won.`,
  },
  record: {
    title: "You at this game",
    streak: "Streak",
    best_streak: "Best",
    wins: "Won",
    losses: "Lost",
    hinted: "A hinted win neither adds to a streak nor ends it.",
  },
  classLink: {
    title: "Link for a class",
    scan: "Scan to start your own game",
    qr: "QR code of the class link",
    link: "Class link",
    against: (level: string, youStart: boolean) =>
      `Level: ${level}. ${youStart ? "You start" : "The computer starts"}.`,
    retry: "Try again",
    broken: "This class link does not work",
    askAgain: "It may have been cut short or mistyped. Ask for it again, or scan the QR code.",
    faults: {
      heaps: "It must give 1 to 7 heaps of 1 to 99 stones.",
      max_take: "Its limit for a turn must be 1 to 99.",
      level: "Its level must be easy, classic or perfect.",
      last_stone: "It does not say whether the last stone wins or loses.",
      first: "It does not say who starts.",
      hints: "It does not say whether hints are on or off.",
    },
  },
  says: {
    hello: {
      easy: "Ooh, shiny! I just pick the ones I like.",
      classic: "Do sit down. I know a trick, most days.",
      perfect: "Welcome. I have counted everything twice.",
    },
    moved: [
      "These will do nicely.",
      "Over to you.",
      "I had my eye on those.",
      "No hurry. I don’t blink.",
    ],
    single: ["Just the one, thank you.", "One for my collection.", "A small bite."],
    handful: ["I hope you weren’t saving those.", "If only I had pockets."],
    cleared: ["I do like a tidy table.", "One heap fewer to dust."],
    confident: ["I rather like how this adds up.", "All in order, from where I sit."],
    worried: ["Hmm. Please don’t count too carefully.", "Is it warm in here, or is that my fan?"],
    won: ["Mine, this time. Another?", "Good game! There is a trick, you know."],
    beaten: ["Beaten fair and square. Well played!", "I demand a recount. No? Well done."],
    spared: ["Very well. Shall I set them up again?"],
  },

  errors: { illegal_take: "You cannot take that many from that heap." },
};
