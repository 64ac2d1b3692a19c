const stones = (count: number) => (count === 1 ? "1 stone" : `${count} stones`);
/** `heap` is a letter, or null where there is only one heap. */
const from = (heap: string | null) => (heap ? ` from heap ${heap}` : "");

export default {
  nim: "Nim",
  game: "Game",
  presets: { three_heaps: "Three heaps", one_heap: "One heap" },
  presetHints: {
    three_heaps: "Take as many stones as you like, from one heap at a time.",
    one_heap: "One long heap, and a limit on how many you may take in a turn.",
  },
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

  errors: { illegal_take: "You cannot take that many from that heap." },
};
