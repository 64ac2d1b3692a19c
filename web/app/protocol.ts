// Generated from the parlor-protocol crate. To update: cargo run -p parlor-protocol --example typescript

/**
 * What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
 */
export type Action = RoomAction | BingoAction | GoAction | NimAction;

/**
 * It has the `kind` of its question.
 */
export type Answer = RoomAnswer;

export type BingoAction = { "kind": "start" } | { "kind": "call" } | { "kind": "pause", paused: boolean, } | { "kind": "next_round" } | { "kind": "mark", card: number, ball: number, marked: boolean, } | { "kind": "claim", card: number, } | { "kind": "new_card", card: number, };

export type BingoEvent = { "kind": "called", ball: number, number: number, } | { "kind": "won" } & Winner;

export type BingoPhase = "waiting" | "calling" | "finished";

export type BingoSettings = { variant?: Variant, 
/**
 * Cards for each guest, 1 to 6.
 */
cards?: number, 
/**
 * They are won in order.
 */
prizes?: Array<Prize>, 
/**
 * The server calls at this pace, 100 or more. With null the host calls each ball.
 */
interval_ms?: number | null, 
/**
 * Good claims this soon after the first share its prize.
 */
tie_ms?: number, 
/**
 * Whether cards dealt after the first ball can win in that round.
 */
late_cards_win?: boolean, };

export type BingoView = { host: Person, variant: Variant, cards: number, prizes: Array<Prize>, 
/**
 * For each prize, the masks that win it.
 */
masks: Array<Array<number>>, interval_ms: number | null, tie_ms: number, late_cards_win: boolean, phase: BingoPhase, 
/**
 * Counted from 1.
 */
round: number, 
/**
 * The prize being played for, counted from 0. In a finished round it is the last one played for.
 */
prize: number, 
/**
 * The host has paused the timed caller.
 */
paused: boolean, 
/**
 * The prize is won, and until this moment others may share it.
 */
tie_until: number | null, calls: Array<number>, winners: Array<Winner>, };

export type BingoYou = { cards: Array<HeldCard>, };

/**
 * A square board. It is written as rows from the top: `X` for black, `O` for white and `.` for empty.
 */
export type Board = string[];

/**
 * One value for each colour.
 */
export type ByColor<T> = { black: T, white: T, };

/**
 * A grid of cells, written as rows from the top. The free cell is 0 and a blank cell null.
 */
export type Card = (number | null)[][];

export type ChatLine = { player: PlayerId, name: string, text: string, at: number, };

export type Color = "black" | "white";

export type ColorChoice = "black" | "white" | "random";

/**
 * A stable code for each reason.
 */
export type ErrorCode = "bad_request" | "bad_settings" | "bad_token" | "unsupported_protocol" | "no_such_room" | "not_in_room" | "room_full" | "not_allowed" | "wrong_phase" | "stale" | "id_reused" | "rate_limited" | "unavailable" | "not_yours" | "late_card" | "not_a_win" | "too_late" | "already_won" | "no_balls_left" | "not_your_turn" | "off_board" | "occupied" | "suicide" | "ko" | "illegal_take";

/**
 * A public change.
 */
export type Event = RoomEvent | BingoEvent | GoEvent | NimEvent;

/**
 * A `number` is the length of `moves` plus one.
 */
export type GoAction = { "kind": "play", at: Point, number: number, } | { "kind": "pass", number: number, } | { "kind": "resign" } | { "kind": "request_undo" } | { "kind": "accept_undo" } | { "kind": "cancel_undo" } | { "kind": "mark_dead", at: Point, dead: boolean, } | { "kind": "accept_score", dead: Array<Point>, } | { "kind": "resume" };

export type GoEvent = { "kind": "played", color: Color, at: Point | null, number: number, captured: Array<Point>, };

export type GoPhase = "waiting" | "playing" | "scoring" | "finished";

export type GoSettings = { 
/**
 * 2 to 25.
 */
size?: number, rules?: Rules, 
/**
 * Whole or half points. With null it follows the rules.
 */
komi?: number | null, 
/**
 * Only 0 is played.
 */
handicap?: number, 
/**
 * Only null, for no clock, is played.
 */
clock?: null, 
/**
 * The creator's colour.
 */
color?: ColorChoice, };

export type GoView = { size: number, rules: Rules, komi: number, 
/**
 * How the creator's colour was chosen.
 */
color: ColorChoice, creator: Person, 
/**
 * Who holds each seat.
 */
players: ByColor<Person | null>, phase: GoPhase, board: Board, moves: Array<Move>, to_play: Color, 
/**
 * The stones taken by each colour.
 */
captures: ByColor<number>, 
/**
 * Who is asking to undo.
 */
undo_request: Color | null, dead: Array<Point>, 
/**
 * Who has accepted `dead` as it stands.
 */
accepted: ByColor<boolean>, 
/**
 * The count with `dead` taken off, while scoring and after a counted game.
 */
score: Score | null, result: Outcome | null, };

export type GoYou = { color: Color | null, };

export type HeldCard = { serial: number, rows: Card, marks: Array<number>, 
/**
 * It was dealt after the first ball, and can win from the next round on.
 */
late: boolean, };

/**
 * Which room to enter, and as whom.
 */
export type Join = { room: RoomCode, 
/**
 * Needed by a newcomer who comes to take part. A member keeps the name that they first gave.
 */
name?: string, 
/**
 * Only look, whoever the token belongs to.
 */
watch?: boolean, 
/**
 * Resume if already a member, and otherwise only look.
 */
resume?: boolean, };

/**
 * The answer to `create` and `join`.
 */
export type Joined = { id: string, room: RoomCode, seq: number, 
/**
 * The whole public state as of event `seq`.
 */
view: View, you: You, };

/**
 * What becomes of whoever takes the last stone.
 */
export type LastStone = "loses" | "wins";

/**
 * How well the computer plays.
 */
export type Level = "easy" | "classic" | "perfect";

/**
 * What the server sends.
 */
export type Message = { "type": "welcome", protocol: number, player: PlayerId, token: Token, now: number, } | { "type": "joined" } & Joined | { "type": "ok", id: string, seq: number, } | { "type": "answer", id: string, answer: Answer, } | { "type": "error", 
/**
 * Null where none could be read.
 */
id: string | null, code: ErrorCode, 
/**
 * A sentence for a person, in English.
 */
message: string, 
/**
 * With `rate_limited`: how long to wait.
 */
retry_after_ms?: number, 
/**
 * With `not_a_win`: the balls that the card still needs for the nearest way to win.
 */
missing?: Array<number>, } | { "type": "event", seq: number, event: Event, } | { "type": "you", you: You, } | { "type": "presence" } & Presence | { "type": "pong", now: number, };

/**
 * A stone played or, with no point, a pass.
 */
export type Move = { color: Color, at: Point | null, };

export type NimAction = { "kind": "take", heap: number, count: number, number: number, } | { "kind": "resign" } | { "kind": "rematch" };

export type NimEvent = { "kind": "took", by: Side, heap: number, count: number, heaps: Array<number>, };

export type NimMove = { by: Side, heap: number, count: number, };

export type NimPhase = "playing" | "finished";

export type NimSettings = { preset?: Preset, 
/**
 * 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
 */
heaps?: Array<number> | null, 
/**
 * The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but this.
 */
max_take?: number | null, level?: Level, first?: Side, last_stone?: LastStone, };

export type NimView = { player: Person, 
/**
 * Null where the heaps were given.
 */
preset: Preset | null, level: Level, first: Side, last_stone: LastStone, 
/**
 * Null for any number.
 */
max_take: number | null, 
/**
 * Which game in this room, counted from 1.
 */
round: number, phase: NimPhase, 
/**
 * The heaps before the first move.
 */
start: Array<number>, heaps: Array<number>, moves: Array<NimMove>, winner: Side | null, };

export type NimYou = object;

/**
 * A result, written as in SGF: `B+3.5`, `W+R`, `B+T`, `0` or `Void`.
 */
export type Outcome = string;

/**
 * A named set of masks. A card wins when it covers any one of them.
 */
export type Pattern = "line" | "four_corners" | "x" | "blackout";

/**
 * A player, with the name that they gave in a room.
 */
export type Person = { player: PlayerId, name: string, };

/**
 * A player's public id. It resumes nothing.
 */
export type PlayerId = string;

/**
 * A point as GTP writes it: `D4`, with no column I and row 1 at the bottom. It may lie off a given board.
 */
export type Point = string;

/**
 * Who is connected.
 */
export type Presence = { 
/**
 * Members with at least one socket here, the host among them.
 */
players: number, 
/**
 * Sockets that only look.
 */
watchers: number, 
/**
 * Those members, or null in a crowd.
 */
here: Array<PlayerId> | null, };

/**
 * A way to draw the first position.
 */
export type Preset = "one_heap" | "three_heaps";

export type Prize = { pattern: Pattern, };

/**
 * Something to read that is in no view.
 */
export type Question = RoomQuestion;

export type Refusal = { code: ErrorCode, 
/**
 * A sentence for a person, in English.
 */
message: string, 
/**
 * With `rate_limited`: how long to wait.
 */
retry_after_ms?: number, 
/**
 * With `not_a_win`: the balls that the card still needs for the nearest way to win.
 */
missing?: Array<number>, };

/**
 * What a client sends. An `id` is drawn at random, and comes back in the answer.
 */
export type Request = { "type": "hello", protocol: number, token?: Token, } | { "type": "create", id: string, name: string, game: Settings, } | { "type": "join", id: string, room: RoomCode, 
/**
 * Needed by a newcomer who comes to take part. A member keeps the name that they first gave.
 */
name?: string, 
/**
 * Only look, whoever the token belongs to.
 */
watch?: boolean, 
/**
 * Resume if already a member, and otherwise only look.
 */
resume?: boolean, } | { "type": "act", id: string, action: Action, 
/**
 * The last `seq` that the sender saw.
 */
seen?: number, } | { "type": "ask", id: string, question: Question, } | { "type": "ping" };

export type Role = "host" | "player" | "watcher";

export type RoomAction = { "kind": "chat", text: string, };

export type RoomAnswer = { "kind": "expiry", at: number, };

/**
 * The name of a room, such as `KXQ7PM`. It is read without regard to case, spaces or hyphens.
 */
export type RoomCode = string;

export type RoomEvent = { "kind": "changed", view: Partial<View>, } | { "kind": "chatted" } & ChatLine;

export type RoomQuestion = { "kind": "expiry" };

export type RoomView = { chat: Array<ChatLine>, };

export type Rules = "japanese" | "korean" | "chinese" | "aga" | "new_zealand" | "tromp_taylor";

export type Score = { black: Tally, white: Tally, 
/**
 * Whose territory each point is, those under dead stones included.
 */
territory: Board, result: Outcome, };

/**
 * Which game to create, and how.
 */
export type Settings = { "kind": "bingo" } & BingoSettings | { "kind": "go" } & GoSettings | { "kind": "nim" } & NimSettings;

export type Side = "player" | "computer";

/**
 * One colour's points. The parts add up to `total`, and a part that the rules do not count is 0.
 */
export type Tally = { territory: number, 
/**
 * Living stones, under area counting.
 */
stones: number, 
/**
 * Stones captured in play and dead stones, under territory counting.
 */
prisoners: number, komi: number, 
/**
 * What White gets for Black's handicap stones.
 */
compensation: number, total: number, };

/**
 * A player's secret. It has no `Display`, and `Debug` hides it, so that it stays out of logs.
 */
export type Token = string;

export type Variant = "75";

/**
 * All that anyone in the room may see.
 */
export type View = ({ "kind": "bingo" } & BingoView | { "kind": "go" } & GoView | { "kind": "nim" } & NimView) & { chat: Array<ChatLine>, };

export type Winner = { prize: number, 
/**
 * Null for a paper card.
 */
player: PlayerId | null, name: string, card: number, rows: Card, 
/**
 * The cells that won.
 */
mask: number, 
/**
 * How many balls had been called.
 */
calls: number, };

/**
 * What one player alone is told.
 */
export type You = { role: Role, 
/**
 * Null on a socket that only looks.
 */
name: string | null, } & ({ "kind": "bingo" } & BingoYou | { "kind": "go" } & GoYou | { "kind": "nim" } & NimYou);
