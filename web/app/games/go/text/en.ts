import type { Color } from "../../../protocol";

const colors = { black: "Black", white: "White" };
const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export default {
  colors,
  dimensions: (size: number) => `${size}×${size}`,
  heading: (size: number) => `Go, ${size}×${size}`,
  summary: (rules: string, komi: number) => `${rules} rules, komi ${komi}`,
  rules: {
    japanese: "Japanese",
    korean: "Korean",
    chinese: "Chinese",
    aga: "AGA",
    new_zealand: "New Zealand",
    tromp_taylor: "Tromp-Taylor",
  },
  rulesInBrief: {
    japanese: "Territory and prisoners count. A ko cannot be retaken at once.",
    korean: "Territory and prisoners count. A ko cannot be retaken at once.",
    chinese: "Territory and living stones count. No position may come back.",
    aga: "Territory and living stones count. No position may come back with the same player to move.",
    new_zealand: "Territory and living stones count. Suicide of two stones or more is allowed.",
    tromp_taylor: "Every stone left on the board counts, so capture dead ones before you pass.",
  },

  setup: {
    board: "Board",
    otherSize: "Other",
    lines: "Lines each way",
    linesHint: (least: number, most: number) => `Any number from ${least} to ${most}.`,
    sizeHints: {
      9: "A quick game, and the best board to learn on.",
      13: "Room for a real fight, in about half an hour.",
      19: "The full board.",
    } as Record<number, string>,
    color: "Your colour",
    random: "Random",
    colorHint: "Black plays first.",
    rules: "Rules",
    komi: "Komi",
    komiHint: (usual: number) => `White’s points for going second. These rules give ${usual}.`,
    submit: "Create the game",
  },

  lobby: {
    invite: "Invite your opponent",
    waiting: "Waiting for your opponent",
    waitingWhy: "The game starts when they take the seat. You can leave this page and come back.",
    invited: (name: string) => `${name} invites you to a game of Go`,
    notBegun: (name: string) => `${name} is waiting for an opponent`,
    youPlay: "You play",
    drawn: "Drawn at the start",
    sit: "Take the seat",
    watch: "Just watch",
    seatTaken: "Somebody else has just taken the seat, so you are watching.",
  },

  seat: {
    players: "Players",
    you: "you",
    empty: "Empty seat",
    away: "away",
    toPlay: "to play",
    accepted: "accepted",
    prisoners: (n: number) => count(n, "prisoner"),
  },

  board: {
    label: (size: number) => `Go board, ${size} by ${size}`,
    keys: "Arrow keys move about the board. Enter plays a stone, or marks one while counting.",
    point: (at: string, color: Color | null, dead: boolean) =>
      `${at}, ${dead ? "dead " : ""}${color ? `${color} stone` : "empty"}`,
  },

  play: {
    yourMove: "Your move",
    theirMove: (color: Color) => `${colors[color]} to play`,
    begun: (color: Color) => `The game has begun. You play ${colors[color]}.`,
    passed: (name: string) => `${name} passed.`,
    passToCount: (name: string) => `${name} passed. Pass too, and the counting starts.`,
    played: (color: Color, at: string, captured: number) =>
      `${colors[color]} ${at}${captured ? `, ${count(captured, "stone")} captured` : ""}.`,
    watching: "You are watching.",
    howToTouch: "Tap a point, then confirm.",
    aiming: "Drag to adjust. A second tap plays it.",
    confirm: (at: string) => `Play ${at}`,
    pass: "Pass",
    passTitle: "Pass this turn?",
    passWhy: "You place no stone. If your opponent passes too, the counting starts.",
    passEnds: "Your opponent has passed, so this starts the counting.",
    resign: "Resign",
    resignTitle: "Resign this game?",
    resignWhy: (name: string) => `${name} wins, and this cannot be taken back.`,
    keepPlaying: "Keep playing",
  },

  undo: {
    ask: "Undo",
    asking: (name: string) => `${name} asks to undo`,
    asked: "You asked to undo",
    extent: (moves: number): string =>
      moves === 1 ? "The last move would go back." : `The last ${moves} moves would go back.`,
    allow: "Allow",
    decline: "Decline",
    withdraw: "Withdraw",
    done: (moves: number) => `${count(moves, "move")} taken back.`,
    dropped: "No undo: the game goes on.",
  },

  count: {
    title: "Counting",
    how: "Choose stones to mark them dead or alive, then accept the score.",
    howAllAlive: "Under these rules every stone counts as alive. Resume play to capture dead ones.",
    watching: "The players are agreeing on the score.",
    waiting: (name: string) => `You have accepted. Waiting for ${name}.`,
    theyAccepted: (name: string) => `${name} has accepted this score.`,
    marked: (dead: number, lead: string) => `${count(dead, "stone")} marked dead. ${lead}.`,
    accept: "Accept score",
    resume: "Resume play",
    resumed: "Play has resumed.",
    score: "Score",
    parts: {
      territory: "Territory",
      stones: "Living stones",
      prisoners: "Captured or dead",
      komi: "Komi",
      compensation: "For the handicap",
      total: "Total",
    },
    leads: (color: Color, points: number) => `${colors[color]} leads by ${count(points, "point")}`,
    level: "The score is level",
  },

  result: {
    points: (color: Color, points: number) => `${colors[color]} wins by ${count(points, "point")}`,
    resignation: (color: Color) => `${colors[color]} wins by resignation`,
    time: (color: Color) => `${colors[color]} wins on time`,
    wins: (color: Color) => `${colors[color]} wins`,
    draw: "The game is a draw",
    void: "The game ends without a result",
    voidWhy: "The same position kept coming back.",
    over: "Game over",
    youWon: "You won. Well played!",
    won: (name: string) => `${name} won.`,
    again: "New game",
  },

  moves: {
    title: "Moves",
    none: "No moves yet.",
    pass: "pass",
    move: (number: number, color: Color, at: string | null) =>
      `${number} ${at ?? "pass"}, ${colors[color]}`,
    first: "To the start",
    previous: "One move back",
    next: "One move on",
    latest: "To the latest move",
    looking: (number: number, of: number) => `Move ${number} of ${of}`,
    back: "Back to the game",
  },
  share: { button: "Invite watchers", title: "Invite someone to watch" },

  errors: {
    not_your_turn: "It is not your turn.",
    off_board: "That point is off the board.",
    occupied: "There is already a stone there.",
    suicide: "Suicide: that stone would have no liberties, and captures nothing.",
    ko: "Ko: that would bring back an earlier position. Play elsewhere first.",
  },
};
