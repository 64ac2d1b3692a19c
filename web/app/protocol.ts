// Generated from the parlor-protocol crate. To update: cargo run -p parlor-protocol --example typescript

/**
 * What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
 */
export type Action = RoomAction | BingoAction | GoAction | NimAction | GroupAction;

/**
 * A further pattern of one prize.
 */
export type Alternative = { pattern: Pattern, shape?: Shape, };

/**
 * The answer to a question. It has the same `kind`.
 */
export type Answer = PlayerAnswer | RoomAnswer | BingoAnswer | GoAnswer | NimAnswer | GroupAnswer;

export type Arrival = { name: string, namesake: number | null, };

export type Attendance = "here" | "background" | "away";

export type BingoAction = { "kind": "mark", card: number, ball: number, marked: boolean, } | { "kind": "claim", card: number, } | { "kind": "new_card", card: number, } | { "kind": "seal", sealed: boolean, } | { "kind": "start", phrase?: string, } | { "kind": "call", ball?: number, } | { "kind": "take_back", ball: number, } | { "kind": "reveal" } | { "kind": "disallow", card: number, } | { "kind": "pause", paused: boolean, } | { "kind": "set_pace", interval_ms: number | null, } | { "kind": "hold", held: boolean, } | { "kind": "award", card: number, name?: string, } | { "kind": "end_round" } | { "kind": "next_round" } | { "kind": "configure", settings: BingoSettings, } | { "kind": "redeal" } | { "kind": "set_cards", player: PlayerId, cards: number, } | { "kind": "move_cards", from: PlayerId, to: PlayerId, } | { "kind": "add_paper", count: number, } | { "kind": "hand_out", cards: Array<Run>, } | { "kind": "add_books", count: number, cards: number, } | { "kind": "delete_paper", first: number, } | { "kind": "set_programme", programme: Array<ProgrammeEntry>, } | { "kind": "go_to_game", game: number, } | { "kind": "new_night" } | { "kind": "set_intermission", intermission: IntermissionPlan | null, } | { "kind": "draw_raffle", tickets: Run | null, label?: string, } | { "kind": "close_raffle" } | { "kind": "set_title", title: string, } | { "kind": "set_theme", theme: Theme | null, } | { "kind": "set_logo", picture: string | null, } | { "kind": "add_picture", picture: string, } | { "kind": "show_invitation", shown: boolean, } | { "kind": "add_tickets", count: number, cards: number, } | { "kind": "delete_tickets", first: number, } | { "kind": "require_tickets", required: boolean, };

export type BingoAnswer = { "kind": "proof", proof: Proof, } | { "kind": "guests", 
/**
 * How many people hold cards, and how many cards can win, paper included.
 */
guests: number, cards: number, 
/**
 * How many of those need one more ball for the prize.
 */
one_away: number, 
/**
 * At most 200, nearest to winning first.
 */
listed: Array<Guest>, } | { "kind": "paper", first: number, variant: Variant, words: Array<string>, cards: Array<Card>, 
/**
 * Those of a game that these cards fit.
 */
pictures?: Array<Digest | null>, } | { "kind": "check_card" } & CheckedCard | { "kind": "results", csv: string, } | { "kind": "night_results", csv: string, } | { "kind": "nights", nights: Array<NightSummary>, } | { "kind": "settings", 
/**
 * Left as JSON, so that a setting from a newer server is kept.
 */
settings: BingoSettings, } | { "kind": "programme", programme: Array<ProgrammeEntry>, } | { "kind": "books", first: number, pages: Array<BookPage>, } | { "kind": "tickets", sets: Array<TicketSet>, } | { "kind": "find_guests", players: Array<PlayerId>, listed: Array<Guest>, } | { "kind": "arrivals", arrivals: Array<Arrival>, };

export type BingoEvent = { "kind": "called", ball: number, number: number, clue?: string, } | { "kind": "won" } & Winner;

/**
 * A summary of a bingo room, for a list of games.
 */
export type BingoGlance = { host: Person, variant: Variant, round: number, phase: BingoPhase, title?: string, theme?: Theme, logo?: Digest, earlier_rounds?: number, };

export type BingoPhase = "waiting" | "calling" | "finished";

export type BingoQuestion = { "kind": "proof", round: number, } | { "kind": "arrivals" } | { "kind": "guests", search?: string, } | { "kind": "paper", first: number, last: number, } | { "kind": "check_card", card: number, } | { "kind": "results" } | { "kind": "night_results", night: number | null, 
/**
 * An IANA name, such as `Europe/London`. One that is unknown gives UTC.
 */
time_zone: string, 
/**
 * Replacements for the English names of patterns, by those names.
 */
names: Record<string, string>, } | { "kind": "nights" } | { "kind": "settings" } | { "kind": "programme" } | { "kind": "books", first: number, last: number, } | { "kind": "tickets" } | { "kind": "find_guests", search: string, 
/**
 * Only those who are not connected.
 */
away: boolean, 
/**
 * Only those who were first dealt cards at this time or later.
 */
since: number, };

/**
 * The result of a round that the player won, in their history.
 */
export type BingoRecap = { host: Person, round: number, wins: number, title?: string, };

export type BingoSettings = { variant?: Variant, 
/**
 * The list for word bingo. Repeats count once.
 */
words?: Array<string>, 
/**
 * One for each of `words`. A clue is called in place of its word, which stays hidden until
 * the host reveals it.
 */
clues?: Array<string>, 
/**
 * One for each of `words`, which are their captions: the SHA-256 of a file, which
 * `add_picture` then sends.
 */
pictures?: Array<Digest>, 
/**
 * The language in which words and clues are read aloud, such as `fr` or `pt-BR`.
 */
voice_language?: string | null, 
/**
 * The rows and columns of a card of words: 3, 4 or, by default, 5.
 */
size?: number | null, 
/**
 * For 75-ball cards, and cards of words that have a centre.
 */
free_center?: boolean, 
/**
 * Cards for each guest, 1 to 6. 90-ball tickets come off one strip.
 */
cards?: number, 
/**
 * The default is one line or, with 30 balls, the full card.
 */
prizes?: Array<Prize> | null, prize_order?: PrizeOrder, caller?: Caller, 
/**
 * Leaves out the balls of a column that no prize needs.
 */
skip_columns?: boolean, 
/**
 * The server calls at this pace, 100 or more. With null the host calls each ball.
 */
interval_ms?: number | null, 
/**
 * The host draws real balls, and enters each.
 */
cage?: boolean, 
/**
 * Good claims this soon after the winning one share its prize.
 */
tie_ms?: number, 
/**
 * Play for each prize goes on until this many people have won it.
 */
winners_per_prize?: number, 
/**
 * Whether cards dealt after the first ball can win in that round.
 */
late_cards_win?: boolean, 
/**
 * A win must include the latest ball.
 */
needs_latest_ball?: boolean, 
/**
 * How long a player must wait after a false claim.
 */
false_claim_ms?: number, 
/**
 * Clients show every called ball as marked. Nothing is sent for that.
 */
auto_mark?: boolean, 
/**
 * Numbers that count as called without being drawn.
 */
wild?: Wild | null, 
/**
 * The event's name. `configure` keeps it if it is left out, and an empty one removes it.
 */
title?: string | null, 
/**
 * The games in order. The settings above apply to each game that does not give its own.
 * `configure` keeps the programme if it is left out, and changes only the current game.
 */
programme?: Array<ProgrammeEntry> | null, };

/**
 * A player's bingo statistics.
 */
export type BingoStanding = { wins: number, };

/**
 * The game's public state. The first fields are the settings in force.
 */
export type BingoView = { variant: Variant, 
/**
 * In word bingo a ball counts from 1 into this list. Otherwise it is empty.
 */
words: Array<string>, 
/**
 * The rows of a card.
 */
size: number, 
/**
 * Whether these cards have a free centre.
 */
free_center: boolean, cards: number, 
/**
 * A library that is older than a pattern reads it as `custom`, with no shape. `masks` says
 * what wins.
 */
prizes: Array<Prize>, skip_columns: boolean, interval_ms: number | null, cage: boolean, tie_ms: number, winners_per_prize: number, late_cards_win: boolean, needs_latest_ball: boolean, false_claim_ms: number, auto_mark: boolean, wild: Wild | null, prize_order: PrizeOrder, caller: Caller, has_clues: boolean, 
/**
 * For picture bingo, one for each of `words`: its id, or null until it has been sent.
 */
pictures: Array<Digest | null>, voice_language: string | null, title: string | null, programme: Array<ProgrammeGame>, host: Person, 
/**
 * For each prize, the masks that win it. Early five and a ticket's corners have none.
 */
masks: Array<Array<number>>, 
/**
 * The balls that this round leaves out.
 */
skipped: Array<number>, phase: BingoPhase, 
/**
 * Counted from 1.
 */
round: number, 
/**
 * The prize being played for, counted from 0. In a finished round it is the last one
 * played for.
 */
prize: number, 
/**
 * The host has paused the timed caller.
 */
paused: boolean, 
/**
 * The host is checking a shout: no ball is called, and a prize that is won stays open.
 */
held: boolean, 
/**
 * The prize is won, and until this moment others may share it.
 */
tie_until: number | null, 
/**
 * An answer that has not been revealed is [`HIDDEN`].
 */
calls: Array<number>, winners: Array<Winner>, 
/**
 * Null with a real cage, or with no caller.
 */
draw: Draw | null, 
/**
 * The ten with the most wins tonight, best first.
 */
leaderboard: Array<Leader>, 
/**
 * The numbers that count as called and are not in `calls`.
 */
wild_balls: Array<number>, 
/**
 * With clues, one for each of `calls`.
 */
called_clues: Array<string>, 
/**
 * With the prize order `any`, those that are still to be won. `prize` is the first.
 */
open_prizes: Array<number>, 
/**
 * This round's place in `programme`, counted from 0. Null if it has none.
 */
current_game: number | null, 
/**
 * The place of the game after it: the first that has not been passed tonight.
 */
next_game: number | null, 
/**
 * How many of the room's rounds were played on earlier nights.
 */
earlier_rounds: number, intermission: Intermission | null, 
/**
 * Tonight's raffle winners, the latest last.
 */
raffle: Array<RaffleWinner>, shows_raffle: boolean, theme: Theme | null, 
/**
 * The id of a picture, which is served at `/r/CODE/pictures/ID`.
 */
logo: Digest | null, 
/**
 * The big screen leaves out the QR code and the room's code.
 */
hides_invitation: boolean, needs_ticket: boolean, };

export type BingoYou = { cards: Array<HeldCard>, 
/**
 * After a false claim, no other is heard until this moment.
 */
wait_until: number | null, 
/**
 * For the host alone.
 */
desk: Desk | null, 
/**
 * From 2 up, if someone in the room had this player's name first.
 */
namesake?: number, };

/**
 * A square board. It is written as rows from the top: `X` for black, `O` for white and `.` for
 * empty.
 */
export type Board = string[];

/**
 * One game's page in several books.
 */
export type BookPage = { game: number, variant: Variant, words: Array<string>, 
/**
 * As in the view.
 */
pictures: Array<Digest | null>, 
/**
 * For each book, its cards.
 */
books: Array<Array<Card>>, };

/**
 * Books that were made together. Their numbers and those of paper cards never clash.
 */
export type BookSet = { first: number, last: number, 
/**
 * The cards on each page.
 */
cards: number, 
/**
 * The games of the programme for which they have a page that can play.
 */
games: Array<number>, };

/**
 * One value for each colour.
 */
export type ByColor<T> = { black: T, white: T, };

export type Caller = "host" | "none";

/**
 * A grid of cells, written as rows from the top. The free cell is 0 and a blank cell null.
 */
export type Card = (number | null)[][];

export type ChatLine = { player: PlayerId, name: string, text: string, at: number, 
/**
 * From 2 up, to tell bingo guests of one name apart.
 */
namesake?: number, };

export type CheckedCard = { card: number, rows: Card, 
/**
 * The prize that it was checked for: one that was just given and that it shares, or else
 * the current one.
 */
prize: number, 
/**
 * Its nearest way to win, and the balls that this still needs.
 */
mask: number, missing: Array<number>, 
/**
 * Whether the host noted it as handed out before the first ball. The host may award it all
 * the same.
 */
handed_out: boolean, 
/**
 * Why `award` would be refused, or null if it wins.
 */
refusal: Refusal | null, 
/**
 * The number of the book that the card is in.
 */
book: number | null, 
/**
 * It would also win the prize's jackpot.
 */
jackpot: boolean, 
/**
 * With the prize order `any`, the further prizes that it would win.
 */
more_prizes?: Array<number>, };

/**
 * How much time each player has. Every duration is in milliseconds.
 */
export type Clock = { "kind": "absolute", main_ms: number, } | { "kind": "fischer", main_ms: number, increment_ms: number, } | { "kind": "byo_yomi", main_ms: number, period_ms: number, periods: number, } | { "kind": "canadian", main_ms: number, period_ms: number, stones: number, };

export type Clue = { ball: number, text: string, };

export type Color = "black" | "white";

export type ColorChoice = "black" | "white" | "random";

/**
 * Where the players count otherwise than [`Game::score`] would. Only surrounded points matter.
 */
export type Corrections = { 
/**
 * Points that are nobody's.
 */
neutral: Array<Point>, 
/**
 * Points that count, though they look like false eyes or eyes in seki.
 */
counted: Array<Point>, };

/**
 * Which room to make, and as whom.
 */
export type Create = { name: string, game: Settings, 
/**
 * For a server that lets only those with its key create rooms for anything but Nim.
 */
server_key?: string, };

/**
 * The host's private state.
 */
export type Desk = { 
/**
 * Whoever joins with this `key` becomes the host.
 */
key: string, paper: Array<PaperSet>, handed_out: Array<Run>, books: Array<BookSet>, 
/**
 * The last of the calls, which the view hides.
 */
hidden_calls?: Array<number>, 
/**
 * The pictures that some game names, and that have not been sent.
 */
missing_pictures?: Array<Digest>, };

/**
 * 32 bytes, written as 64 hexadecimal digits: a SHA-256 hash, or a secret of the same size.
 */
export type Digest = string;

/**
 * What is public of this round's draw.
 */
export type Draw = { 
/**
 * The hash of the secret.
 */
commitment: Digest, 
/**
 * The hash of the rules and the cards, once they are fixed.
 */
seal: Digest | null, 
/**
 * From the start of calling.
 */
phrase: string | null, 
/**
 * From the end of the round: the secret, and the hash of the whole proof.
 */
secret: Digest | null, receipt: Digest | null, };

/**
 * A stable code for each reason.
 */
export type ErrorCode = "bad_request" | "bad_settings" | "bad_token" | "unsupported_protocol" | "no_such_room" | "not_in_room" | "room_full" | "locked" | "wrong_passcode" | "wrong_key" | "server_key_needed" | "removed" | "not_allowed" | "wrong_phase" | "stale" | "id_reused" | "rate_limited" | "server_full" | "log_full" | "server_error" | "unavailable" | "not_yours" | "late_card" | "not_a_win" | "too_late" | "already_won" | "missed_ball" | "must_wait" | "no_balls_left" | "already_called" | "no_such_card" | "not_your_turn" | "off_board" | "occupied" | "suicide" | "ko" | "illegal_take" | "room_damaged" | "ticket_needed" | "wrong_ticket" | "ticket_used";

/**
 * A public change.
 */
export type Event = RoomEvent | BingoEvent | GoEvent | NimEvent;

/**
 * A summary of a room, for a list of games.
 */
export type Glance = { "kind": "bingo" } & BingoGlance | { "kind": "go" } & GoGlance | { "kind": "nim" } & NimGlance | { "kind": "group" } & GroupGlance;

/**
 * A `number` is the length of `moves` plus one.
 */
export type GoAction = { "kind": "play", at: Point, number: number, } | { "kind": "pass", number: number, } | { "kind": "resign" } | { "kind": "request_undo" } | { "kind": "accept_undo" } | { "kind": "cancel_undo" } | { "kind": "request_pause" } | { "kind": "accept_pause" } | { "kind": "cancel_pause" } | { "kind": "mark_dead", at: Point, dead: boolean, } | { "kind": "mark_neutral", at: Point, neutral: boolean, region: boolean, } | { "kind": "accept_score", dead: Array<Point>, } | { "kind": "resume" } | { "kind": "free_seat" } | { "kind": "review", from: number, line: Array<Point | null>, } | { "kind": "end_review" } | { "kind": "show_node", node: number, } | { "kind": "add_node", parent: number, color: Color, at: Point | null, } | { "kind": "remove_node", node: number, } | { "kind": "set_comment", node: number, text: string, edits: number, } | { "kind": "set_mark", node: number, at: Point, symbol: GoSymbol | null, } | { "kind": "ask_to_lead" } | { "kind": "set_leader", player: PlayerId, leading: boolean, } | { "kind": "evaluate" } | { "kind": "evaluate_node", node: number, } | { "kind": "offer_rematch", room: RoomCode, } | { "kind": "cancel_rematch" } | { "kind": "cancel_invitation" } | { "kind": "claim_seat", color: Color, } | { "kind": "cancel_seat_claim" } | { "kind": "grant_seat", player: PlayerId, } | { "kind": "reclaim_seat" } | { "kind": "rewind" };

export type GoAnswer = { "kind": "sgf", file_name: string, sgf: string, } | { "kind": "study", edits: number, fixed: number, nodes: Array<GoNode>, next: number | null, } | { "kind": "evaluations", evaluations: Array<GoEvaluation>, };

/**
 * How the computer plays.
 */
export type GoComputer = { 
/**
 * From 1, for a first game, to 10. That is the default, and the engine's own strength.
 */
level: number, };

/**
 * One change to the tree.
 */
export type GoEdit = { "kind": "added", node: GoNode, } | { "kind": "removed", node: number, } | { "kind": "commented", node: number, comment: string | null, } | { "kind": "marked", node: number, at: Point, symbol: GoSymbol | null, };

/**
 * KataGo's estimate for one node.
 */
export type GoEvaluation = { node: number, 
/**
 * The points by which Black is ahead, with komi and prisoners.
 */
lead: number, 
/**
 * Up to three moves for the player whose turn it is, the best first.
 */
best: Array<GoSuggestion>, 
/**
 * Rows from the top, with a digit for each point: from 0, surely White's, to 8, surely
 * Black's.
 */
ownership: Array<string>, };

/**
 * How far a room's evaluation has got. The question `evaluations` gives its results.
 */
export type GoEvaluationProgress = { 
/**
 * How many results there are, those of variations included.
 */
results: number, 
/**
 * How many positions of the game itself have one, out of `total`.
 */
done: number, total: number, 
/**
 * The whole game is being evaluated.
 */
running: boolean, 
/**
 * The nodes that were asked for one by one, and have no result yet.
 */
waiting: Array<number>, 
/**
 * Why the work ended early. Asking again goes on from there.
 */
stopped: GoEvaluationStop | null, };

export type GoEvaluationStop = "failed" | "busy";

export type GoEvent = { "kind": "played", color: Color, at: Point | null, number: number, captured: Array<Point>, } | { "kind": "study_edited", edits: number, edit: GoEdit, };

/**
 * A summary of a Go room, for a list of games.
 */
export type GoGlance = { size: number, players: ByColor<Person | null>, shared_screen: boolean, phase: GoPhase, result: Outcome | null, cancelled?: boolean, 
/**
 * The players of the record, in a room that was made to study one.
 */
record?: ByColor<string | null>, computer?: GoComputer, };

export type GoMark = { at: Point, symbol: GoSymbol, };

/**
 * One position: that of its parent, after `setup` or `move`. What is empty is left out of JSON.
 */
export type GoNode = { id: number, parent?: number, setup?: Array<GoRecordStone>, 
/**
 * It replaces any stone on its point.
 */
move?: Move, 
/**
 * Whose turn it is, where the record says so.
 */
to_play?: Color, 
/**
 * A short title, such as "Correct".
 */
name?: string, comment?: string, 
/**
 * A point has one shape and one label at most.
 */
marks?: Array<GoMark>, };

export type GoPhase = "waiting" | "playing" | "scoring" | "finished";

/**
 * Enough to draw the board.
 */
export type GoPreview = { board: Board, last: Point | null, phase: GoPhase, result: Outcome | null, };

export type GoQuestion = { "kind": "sgf" } | { "kind": "study", from: number, } | { "kind": "evaluations", from: number, };

/**
 * The result of one game, in a player's history.
 */
export type GoRecap = { size: number, color: Color, opponent: Person, result: Outcome, 
/**
 * The opponent was the computer.
 */
computer?: GoComputer, };

export type GoRecord = { size: number, 
/**
 * Null if the file names no rules, or unknown ones.
 */
rules: Rules | null, 
/**
 * Null if the file gives none. It need not be whole or half points.
 */
komi: number | null, handicap: number, names: ByColor<string | null>, ranks: ByColor<string | null>, date: string | null, event: string | null, 
/**
 * As the file has it: usually like `B+3.5` or `W+Resign`, but it may be any text.
 */
result: string | null, 
/**
 * With the handicap, and all else that was set up before the first step.
 */
first_board: Board, 
/**
 * Whose turn it is on `first_board`.
 */
first_to_play: Color, 
/**
 * What the file says about `first_board`.
 */
comment: string | null, 
/**
 * The main line.
 */
steps: Array<GoRecordStep>, 
/**
 * What was assumed in reading the file. It is left out if nothing was.
 */
notes?: Array<GoRecordNote>, };

/**
 * Why a file was not read.
 */
export type GoRecordError = { 
/**
 * `not_sgf`, `bad_syntax`, `bad_value`, `bad_move`, `unsupported`, `no_such_game`,
 * `too_large`, `bad_request`, `interrupted` or `busy`.
 */
code: string, 
/**
 * In English. It names the move or the place, and the cause.
 */
message: string, 
/**
 * The file's games, if it got that far, so that another can be picked.
 */
games: Array<GoRecordSummary>, };

export type GoRecordFile = { 
/**
 * Every game in the file, in order.
 */
games: Array<GoRecordSummary>, 
/**
 * Which of them `game` is, counted from 1 as in `?game=`. The default is the first.
 */
number: number, game: GoRecord, 
/**
 * With `?whole=true`: that game as clean SGF with all its variations, for the setting `record`.
 */
sgf?: string, };

/**
 * What a record that was opened for study says of its game. Any of it may be any text.
 */
export type GoRecordInfo = { names: ByColor<string | null>, ranks: ByColor<string | null>, date: string | null, event: string | null, result: string | null, };

/**
 * Something that the file does not plainly say, and that was assumed in reading it.
 */
export type GoRecordNote = { "kind": "cut_short" } | { "kind": "nearest_rules", written: string, rules: Rules, } | { "kind": "unknown_rules", written: string, } | { "kind": "rules_from_komi", rules: Rules, } | { "kind": "assumed_komi", written: string, komi: number, } | { "kind": "handicap_from_moves", stones: number, } | { "kind": "handicap_placed", points: Array<Point>, } | { "kind": "other" };

/**
 * To make a step: do `setup`, put down the stone of `move`, then lift `captured`.
 */
export type GoRecordStep = { setup: Array<GoRecordStone>, 
/**
 * Null if the step only sets up or comments. A pass is a move whose `at` is null.
 */
move: Move | null, 
/**
 * If the move's own point is among them it was a suicide, and they count for the opponent.
 */
captured: Array<Point>, 
/**
 * Whose turn it is after this step.
 */
to_play: Color, comment: string | null, };

/**
 * A stone put down or, with a null `color`, lifted.
 */
export type GoRecordStone = { at: Point, color: Color | null, };

/**
 * A game's summary, for picking it from a collection.
 */
export type GoRecordSummary = { names: ByColor<string | null>, date: string | null, result: string | null, 
/**
 * Null if the size is not supported. Asking for that game says why.
 */
size: number | null, moves: number, };

export type GoSettings = { 
/**
 * 2 to 25. The default is 19, or the size of `start`.
 */
size?: number | null, rules?: Rules, 
/**
 * Whole or half points. With null it follows the rules and the handicap.
 */
komi?: number | null, 
/**
 * Black's stones. 1 is no stone, but the smaller komi. With `start`, which holds them, it
 * only sets komi and compensation.
 */
handicap?: number, 
/**
 * With null it follows the rules.
 */
placement?: Placement | null, 
/**
 * The creator's colour.
 */
color?: ColorChoice, clock?: Clock | null, 
/**
 * The creator plays both colours, for two people at one screen. Nothing needs consent.
 */
shared_screen?: boolean, 
/**
 * Keeps the other seat for this player.
 */
opponent?: PlayerId | null, start?: Start | null, 
/**
 * Forbids a private analysis board during the game.
 */
no_analysis?: boolean, 
/**
 * SGF to study, in place of a game to play. No other setting may be given.
 */
record?: string | null, 
/**
 * The other seat is the server's engine.
 */
computer?: GoComputer | null, };

/**
 * A player's Go statistics.
 */
export type GoStanding = { wins: number, losses: number, 
/**
 * Includes games that ended without a result.
 */
draws: number, 
/**
 * Games against the computer count in these two, and not above. Each is left out at 0.
 */
computer_wins?: number, computer_losses?: number, };

/**
 * The state of a room's tree. The tree itself is the answer to the question `study`.
 */
export type GoStudy = { 
/**
 * How many changes the tree has had. A copy with another count is out of date.
 */
edits: number, 
/**
 * The watchers who may edit the tree and move the shared board, as the players may.
 */
leaders: Array<Person>, 
/**
 * The watchers who ask to.
 */
asking: Array<Person>, };

export type GoSuggestion = { 
/**
 * Null is a pass.
 */
at: Point | null, 
/**
 * Black's lead after it.
 */
lead: number, };

/**
 * What a mark shows: `"triangle"`, or `{"label":"A"}`.
 */
export type GoSymbol = "triangle" | "square" | "circle" | "cross" | { "label": string };

/**
 * What each player had left at the moment `since`. Only the running clock has gone down from
 * there.
 */
export type GoTime = { black: TimeLeft, white: TimeLeft, 
/**
 * Null before the first move, until the player to move has come to the board, in a pause,
 * while scoring and after the game.
 */
running: Color | null, since: number, };

/**
 * The game's public state. The first fields are the settings in force.
 */
export type GoView = { size: number, rules: Rules, komi: number, handicap: number, placement: Placement, 
/**
 * How the creator's colour was chosen.
 */
color: ColorChoice, clock: Clock | null, shared_screen: boolean, opponent: PlayerId | null, 
/**
 * The computer holds the seat that is not the creator's.
 */
computer: GoComputer | null, creator: Person, 
/**
 * Who holds each seat.
 */
players: ByColor<Person | null>, 
/**
 * The guest has not moved yet, so the creator can still free their seat.
 */
can_free_seat: boolean, phase: GoPhase, 
/**
 * The board before the first of `moves`, with handicap and set-up stones.
 */
first_board: Board, 
/**
 * How many of `moves` came with the settings. They cannot be undone.
 */
given_moves: number, 
/**
 * Free handicap stones that Black has still to place, each with `play`.
 */
to_place: number, 
/**
 * How many there were to place at first. The other stones of `first_board` were given.
 */
free_stones: number, board: Board, moves: Array<Move>, to_play: Color, 
/**
 * The stones taken by each colour.
 */
captures: ByColor<number>, 
/**
 * One more pass starts the scoring.
 */
follows_pass: boolean, 
/**
 * The engine failed at the computer's latest move, so the server chose a simple one.
 */
engine_failed: boolean, 
/**
 * Null without a clock.
 */
time: GoTime | null, paused: boolean, 
/**
 * Who is asking to pause, and who to undo.
 */
pause_request: Color | null, undo_request: Color | null, dead: Array<Point>, 
/**
 * `dead` is a first proposal, which the server will confirm or replace in a moment.
 */
proposing: boolean, 
/**
 * The points that the players have marked with `mark_neutral`.
 */
corrections: Corrections, 
/**
 * Who has accepted the count as it stands.
 */
accepted: ByColor<boolean>, 
/**
 * The count with `dead` taken off, while scoring and after a counted game.
 */
score: Score | null, result: Outcome | null, 
/**
 * After the game: what the players are looking at together.
 */
review: Review | null, study: GoStudy, 
/**
 * Null until KataGo has been asked about the game.
 */
evaluation: GoEvaluationProgress | null, 
/**
 * Null unless the room was made to study a record. It is then finished from the start.
 */
record: GoRecordInfo | null, 
/**
 * The terms forbid a private analysis board.
 */
no_analysis: boolean, rematch: Rematch | null, 
/**
 * The invitation was cancelled. The game is then finished, and void.
 */
cancelled: boolean, 
/**
 * Who says that each seat is theirs, and waits for the opponent to let them in.
 */
seat_claims: ByColor<Person | null>, 
/**
 * For a seat whose holder was let in by the opponent: how many moves there were then.
 */
granted_at: ByColor<number | null>, 
/**
 * The latest grant that a seat's earlier holder has ended.
 */
revoked_grant: RevokedGrant | null, 
/**
 * Those who have held a seat, and can take it back.
 */
former_players: Array<PlayerId>, };

export type GoYou = { 
/**
 * Null for a watcher, and for the one who plays both colours at a shared screen.
 */
color: Color | null, 
/**
 * A seated player's secret. A `join` with it as `key` takes the seat, with any token.
 */
seat_key?: string, 
/**
 * The seat that this watcher once held, and can take back with `reclaim_seat`.
 */
former_seat?: Color, };

/**
 * All but `open_game` are the organiser's.
 */
export type GroupAction = { "kind": "start_round", game: Settings, pairing: Pairing, players?: Array<PlayerId>, } | { "kind": "add_pair", first: PlayerId, second: PlayerId, } | { "kind": "end_round" } | { "kind": "cancel_round" } | { "kind": "set_result", round: number, table: number, result: TableResult | null, } | { "kind": "merge", player: PlayerId, same_as: PlayerId, } | { "kind": "take_part", on: boolean, } | { "kind": "clear_results" } | { "kind": "change_key" } | { "kind": "open_game" };

export type GroupAnswer = { "kind": "standings", people: Array<Ranking>, } | { "kind": "overview", 
/**
 * The best first.
 */
people: Array<Participant>, round: GroupRound | null, 
/**
 * Against the computer, each person has at most one.
 */
tables: Array<GroupTable>, bye: PlayerId | null, } | { "kind": "results_csv", csv: string, };

/**
 * A summary of a group, for a list of games.
 */
export type GroupGlance = { host: Person, title: string | null, 
/**
 * The number of the round that is being played, if one is.
 */
round: number | null, };

export type GroupQuestion = { "kind": "standings" } | { "kind": "overview", round: number | null, } | { "kind": "results_csv" };

export type GroupRound = { 
/**
 * Counted from 1.
 */
number: number, 
/**
 * The settings stay JSON here, since their type refuses a newer server's fields.
 */
game: Settings, pairing: Pairing, is_over: boolean, };

export type GroupSeat = { 
/**
 * For a moment after a round starts, this is still the one before.
 */
round: number, 
/**
 * Null until someone at the table has sent `open_game`.
 */
room: RoomCode | null, 
/**
 * To join that room with, while another of this player's tokens has the seat.
 */
key: string | null, 
/**
 * With its namesake's number. Null for the computer, and empty for someone who has left.
 */
opponent: string | null, 
/**
 * Here `first_wins` means this player.
 */
result: TableResult | null, };

export type GroupSettings = { title?: string | null, };

/**
 * One game for two, or one person's games against the computer.
 */
export type GroupTable = { 
/**
 * Counted from 1 in its round.
 */
number: number, 
/**
 * One or two. The first of two starts, or has Black. Null for someone who was removed.
 */
players: Array<PlayerId | null>, room: RoomCode | null, 
/**
 * Null until it is opened, and in earlier rounds.
 */
preview: Preview | null, 
/**
 * Whose turn it is, as an index in `players`. 1 may be the computer.
 */
to_move: number | null, 
/**
 * When it was opened, or last had a move.
 */
moved_at: number | null, result: TableResult | null, 
/**
 * The organiser set the result.
 */
is_overruled: boolean, 
/**
 * This and the rest are for games against the computer.
 */
attempts: number, wins: number, hints: number, losses_in_a_row: number, 
/**
 * The step of a ladder that is being played.
 */
challenge: number | null, };

export type GroupView = { 
/**
 * The organiser.
 */
host: Person, title: string | null, 
/**
 * The latest one.
 */
round: GroupRound | null, };

export type GroupYou = { 
/**
 * The organiser's secret. A `join` with it as `key` makes any token the organiser.
 */
host_key: string | null, 
/**
 * Whether this player is one of those who play.
 */
takes_part: boolean, 
/**
 * From 2 up, to tell people of one name apart.
 */
namesake: number | null, 
/**
 * This player's game in the latest round.
 */
seat: GroupSeat | null, has_bye: boolean, points: number, };

export type Guest = { player: PlayerId, name: string, here: boolean, cards: number, 
/**
 * The balls that their best card still needs. Null if none of their cards can win.
 */
to_go: number | null, namesake: number | null, 
/**
 * Tonight's.
 */
wins: number, };

export type HeldCard = { serial: number, rows: Card, marks: Array<number>, 
/**
 * It was dealt after the first ball, and can win from the next round on.
 */
late: boolean, };

export type Hint = { take: Take, 
/**
 * False when no move wins against best play.
 */
wins: boolean, };

/**
 * An interval that has begun. It lasts until the host ends it or starts a round.
 */
export type Intermission = { 
/**
 * When its countdown ends.
 */
until: number, message: string, };

/**
 * An interval between games.
 */
export type IntermissionPlan = { length_ms: number, message: string, };

/**
 * What is also won if the prize goes within so many calls. Wild numbers are not calls.
 */
export type Jackpot = { calls: number, label?: string, };

/**
 * Which room to enter, and as whom.
 */
export type Join = { room: RoomCode, 
/**
 * Needed by a newcomer who comes to take part. A member keeps the name that they first
 * gave.
 */
name?: string, 
/**
 * Only look, whoever the token belongs to.
 */
watch?: boolean, 
/**
 * Resume if already a member, and otherwise only look.
 */
resume?: boolean, 
/**
 * For a room that has one, unless already a member.
 */
passcode?: string, 
/**
 * The host's key or a seat's: become the host, or take that seat.
 */
key?: string, 
/**
 * The player is not looking. They are then sent notices, and their clock does not start.
 */
background?: boolean, 
/**
 * The code of an entry ticket to a bingo room. A member who gives one gets its cards too.
 */
ticket?: string, 
/**
 * With `watch`: this is a big screen. If it is connected when a passcode is set, it can
 * come back without it.
 */
screen?: boolean, };

/**
 * The answer to `create` and `join`.
 */
export type Joined = { id: string, room: RoomCode, seq: number, 
/**
 * The whole public state as of event `seq`.
 */
view: View, you: You, };

/**
 * Whether taking the last stone wins or loses.
 */
export type LastStone = "loses" | "wins";

export type Leader = { player: PlayerId | null, name: string, 
/**
 * Set for a paper card or a book whose holder gave no name.
 */
card: number | null, wins: number, namesake?: number, 
/**
 * `card` is the number of a book.
 */
is_book?: boolean, };

/**
 * The loser's mistake: the move that turned a won game into a lost one.
 */
export type Lesson = { number: number, 
/**
 * The heaps before it, and a move that would have won.
 */
heaps: Array<number>, better: Take, };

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
 * With `rate_limited`, `must_wait` and a false claim that costs a wait: how long to wait.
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

export type MyGame = { room: RoomCode, my_turn: boolean, updated_at: number, game: Glance, };

export type NightSummary = { 
/**
 * Counted from 1.
 */
night: number, 
/**
 * The time of its latest round or win. Null if it has had none.
 */
played_at: number | null, 
/**
 * Its rows of results.
 */
wins: number, };

export type NimAction = { "kind": "take", heap: number, count: number, number: number, } | { "kind": "hint" } | { "kind": "explain" } | { "kind": "resign" } | { "kind": "next_round" };

export type NimAnswer = { "kind": "past_round", game: NimView, };

export type NimEvent = { "kind": "took", by: Side, heap: number, count: number, heaps: Array<number>, };

/**
 * A summary of a Nim room, for a list of games.
 */
export type NimGlance = { player: Person, level: Level, heaps: Array<number>, winner: Side | null, 
/**
 * Empty for a game from the first release.
 */
first_heaps?: Array<number>, opponent?: Person, challenge?: number, players?: number, shared_screen?: boolean, };

export type NimMove = { by: Side, heap: number, count: number, };

export type NimPhase = "playing" | "finished" | "waiting";

/**
 * Enough to draw the heaps.
 */
export type NimPreview = { first_heaps: Array<number>, heaps: Array<number>, };

export type NimQuestion = { "kind": "past_round", round: number, };

/**
 * The result of one game, in a player's history.
 */
export type NimRecap = { terms: NimTerms, level: Level, hinted: boolean, 
/**
 * Null while it is unfinished. `player` is the one whose history this is.
 */
winner: Side | null, 
/**
 * Empty for a game from the first release.
 */
first_heaps?: Array<number>, opponent?: Person, challenge?: number, };

/**
 * A player's results against other people.
 */
export type NimScore = { wins: number, losses: number, };

export type NimSettings = { preset?: Preset, 
/**
 * 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
 */
heaps?: Array<number> | null, 
/**
 * The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but
 * this.
 */
max_take?: number | null, level?: Level, first?: Side, last_stone?: LastStone, 
/**
 * Whether the coach helps during the game. Left out, it does only against the computer.
 */
hints?: boolean, 
/**
 * With 2, the next to join takes the computer's side.
 */
players?: number, 
/**
 * The creator plays both sides, for two people at one screen. It needs `players` 2.
 */
shared_screen?: boolean, 
/**
 * The step of the ladder to start at, from 1 to 12. It sets the heaps, the limit, the
 * level, who starts and the last stone's rule.
 */
challenge?: number | null, };

/**
 * A player's Nim statistics for one variant and level.
 */
export type NimStanding = { terms: NimTerms, level: Level, wins: number, 
/**
 * Those among `wins` that had help. They neither extend nor end a streak.
 */
hinted_wins: number, losses: number, 
/**
 * A game that was left ends a streak, until it is won after all.
 */
unfinished: number, streak: number, best_streak: number, };

/**
 * The variant of Nim. Statistics count games with equal terms together.
 */
export type NimTerms = { 
/**
 * One of these two is null.
 */
preset: Preset | null, heaps: Array<number> | null, max_take: number | null, last_stone: LastStone, };

export type NimView = { player: Person, 
/**
 * Null where the heaps were given.
 */
preset: Preset | null, level: Level, 
/**
 * In a game for two it changes with each round.
 */
first: Side, last_stone: LastStone, hints: boolean, 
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
first_heaps: Array<number>, heaps: Array<number>, moves: Array<NimMove>, winner: Side | null, 
/**
 * The coach has helped in this game.
 */
hinted: boolean, 
/**
 * The move that the coach suggests, from a `hint` until the next move.
 */
hint: Hint | null, 
/**
 * After a game that a person lost, if they could have won it.
 */
lesson: Lesson | null, 
/**
 * 1 against the computer.
 */
players: number, shared_screen: boolean, 
/**
 * Who holds the second seat of a game for two.
 */
opponent: Person | null, 
/**
 * The step of the ladder that this round is. A win without hints passes it.
 */
challenge: number | null, };

export type NimYou = { 
/**
 * One's seat, in a game for two that is not at one screen.
 */
side?: Side, };

/**
 * A result, written as in SGF: `B+3.5`, `W+R`, `B+T`, `0` or `Void`.
 */
export type Outcome = string;

export type Pairing = "computer" | "hand" | "random" | "swiss";

/**
 * The colour of a game's paper.
 */
export type PaperColor = "blue" | "orange" | "green" | "yellow" | "pink" | "grey" | "olive" | "brown" | "red" | "purple" | "aqua" | "white";

/**
 * Paper cards that were made together.
 */
export type PaperSet = { first: number, last: number, variant: Variant, 
/**
 * Whether they can play under the settings in force.
 */
fits: boolean, };

export type Participant = { 
/**
 * Games begun.
 */
attempts: number, 
/**
 * How often they asked the coach.
 */
hints: number, attendance: Attendance, 
/**
 * Someone of the same name who joined earlier and is away. See the action `merge`.
 */
may_be: PlayerId | null, player: PlayerId, 
/**
 * With its namesake's number, as in "Aki (2)".
 */
name: string, 
/**
 * Equals share one.
 */
rank: number, 
/**
 * From paired rounds: 1 for a win or a bye, and a half for a draw.
 */
points: number, 
/**
 * The sum of their opponents' points, which breaks a tie.
 */
opponent_points: number, 
/**
 * The highest challenge that they have passed here, or 0.
 */
passed: number, wins: number, };

export type PastGame = { room: RoomCode, started_at: number, game: Recap, 
/**
 * Which game in that room, counted from 1.
 */
round: number, };

/**
 * A named set of masks. A card wins when it covers any one of them.
 */
export type Pattern = "line" | "double_line" | "triple_line" | "hardway" | "row" | "column" | "diagonal" | "four_corners" | "x" | "blackout" | "frame" | "small_frame" | "postage_stamp" | "double_stamp" | "block_of_four" | "block_of_six" | "block_of_eight" | "block_of_nine" | "plus" | "small_plus" | "diamond" | "full_diamond" | "inside_corners" | "checkerboard" | "layer_cake" | "picket_fence" | "railroad_tracks" | "letter_t" | "crazy_t" | "letter_l" | "crazy_l" | "letter_c" | "letter_e" | "letter_h" | "letter_m" | "letter_n" | "letter_u" | "letter_y" | "letter_z" | "lucky_seven" | "kite" | "arrow" | "airplane" | "pyramid" | "tree" | "heart" | "hourglass" | "bow_tie" | "top_hat" | "anchor" | "smile" | "starburst" | "custom" | "letter_a" | "letter_d" | "letter_f" | "letter_g" | "letter_i" | "letter_j" | "letter_k" | "letter_p" | "letter_r" | "letter_s" | "letter_v" | "letter_w" | "top_and_bottom" | "outside_columns" | "triple_stamp" | "cloverleaf" | "bullseye" | "ladder" | "staircase" | "umbrella" | "house" | "crown" | "goblet" | "candle" | "turtle" | "pinwheel" | "flag" | "barbell" | "sailboat" | "goalpost" | "early_five" | "top_line" | "middle_line" | "bottom_line";

/**
 * A player, with the name that they gave in a room.
 */
export type Person = { player: PlayerId, name: string, };

/**
 * How handicap stones get onto the board.
 */
export type Placement = "fixed" | "free";

export type PlayerAnswer = { "kind": "my_games", games: Array<MyGame>, } | { "kind": "my_record" } & PlayerRecord;

/**
 * A player's public id. Unlike the token, it cannot be used to act as the player.
 */
export type PlayerId = string;

export type PlayerQuestion = { "kind": "my_games" } | { "kind": "my_record" };

/**
 * A player's statistics and latest results.
 */
export type PlayerRecord = { 
/**
 * One for each game and level played against the computer, the latest first.
 */
nim: Array<NimStanding>, 
/**
 * The steps of the ladder that have been passed, in order.
 */
nim_challenges?: Array<number>, nim_for_two?: NimScore, go: GoStanding, bingo: BingoStanding, 
/**
 * The last 50, the latest first.
 */
recent: Array<PastGame>, };

/**
 * A point as GTP writes it: `D4`, with no column I and row 1 at the bottom. It may lie off a given
 * board.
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
 * The ids of those members, or null when there are too many to list.
 */
here: Array<PlayerId> | null, };

/**
 * A way to draw the first position.
 */
export type Preset = "one_heap" | "three_heaps";

/**
 * A small picture of a game, for a group's organiser.
 */
export type Preview = { "kind": "go" } & GoPreview | { "kind": "nim" } & NimPreview;

export type Prize = { pattern: Pattern, 
/**
 * The drawing of a `custom` pattern.
 */
shape?: Shape, 
/**
 * What is won.
 */
label?: string, 
/**
 * Other patterns that win this prize too.
 */
or?: Array<Alternative>, jackpot?: Jackpot, };

export type PrizeOrder = "listed" | "any";

/**
 * One game of a programme, as a host gives it.
 */
export type ProgrammeEntry = { 
/**
 * The game that this one replaces, and whose page of a book it keeps. Without it, that is
 * a game of the same name.
 */
id?: number, name: string, color?: PaperColor, 
/**
 * The interval after this game.
 */
intermission?: IntermissionPlan, };

/**
 * One game of a programme, as guests see it.
 */
export type ProgrammeGame = { id: number, 
/**
 * May be empty.
 */
name: string, color: PaperColor | null, variant: Variant, 
/**
 * The rows of a card.
 */
size: number, prizes: Array<Prize>, wild: Wild | null, prize_order: PrizeOrder, caller: Caller, has_clues: boolean, has_pictures: boolean, intermission: IntermissionPlan | null, };

export type Proof = { 
/**
 * 1, or 2 for a round with wild numbers or a jackpot.
 */
format: number, round: number, commitment: Digest, secret: Digest, phrase: string, rules: ProofRules, 
/**
 * Those in play when calling started.
 */
cards: Array<ProofCard>, 
/**
 * The hash of `cards`, `round` and `rules`.
 */
seal: Digest, 
/**
 * Those dealt or handed out later.
 */
late_cards: Array<ProofCard>, calls: Array<number>, winners: Array<ProofWinner>, 
/**
 * The hash of all the other fields.
 */
receipt: Digest, };

export type ProofCard = { serial: number, rows: Card, paper: boolean, 
/**
 * How many balls had been called when it came into play.
 */
calls: number, };

export type ProofJackpot = { prize: number, 
/**
 * The most calls in which it is won.
 */
calls: number, label: string, };

/**
 * A way to win a prize that has no masks, since its cells depend on the ticket.
 */
export type ProofPattern = { prize: number, pattern: Pattern, };

/**
 * All that decides who wins.
 */
export type ProofRules = { variant: string, words: Array<string>, 
/**
 * The balls in the draw, rising.
 */
balls: Array<number>, 
/**
 * For each prize, its label and its masks.
 */
labels: Array<string>, masks: Array<Array<number>>, tie_ms: number, winners_per_prize: number, late_cards_win: boolean, needs_latest_ball: boolean, false_claim_ms: number, 
/**
 * This and those below it are only in format 2.
 */
wild?: Wild, jackpots?: Array<ProofJackpot>, 
/**
 * All the prizes were open at once.
 */
any_order?: boolean, ticket_patterns?: Array<ProofPattern>, };

export type ProofWinner = { prize: number, card: number, 
/**
 * How many balls had been called.
 */
calls: number, 
/**
 * It was also given the prize's jackpot. Only in format 2.
 */
jackpot?: boolean, };

/**
 * The content of a push message, as JSON.
 */
export type PushNotice = { reason: PushReason, room: RoomCode, 
/**
 * The opponent's name.
 */
opponent: string | null, 
/**
 * The subscription's `address`, or the server's new one.
 */
address: string | null, 
/**
 * The key of the player's seat.
 */
key: string, };

/**
 * Why a notice is sent.
 */
export type PushReason = "your_move" | "seat_taken" | "undo_requested" | "pause_requested" | "count" | "time_low" | "game_over" | "rematch_offered" | "seat_claimed" | "seat_granted" | "address_changed";

/**
 * A browser's push subscription.
 */
export type PushTarget = { 
/**
 * An https address at one of the push services that the server allows.
 */
endpoint: string, 
/**
 * This and `auth` are the subscription's keys, in base64url.
 */
p256dh: string, auth: string, 
/**
 * The address at which the player reaches the server, ending in a slash. With null they
 * are not told of a new public address, as suits a page on the server's own computer.
 */
address: string | null, };

/**
 * A read-only query for something that is in no view.
 */
export type Question = PlayerQuestion | RoomQuestion | BingoQuestion | GoQuestion | NimQuestion | GroupQuestion;

/**
 * The winner of a raffle: a guest, or the holder of a numbered ticket.
 */
export type RaffleWinner = { 
/**
 * What is won. May be empty.
 */
label: string, player: PlayerId | null, 
/**
 * Empty for a ticket.
 */
name: string, namesake: number | null, ticket: number | null, };

/**
 * One person's place in the standings, over all rounds.
 */
export type Ranking = { player: PlayerId, 
/**
 * With its namesake's number, as in "Aki (2)".
 */
name: string, 
/**
 * Equals share one.
 */
rank: number, 
/**
 * From paired rounds: 1 for a win or a bye, and a half for a draw.
 */
points: number, 
/**
 * The sum of their opponents' points, which breaks a tie.
 */
opponent_points: number, 
/**
 * The highest challenge that they have passed here, or 0.
 */
passed: number, wins: number, };

/**
 * The result of one game, in a player's history.
 */
export type Recap = { "kind": "bingo" } & BingoRecap | { "kind": "go" } & GoRecap | { "kind": "nim" } & NimRecap;

/**
 * The error that the server answers a request with.
 */
export type Refusal = { code: ErrorCode, 
/**
 * A sentence for a person, in English.
 */
message: string, 
/**
 * With `rate_limited`, `must_wait` and a false claim that costs a wait: how long to wait.
 */
retry_after_ms?: number, 
/**
 * With `not_a_win`: the balls that the card still needs for the nearest way to win.
 */
missing?: Array<number>, };

/**
 * A player has made a room for the next game.
 */
export type Rematch = { by: Color, room: RoomCode, 
/**
 * That game has begun.
 */
accepted?: boolean, };

/**
 * What a client sends. An `id` is drawn at random, and comes back in the answer.
 */
export type Request = { "type": "hello", protocol: number, token?: Token, } | { "type": "create", id: string, name: string, game: Settings, 
/**
 * For a server that lets only those with its key create rooms for anything but Nim.
 */
server_key?: string, } | { "type": "join", id: string, room: RoomCode, 
/**
 * Needed by a newcomer who comes to take part. A member keeps the name that they first
 * gave.
 */
name?: string, 
/**
 * Only look, whoever the token belongs to.
 */
watch?: boolean, 
/**
 * Resume if already a member, and otherwise only look.
 */
resume?: boolean, 
/**
 * For a room that has one, unless already a member.
 */
passcode?: string, 
/**
 * The host's key or a seat's: become the host, or take that seat.
 */
key?: string, 
/**
 * The player is not looking. They are then sent notices, and their clock does not start.
 */
background?: boolean, 
/**
 * The code of an entry ticket to a bingo room. A member who gives one gets its cards too.
 */
ticket?: string, 
/**
 * With `watch`: this is a big screen. If it is connected when a passcode is set, it can
 * come back without it.
 */
screen?: boolean, } | { "type": "act", id: string, action: Action, 
/**
 * The last `seq` that the sender saw.
 */
seen?: number, } | { "type": "ask", id: string, question: Question, } | { "type": "ping" } | { "type": "background", id: string, background: boolean, };

/**
 * The game after `from` of its moves, and then a line that was not played.
 */
export type Review = { by: Color, from: number, line: Array<Move>, board: Board, to_play: Color, 
/**
 * The place in the study's tree. Null after `review`, whose line is not kept.
 */
node: number | null, 
/**
 * Who showed it, if that was a watcher. `by` then means nothing.
 */
leader: Person | null, };

/**
 * A seat was granted when there were `moves` moves, and its earlier holder has taken it back.
 */
export type RevokedGrant = { color: Color, moves: number, 
/**
 * The game went on meanwhile, and the holder may still `rewind` it.
 */
can_rewind: boolean, rewound: boolean, };

export type Role = "host" | "player" | "watcher";

export type RoomAction = { "kind": "chat", text: string, } | { "kind": "set_chat", on: boolean, } | { "kind": "lock", locked: boolean, } | { "kind": "set_passcode", passcode: string | null, } | { "kind": "remove", player: PlayerId, } | { "kind": "mute", player: PlayerId, muted: boolean, } | { "kind": "hide", hidden: boolean, } | { "kind": "subscribe_push", subscription: PushTarget, } | { "kind": "unsubscribe_push" } | { "kind": "remove_many", players: Array<PlayerId>, } | { "kind": "rename", player: PlayerId, name: string, } | { "kind": "delete_room" };

export type RoomAnswer = { "kind": "expiry", at: number, } | { "kind": "glance", game: Glance, } | { "kind": "picture", media_type: string, data: string, };

/**
 * The name of a room, such as `KXQ7PM`. It is read without regard to case, spaces or hyphens.
 */
export type RoomCode = string;

export type RoomEvent = { "kind": "changed", view: Partial<View>, } | { "kind": "chatted" } & ChatLine;

export type RoomQuestion = { "kind": "expiry" } | { "kind": "glance" } | { "kind": "picture", id: Digest, };

export type RoomView = { chat: Array<ChatLine>, 
/**
 * When it is off, only the host can write.
 */
chat_on: boolean, 
/**
 * A locked room takes no new members, but can be watched.
 */
locked: boolean, has_passcode: boolean, 
/**
 * The members who may not chat.
 */
muted: Array<PlayerId>, 
/**
 * The group at one of whose tables this game is played.
 */
group: RoomCode | null, };

export type Rules = "japanese" | "korean" | "chinese" | "aga" | "new_zealand" | "tromp_taylor";

/**
 * A range of card numbers, from `first` to `last` inclusive.
 */
export type Run = { first: number, last: number, };

export type Score = { black: Tally, white: Tally, 
/**
 * Whose territory each point is, those under dead stones included.
 */
territory: Board, result: Outcome, };

/**
 * Which game to create, and how.
 */
export type Settings = { "kind": "bingo" } & BingoSettings | { "kind": "go" } & GoSettings | { "kind": "nim" } & NimSettings | { "kind": "group" } & GroupSettings;

export type Shape = { cells: number, 
/**
 * It may be turned by quarters.
 */
rotate: boolean, 
/**
 * It may be flipped from left to right.
 */
mirror: boolean, 
/**
 * It may slide to any place where it fits.
 */
anywhere: boolean, };

/**
 * `Player` is the creator's side. In a game for two, `Computer` is the other person's.
 */
export type Side = "player" | "computer";

/**
 * A position to play on from.
 */
export type Start = { board: Board, 
/**
 * Made on that board as they stand, whatever the rules, and counted among the game's
 * moves.
 */
moves?: Array<Move>, 
/**
 * Whose turn it is after those. By default the turns alternate, from Black.
 */
to_play?: Color | null, 
/**
 * The stones that each colour had taken before that board.
 */
captures?: ByColor<number>, };

/**
 * The result at a table, by the order of its players.
 */
export type TableResult = "first_wins" | "second_wins" | "draw" | "void";

/**
 * A move: `count` stones from one heap, with heaps counted from 0.
 */
export type Take = { heap: number, count: number, };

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
 * The colours of a room's pages. Without one they are green.
 */
export type Theme = "blue" | "red" | "purple" | "black";

export type Ticket = { 
/**
 * A secret, to give as `ticket` in a `join`.
 */
code: string, used: boolean, };

/**
 * Entry tickets that were made together, numbered from `first`.
 */
export type TicketSet = { first: number, 
/**
 * What each is worth.
 */
cards: number, tickets: Array<Ticket>, };

/**
 * What one player has left.
 */
export type TimeLeft = { main_ms: number, 
/**
 * Of the current period.
 */
period_ms: number, 
/**
 * In byo-yomi, with the current one.
 */
periods: number, 
/**
 * In Canadian overtime, still to be played in the current period.
 */
stones: number, };

/**
 * A player's secret. It has no `Display`, and `Debug` hides it, so that it stays out of logs.
 */
export type Token = string;

export type Variant = "75" | "90" | "80" | "30" | "words";

/**
 * A room's public state: all that anyone in the room may see.
 */
export type View = ({ "kind": "bingo" } & BingoView | { "kind": "go" } & GoView | { "kind": "nim" } & NimView | { "kind": "group" } & GroupView) & { chat: Array<ChatLine>, 
/**
 * When it is off, only the host can write.
 */
chat_on: boolean, 
/**
 * A locked room takes no new members, but can be watched.
 */
locked: boolean, has_passcode: boolean, 
/**
 * The members who may not chat.
 */
muted: Array<PlayerId>, 
/**
 * The group at one of whose tables this game is played.
 */
group: RoomCode | null, };

/**
 * Which numbers are wild in a round.
 */
export type Wild = "odd" | "even" | "odd_or_even" | "last_digit";

export type Winner = { prize: number, 
/**
 * Null for a paper card.
 */
player: PlayerId | null, 
/**
 * May be empty for a paper card.
 */
name: string, card: number, rows: Card, 
/**
 * The cells that won.
 */
mask: number, 
/**
 * How many balls had been called.
 */
calls: number, 
/**
 * From 2 up, to tell guests of one name apart.
 */
namesake?: number, 
/**
 * The number of the book that the card is in.
 */
book?: number, 
/**
 * The pattern that won, if the prize has several.
 */
pattern?: Pattern, 
/**
 * It also won the prize's jackpot.
 */
jackpot?: boolean, 
/**
 * The clues to the cells that won.
 */
clues?: Array<Clue>, };

/**
 * A player's private state, which is sent to that player alone.
 */
export type You = { role: Role, 
/**
 * Null on a socket that only looks.
 */
name: string | null, 
/**
 * The room's passcode, for its host.
 */
passcode?: string, 
/**
 * The endpoints to which this player's notices go.
 */
push_endpoints?: Array<string>, } & ({ "kind": "bingo" } & BingoYou | { "kind": "go" } & GoYou | { "kind": "nim" } & NimYou | { "kind": "group" } & GroupYou);

export const PATTERN_MASKS: Record<"5x5" | "4x4" | "3x3" | "90" | "30", Partial<Record<Pattern, number[]>>> = {
  "5x5": {
    "line": [31,992,31744,1015808,32505856,1082401,2164802,4329604,8659208,17318416,17043521,1118480],
    "double_line": [1023,31775,32736,1015839,1016800,1047552,32505887,32506848,32537600,33521664,1082431,1083361,1113121,2065441,32539681,2164831,2165730,2194498,3115074,32573506,3247203,4329631,4330468,4357252,5214340,32641156,5412005,6494406,8659231,8659944,8682760,9412872,32776456,9741609,10824010,12988812,17318431,17318896,17333776,17809936,33047056,18400817,19483218,21648020,25977624,17043551,17044449,17071169,17797185,32772161,18125921,19208259,21369029,25440585,17584721,1118495,1119216,1146128,2068752,32575760,1152305,3217746,5443988,9777432,18436880,18157905],
    "triple_line": [32767,1016831,1047583,1048544,32506879,32537631,32538592,33521695,33522656,33553408,1083391,1113151,1114081,2065471,2066401,2096161,32539711,32540641,32570401,33522721,2165759,2194527,2195426,3115103,3116002,3144770,32573535,32574434,32603202,33523778,3247231,3248099,3275875,4164707,32607331,4330495,4357279,4358116,5214367,5215204,5241988,32641183,32642020,32668804,33525892,5412031,5412837,5438629,6263973,32674981,6494431,6495206,6520006,7313606,32708806,7576807,8659967,8682783,8683496,9412895,9413608,9436424,32776479,32777192,32800008,33530120,9741631,9742313,9764137,10462505,32810281,10824031,10824682,10845514,11512138,32844106,11906411,12988831,12989420,13008268,13611404,32911756,14071213,15153614,17318911,17333791,17334256,17809951,17810416,17825296,33047071,33047536,33062416,33538576,18400831,18401265,18415153,18859569,33080881,19483231,19483634,19496530,19909202,33114706,20565619,21648031,21648372,21659284,22008468,33182356,22730421,23812822,25977631,25977848,25984792,26207000,33317656,27060025,28142426,30307228,17044479,17071199,17072097,17797215,17798113,17824833,32772191,32773089,32799809,33525825,18125951,18126817,18152545,18846817,32805985,19208287,19209187,19233859,19896387,32839747,20290659,21369055,21369829,21396677,21991621,32903365,22451429,23533767,25440607,25441257,25460041,26194249,32780617,26522985,27605323,29766093,17584735,17585137,17595985,17814097,33313361,18667121,19749459,21910229,25981785,1119231,1146143,1146864,2068767,2069488,2096400,32575775,32576496,32603408,33526032,1152319,1153009,1178929,2069809,32609585,3217759,3218418,3243346,4168018,32577874,3251571,5443999,5444596,5471636,6263188,32706964,5477813,7543254,9777439,9778168,9796888,10465560,32846104,9811257,11876698,14102940,18436895,18437104,18448144,18862864,33116944,18470705,20536146,22762388,27095832,18157919,18158577,18185553,18846033,32837969,18191729,20257107,22483413,26554713,18699089],
    "hardway": [31,992,1015808,32505856,1082401,2164802,8659208,17318416],
    "row": [31,992,31744,1015808,32505856],
    "column": [1082401,2164802,4329604,8659208,17318416],
    "diagonal": [17043521,1118480],
    "four_corners": [17825809],
    "x": [18157905],
    "blackout": [33554431],
    "frame": [33080895],
    "small_frame": [469440],
    "postage_stamp": [99,792,25952256,3244032],
    "double_stamp": [891,25952355,25953048,3244131,3244824,29196288],
    "block_of_four": [99,198,396,792,3168,6336,12672,25344,101376,202752,405504,811008,3244032,6488064,12976128,25952256],
    "block_of_six": [231,462,924,7392,14784,29568,236544,473088,946176,7569408,15138816,30277632,25368,3171,6342,12684,101472,202944,405888,811776,3247104,6494208,12988416,25976832],
    "block_of_eight": [495,990,15840,31680,506880,1013760,16220160,32440320,811800,101475,202950,405900,3247200,6494400,12988800,25977600],
    "block_of_nine": [7399,14798,29596,236768,473536,947072,7576576,15153152,30306304],
    "plus": [4357252],
    "small_plus": [145536],
    "diamond": [4539716],
    "full_diamond": [4685252],
    "inside_corners": [328000],
    "checkerboard": [22369621],
    "layer_cake": [32537631],
    "picket_fence": [22730421],
    "railroad_tracks": [10824010,1016800],
    "letter_t": [4329631],
    "crazy_t": [4329631,17333776,32641156,1113121],
    "letter_l": [32539681],
    "crazy_l": [32539681,1082431,17318431,33047056],
    "letter_c": [32539711],
    "letter_e": [32554047],
    "letter_h": [18415153],
    "letter_m": [18405233],
    "letter_n": [18667121],
    "letter_u": [33080881],
    "letter_y": [4329809],
    "letter_z": [32575775],
    "lucky_seven": [1118495],
    "kite": [17043555,1119000,25956417,3248400],
    "arrow": [17044583,1135388,30167105,7443728],
    "airplane": [8715560,5214350,2719298,14816228],
    "pyramid": [32968704,1154145,4575,17593104],
    "tree": [4357572],
    "heart": [4685802],
    "hourglass": [32969183],
    "bow_tie": [18743153],
    "top_hat": [32979392],
    "anchor": [33198532],
    "smile": [15237440],
    "starburst": [22511061],
    "letter_a": [18415150],
    "letter_d": [16303663],
    "letter_f": [1096767],
    "letter_g": [33092671],
    "letter_i": [32641183],
    "letter_j": [33079824],
    "letter_k": [9604265],
    "letter_p": [1113663],
    "letter_r": [18153023],
    "letter_s": [33061951],
    "letter_v": [4539953],
    "letter_w": [18732593],
    "top_and_bottom": [32505887],
    "outside_columns": [18400817],
    "triple_stamp": [25953147,3244923,29196387,29197080],
    "cloverleaf": [29197179],
    "bullseye": [15259182],
    "ladder": [10955210],
    "staircase": [33518352,33004641,1154559,17593311],
    "umbrella": [6427630],
    "house": [29228484],
    "crown": [33543840],
    "goblet": [14815711],
    "candle": [14815364],
    "turtle": [18299876],
    "pinwheel": [24804541],
    "flag": [1114111],
    "barbell": [917344],
    "sailboat": [15700356],
    "goalpost": [4357681],
  },
  "4x4": {
    "line": [15,240,3840,61440,4369,8738,17476,34952,33825,4680],
    "double_line": [255,3855,4080,61455,61680,65280,4383,4593,7953,61713,8751,8946,12066,61986,13107,17487,17652,20292,62532,21845,26214,34959,35064,36744,63624,39321,43690,52428,33839,34033,36641,62497,38193,42531,50277,36009,4687,4856,8008,62024,4953,12906,22092,39624,38505],
    "triple_line": [4095,61695,65295,65520,4607,7967,8177,61727,61937,65297,8959,12079,12274,61999,62194,65314,13119,13299,16179,62259,17663,20303,20468,62543,62708,65348,21855,22005,24405,62805,26223,26358,28518,63078,30583,35071,36751,36856,63631,63736,65416,39327,39417,40857,63897,43695,43770,44970,64170,48059,52431,52476,53196,64716,56797,61166,34047,36655,36849,62511,62705,65313,38207,38385,40753,62769,42543,42739,44835,63011,46899,50287,50421,53093,62565,54645,58983,36015,36089,36777,64681,40377,44715,52461,4863,8015,8184,62031,62200,65352,4959,5113,8025,62297,12911,13050,16234,62058,13179,22095,22268,24396,63052,22365,30318,39631,39672,40904,64200,39897,47850,57036,38511,38649,40809,63081,38777,46699,54893,40681],
    "row": [15,240,3840,61440],
    "column": [4369,8738,17476,34952],
    "diagonal": [33825,4680],
    "four_corners": [36873],
    "x": [38505],
    "blackout": [65535],
    "frame": [63903],
    "postage_stamp": [51,204,52224,13056],
    "double_stamp": [255,52275,52428,13107,13260,65280],
    "block_of_four": [51,102,204,816,1632,3264,13056,26112,52224],
    "block_of_six": [119,238,1904,3808,30464,60928,3276,819,1638,13104,26208,52416],
    "block_of_eight": [255,4080,65280,52428,13107,26214],
    "block_of_nine": [1911,3822,30576,61152],
    "top_and_bottom": [61455],
    "outside_columns": [39321],
    "triple_stamp": [52479,13311,65331,65484],
  },
  "3x3": {
    "line": [7,56,448,73,146,292,273,84],
    "double_line": [63,455,504,79,121,457,151,186,466,219,295,316,484,365,438,279,313,465,345,403,309,87,124,468,93,214,372,341],
    "triple_line": [511,127,463,505,191,471,506,223,251,475,319,487,508,367,381,493,439,446,502,351,377,473,407,443,467,311,317,501,95,125,477,215,254,470,375,380,500,343,469,349,373],
    "hardway": [7,448,73,292],
    "row": [7,56,448],
    "column": [73,146,292],
    "diagonal": [273,84],
    "four_corners": [325],
    "x": [341],
    "blackout": [511],
    "frame": [495],
    "postage_stamp": [27,54,432,216],
    "block_of_four": [27,54,216,432],
    "block_of_six": [63,504,438,219],
    "top_and_bottom": [455],
    "outside_columns": [365],
  },
  "90": {
    "line": [511,261632,133955584],
    "double_line": [262143,133956095,134217216],
    "blackout": [134217727],
    "top_line": [511],
    "middle_line": [261632],
    "bottom_line": [133955584],
  },
  "30": {
    "blackout": [511],
  },
};
