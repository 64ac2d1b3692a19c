import type { Clock, Color } from "../../../protocol";
import { isPerMove, periodOf, spanParts, type Unit } from "../rules/durations";

const colors = { black: "Black", white: "White" };
const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const SYMBOLS: Record<Unit, string> = { day: "d", hour: "h", minute: "min", second: "s" };

const span = (ms: number) =>
  spanParts(ms)
    .map(([n, unit]) =>
      unit === "day" || unit === "hour" ? count(n, unit) : `${n} ${SYMBOLS[unit]}`,
    )
    .map((part) => part.replace(" ", "\u00a0"))
    .join(" ");

/** For a clock's face, which has little room. */
function shortSpan(ms: number): string {
  const parts = spanParts(ms);
  const gap = parts.length > 1 ? "" : "\u00a0";
  return parts.map(([n, unit]) => `${n}${gap}${SYMBOLS[unit]}`).join("\u00a0");
}

const kinds = {
  none: "No clock",
  per_move: "Days per move",
  days_plus: "Days plus increment",
  byo_yomi: "Byo-yomi",
  fischer: "Fischer",
  canadian: "Canadian",
  absolute: "Absolute",
};

function clockInWords(clock: Clock): string {
  if (isPerMove(clock)) return `${span(periodOf(clock))} for each move`;
  const main = span(clock.main_ms);
  if (clock.kind === "absolute") return `${main} each`;
  if (clock.kind === "fischer") return `${main}, plus ${span(clock.increment_ms)} a move`;
  const overtime =
    clock.kind === "byo_yomi"
      ? `${count(clock.periods, "period")} of ${span(clock.period_ms)}`
      : `${count(clock.stones, "stone")} every ${span(clock.period_ms)}`;
  return clock.main_ms > 0 ? `${main}, then ${overtime}` : overtime;
}

export default {
  colors,
  dimensions: (size: number) => `${size}×${size}`,
  heading: (size: number) => `Go, ${size}×${size}`,
  summary: (rules: string, komi: number, handicap: number) =>
    `${rules}, komi\u00a0${komi}${handicap > 1 ? `, ${handicap}\u00a0stones` : ""}`,
  terms: "Terms of this game",
  download: "Download SGF",
  unloadable: "This part of the page did not load. Check your connection, then reload.",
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
    colorHint: "Black plays first. Random draws lots for the colours.",
    handicapColorHint: "Black gets the handicap, so the stronger player takes White.",
    where: "Play",
    apart: "By link",
    shared: "At this screen",
    sharedWhy: "Two people take turns on this device. Undo goes back as far as you like.",
    pair: "Two players",
    otherStart: "Or study a record, or play on from a position:",
    fromPosition: "From this position",
    position: (size: number, moves: number, toPlay: Color) =>
      `${size}×${size}, ${moves ? `after move ${moves}, ` : ""}${colors[toPlay]} to play.`,
    dropPosition: "Use an empty board",
    rules: "Rules",
    komi: "Komi",
    komiHint: (usual: number, handicap: boolean) =>
      `Points added to White’s score. These rules give ${usual}${handicap ? " with a handicap" : ""}.`,
    submit: "Create the game",
    analysis: "Analysis board",
    analysisChoices: { allowed: "Allowed", forbidden: "Not allowed" },
  },

  handicap: {
    title: "Handicap",
    stones: (n: number): string => ["None", "Black goes first"][n] ?? `${n} stones`,
    noneWhy: "Usually one stone for each rank between you.",
    oneWhy: "No extra stone, but White goes without the usual komi.",
    compensation: (points: number) =>
      `White gets ${points ? count(points, "point") : "no points"} for the handicap stones.`,
    placement: "Placement",
    placements: { fixed: "Fixed", free: "Free" },
    placementWhy: { fixed: "On the star points.", free: "Black places them anywhere." },
    tooMany: (most: number) =>
      `This board takes ${most || "no"} fixed stones, so Black places them.`,
    place: "Place the handicap stones",
    placing: "Black is placing the handicap",
    toPlace: (n: number) => `${count(n, "stone")} to go, then White plays.`,
  },

  clock: {
    title: "Clock",
    kinds,
    name: (clock: Clock | null) =>
      kinds[!clock ? "none" : isPerMove(clock) ? "per_move" : clock.kind],
    how: {
      none: "Take as long as you like: the game can last for weeks.",
      per_move: "For a game of weeks. Every move gets the same time, and you lose if it runs out.",
      days_plus: "For a game of weeks. Each move adds time, and what you do not use is saved up.",
      byo_yomi:
        "After the main time, move within a period to keep it. Overrun the last and you lose.",
      fischer: "Each move adds time to your clock.",
      canadian: "After the main time, play so many stones within each period.",
      absolute: "One allowance for the whole game.",
    },
    pace: "Pace",
    paces: { blitz: "Blitz", rapid: "Rapid", slow: "Slow", days: "Days" },
    main: "Main time",
    period: "Period",
    perMove: "Each move",
    perMoveLimit: "Time for each move",
    periods: "Periods",
    stones: "Stones",
    units: { seconds: "s", minutes: "min", hours: "h", days: "days" },
    field: (name: string, unit: string) => `${name} (${unit})`,
    span,
    inWords: clockInWords,
    long: (hours: number, minutes: number) =>
      hours < 24 ? `${hours}h ${minutes}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`,
    increment: (ms: number) => `+${shortSpan(ms)}`,
    periodsAhead: (n: number, ms: number) => `+${n} × ${shortSpan(ms)}`,
    periodsLeft: (n: number): string => (n === 1 ? "last period" : `${n} periods`),
    stonesAhead: (n: number, ms: number) => `+${shortSpan(ms)}/${n}`,
    stonesLeft: (n: number) => `${n} to play`,
    thisMove: "this move",
    out: "out of time",
    unconfirmed: "waiting for the server",
    low: "short of time",
    notYet: "The clocks start after the first move.",
    awaited: (name: string) => `${name}’s clock starts when they come to the board.`,
    youAwaited: "Your clock starts when you come to the board.",
    inOvertime: (left: string) => `Overtime: ${left}.`,
    warning: (ms: number) => `${span(ms)} left.`,
  },

  pause: {
    ask: "Pause",
    asking: (name: string) => `${name} asks to pause`,
    asked: "You asked to pause",
    meanwhile: "The clocks run until both agree.",
    paused: "The game is paused",
    pausedWhy: "The clocks stand still until either player continues.",
    end: "Continue",
    ended: "The pause is over.",
    dropped: "No pause: the game goes on.",
  },

  free: {
    question: (name: string) => `Expecting someone other than ${name}?`,
    button: "Free the seat",
    title: "Free the seat?",
    why: (name: string) =>
      `${name} can then only watch. The next person to use the link takes the seat.`,
    done: "The seat is free again.",
  },

  rematch: {
    offer: "Rematch",
    offered: (name: string) => `${name} offers a rematch.`,
    colors: "Colours in the rematch",
    swap: "Swap",
    keep: "Keep",
    youPlay: (color: Color, handicap: boolean) =>
      `Same terms, and you play ${colors[color]}${handicap && color === "black" ? " with the handicap" : ""}.`,
    accept: "Accept the rematch",
    go: "Go to the rematch",
    watch: "Watch the rematch",
    decline: "Decline",
    withdraw: "Withdraw the offer",
    lapsed: "That rematch is no longer on offer. You can offer a new one.",
  },

  lobby: {
    start: "Start",
    given: (moves: number): string =>
      moves ? `After move ${moves} of a record` : "A set-up position",
    offered: "The seat is kept for them, and the offer is on the page of your last game.",
    freed: "Your seat was freed for someone else. You can stay and watch.",
    kept: "The seat is kept for someone else. You can stay and watch.",
    invite: "Invite your opponent",
    waiting: "Waiting for your opponent",
    waitingWhy: "The game starts when they take the seat. You can leave this page and come back.",
    invited: (name: string) => `${name} invites you to a game of Go`,
    notBegun: (name: string) => `${name} is waiting for an opponent`,
    youPlay: "You play",
    drawn: "Chosen at random",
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
    keys: "Arrow keys move about the board. Enter plays a stone, or changes a stone or a point while counting.",
    point: (at: string, color: Color | null, dead: boolean) =>
      `${at}, ${dead ? "dead " : ""}${color ? `${color} stone` : "empty"}`,
  },

  play: {
    yourMove: "Your move",
    yourAnswer: "Your answer",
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
    passAllAlive: "Every stone left on the board will count as alive, so capture dead ones first.",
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
      `The last ${["handicap stone", "move"][moves] ?? `${moves} moves`} would go back.`,
    allow: "Allow",
    decline: "Decline",
    withdraw: "Withdraw",
    done: (moves: number) => `${moves ? count(moves, "move") : "A handicap stone"} taken back.`,
    dropped: "No undo: the game goes on.",
  },

  count: {
    title: "Counting",
    begun: (how: string) => `Counting. ${how}`,
    how: "The server proposed the dead stones. Choose a chain or a point to change it, then accept.",
    howAllAlive:
      "Every stone counts as alive. Accept to end the game, or resume to capture dead ones.",
    watching: "The players are agreeing on the score.",
    waiting: (name: string) => `You have accepted. Waiting for ${name}.`,
    theyAccepted: (name: string) => `${name} has accepted this score.`,
    marked: (dead: number, lead: string) => `${count(dead, "stone")} marked dead. ${lead}.`,
    proposing: "The server is still checking the dead stones.",
    dame: "That area touches both colours, so it is nobody’s. To close a border, resume play.",
    uncounted: (points: number) =>
      `◇ ${count(points, "point")} left out, as a false eye or in seki.`,
    regionNeutral: "Make the whole region nobody’s",
    regionCounts: "Count the whole region",
    corrected: (neutral: number, counted: number) =>
      [
        neutral && `${count(neutral, "point")} marked as nobody’s.`,
        counted && `${count(counted, "point")} marked as territory.`,
      ]
        .filter(Boolean)
        .join(" "),
    territoryChanged: (lead: string) => `The territory has changed. ${lead}.`,
    owner: (color: Color | null) => (color ? `(${colors[color]}’s territory)` : "(nobody’s)"),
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
    voidWhy: "The same position came back in a long cycle, such as a triple ko. Nobody wins.",
    ranOut: (name: string) => `${name} ran out of time.`,
    youRanOut: "You ran out of time.",
    review: "Review together",
    reviewHere: "Review the game",
    joinReview: "Join the review",
    endReview: "End the review for everyone",
    keptUntil: (date: Date) =>
      `This game stays at its link until ${date.toLocaleDateString("en-GB", { dateStyle: "long" })}.`,
    over: "Game over",
    youWon: "You won. Well played!",
    won: (name: string) => `${name} won.`,
    again: "New game",
    evaluate: "Where did I go wrong?",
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
    lookingBack: "Looking back",
    looking: (number: number, of: number) => `Move ${number} of ${of}`,
    awaited: "Waiting for you",
    back: "Back to the game",
    analyse: "Try moves privately",
  },
  share: { button: "Invite watchers", title: "Invite someone to watch" },

  errors: {
    not_your_turn: "It is not your turn.",
    off_board: "That point is off the board.",
    occupied: "There is already a stone there.",
    suicide: "Suicide: that stone would have no liberties, and captures nothing.",
    ko: "Ko: that would bring back an earlier position. Play elsewhere first.",
    bad_settings: "No game can have those terms. Check the board, komi, handicap and clock.",
  },

  computer: {
    name: "Computer",
    level: (level: number) => `Level ${level}`,
    strength: "Strength",
    levelNames: { 1: "first games", 3: "beginner", 6: "improving", 10: "full strength" },
    strengthHint: "It lets you take back any move, and only your own time is counted.",
    noEngine:
      "This server has no Go engine. Whoever runs it can install GNU Go (apt install gnugo, or brew install gnu-go) and start Parlor again, or name another engine with --go-engine.",
    tooLarge: "The computer plays on boards of up to 19×19.",
    thinking: "The computer is thinking…",
    failed: "The server’s engine failed, so the computer made a simple move. Undo to try again.",
  },
};
