// Generated from the parlor-protocol crate. To update: cargo run -p parlor-protocol --example typescript

/**
 * What a player does. Two games may use the same `kind`; the room's game gives it its meaning.
 */
export type Action = RoomAction | BingoAction | GoAction | NimAction | GroupAction;

/**
 * A further pattern of one prize.
 */
export type Alternative = { 
/**
 * The pattern that wins the prize too.
 */
pattern: Pattern, 
/**
 * The drawing of a `custom` pattern.
 */
shape?: Shape, };

/**
 * The answer to a question. It has the same `kind`.
 */
export type Answer = PlayerAnswer | RoomAnswer | BingoAnswer | GoAnswer | NimAnswer | GroupAnswer;

/**
 * A guest who has come lately, for the big screen.
 */
export type Arrival = { 
/**
 * The name that they gave.
 */
name: string, 
/**
 * A number from 2 up, to tell guests of one name apart.
 */
namesake: number | null, };

/**
 * Whether someone in a group is at their screen.
 */
export type Attendance = "here" | "background" | "away";

/**
 * What a guest or the host does in a bingo room. All but the first three are for the host
 * only.
 */
export type BingoAction = { "kind": "mark", 
/**
 * The number of the card.
 */
card: number, 
/**
 * The ball, which must be on that card.
 */
ball: number, 
/**
 * False takes the mark off.
 */
marked: boolean, } | { "kind": "claim", 
/**
 * The number of the card.
 */
card: number, } | { "kind": "new_card", 
/**
 * The number of the card to give up.
 */
card: number, } | { "kind": "seal", 
/**
 * False takes the seal off again.
 */
sealed: boolean, } | { "kind": "start", 
/**
 * Any text of up to 200 characters, which goes into the seed of the draw.
 */
phrase?: string, } | { "kind": "call", 
/**
 * The ball that was drawn. Give it with a real cage, and only then.
 */
ball?: number, } | { "kind": "take_back", 
/**
 * The latest ball. Any other is refused as `stale`.
 */
ball: number, } | { "kind": "pause", 
/**
 * True stops it.
 */
paused: boolean, } | { "kind": "set_pace", 
/**
 * The time between balls. With null the host calls each one.
 */
interval_ms: number | null, } | { "kind": "hold", 
/**
 * False lets them go on.
 */
held: boolean, } | { "kind": "award", 
/**
 * The number that is printed on the card or the book.
 */
card: number, 
/**
 * The winner's name, for the results.
 */
name?: string, } | { "kind": "end_round" } | { "kind": "next_round" } | { "kind": "configure", 
/**
 * The new settings. One that is left out goes back to its default.
 */
settings: BingoSettings, } | { "kind": "redeal" } | { "kind": "set_cards", 
/**
 * The member whose cards change.
 */
player: PlayerId, 
/**
 * How many they are to hold, from 0 to 12.
 */
cards: number, } | { "kind": "add_paper", 
/**
 * How many to make.
 */
count: number, } | { "kind": "hand_out", 
/**
 * Their numbers, as ranges.
 */
cards: Array<Run>, } | { "kind": "reveal" } | { "kind": "disallow", 
/**
 * The number of the card or the book.
 */
card: number, } | { "kind": "move_cards", 
/**
 * The member who has them now.
 */
from: PlayerId, 
/**
 * The member who gets them, in place of their own cards.
 */
to: PlayerId, } | { "kind": "add_books", 
/**
 * How many books to make.
 */
count: number, 
/**
 * The cards on each page, from 1 to 6.
 */
cards: number, } | { "kind": "delete_paper", 
/**
 * The lowest number in the set.
 */
first: number, } | { "kind": "set_programme", 
/**
 * The games, in order.
 */
programme: Array<ProgrammeEntry>, } | { "kind": "go_to_game", 
/**
 * Its place in the programme, counted from 0.
 */
game: number, } | { "kind": "new_night" } | { "kind": "set_intermission", 
/**
 * The interval to begin. Null ends it.
 */
intermission: IntermissionPlan | null, } | { "kind": "draw_raffle", 
/**
 * The ticket numbers to draw from. With null it draws a guest who holds cards.
 */
tickets: Run | null, 
/**
 * What is won.
 */
label?: string, } | { "kind": "close_raffle" } | { "kind": "set_title", 
/**
 * The new name. An empty one removes it.
 */
title: string, } | { "kind": "set_theme", 
/**
 * Null goes back to green.
 */
theme: Theme | null, } | { "kind": "set_logo", 
/**
 * A PNG, JPEG or WebP file in Base64, or null for none.
 */
picture: string | null, } | { "kind": "add_picture", 
/**
 * A PNG, JPEG or WebP file in Base64.
 */
picture: string, } | { "kind": "show_invitation", 
/**
 * False hides them.
 */
shown: boolean, } | { "kind": "add_tickets", 
/**
 * How many tickets to make.
 */
count: number, 
/**
 * The cards that each is worth, from 1 to 12.
 */
cards: number, } | { "kind": "delete_tickets", 
/**
 * The lowest number in the set.
 */
first: number, } | { "kind": "require_tickets", 
/**
 * False lets anyone be dealt in.
 */
required: boolean, };

/**
 * A bingo room's answer, which has the same `kind` as its question.
 */
export type BingoAnswer = { "kind": "proof", 
/**
 * It can be saved as JSON, and checked offline.
 */
proof: Proof, } | { "kind": "guests", 
/**
 * How many people hold cards.
 */
guests: number, 
/**
 * How many cards can win, paper ones included.
 */
cards: number, 
/**
 * How many of those need one more ball for the prize.
 */
one_away: number, 
/**
 * At most 200 guests, nearest to winning first.
 */
listed: Array<Guest>, } | { "kind": "paper", 
/**
 * The number of the first card. The others follow on from it.
 */
first: number, 
/**
 * The kind of card.
 */
variant: Variant, 
/**
 * In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
 */
words: Array<string>, 
/**
 * The cards, in the order of their numbers.
 */
cards: Array<Card>, 
/**
 * The id of each word's picture, from a game that these cards fit.
 */
pictures?: Array<Digest | null>, } | { "kind": "check_card" } & CheckedCard | { "kind": "results", 
/**
 * A header row, and then the results.
 */
csv: string, } | { "kind": "night_results", 
/**
 * A header row, and then the results.
 */
csv: string, } | { "kind": "nights", 
/**
 * Tonight, and then up to 200 earlier nights that have results, the latest first.
 */
nights: Array<NightSummary>, } | { "kind": "settings", 
/**
 * They are left as JSON, so that a setting from a newer server is kept.
 */
settings: BingoSettings, } | { "kind": "programme", 
/**
 * The games in order, each with all its settings.
 */
programme: Array<ProgrammeEntry>, } | { "kind": "books", 
/**
 * The number of the first book. The others follow on from it.
 */
first: number, 
/**
 * The pages that can play, in the order of the programme.
 */
pages: Array<BookPage>, } | { "kind": "tickets", 
/**
 * One for each `add_tickets` whose tickets have not been cancelled.
 */
sets: Array<TicketSet>, } | { "kind": "find_guests", 
/**
 * The ids of all of them.
 */
players: Array<PlayerId>, 
/**
 * At most 200 of them in full.
 */
listed: Array<Guest>, } | { "kind": "arrivals", 
/**
 * At most 40, the latest first.
 */
arrivals: Array<Arrival>, };

/**
 * A public change in a bingo room.
 */
export type BingoEvent = { "kind": "called", 
/**
 * The ball, or 0 while the answer to its clue is hidden.
 */
ball: number, 
/**
 * Which call of the round this is, counted from 1.
 */
number: number, 
/**
 * What is read out in place of the word.
 */
clue?: string, } | { "kind": "won" } & Winner;

/**
 * A summary of a bingo room, for a list of games.
 */
export type BingoGlance = { 
/**
 * Who runs the room.
 */
host: Person, 
/**
 * The kind of card in the current round.
 */
variant: Variant, 
/**
 * The current round, counted from 1 over all nights.
 */
round: number, 
/**
 * How far that round has got.
 */
phase: BingoPhase, 
/**
 * The event's name, if it has one.
 */
title?: string, 
/**
 * The colours of its pages, unless they are green.
 */
theme?: Theme, 
/**
 * The id of its logo, which is served at `/r/CODE/pictures/ID`.
 */
logo?: Digest, 
/**
 * How many of the room's rounds were played on earlier nights, if any were.
 */
earlier_rounds?: number, };

/**
 * How far a round of bingo has got.
 */
export type BingoPhase = "waiting" | "calling" | "finished";

/**
 * What can be asked of a bingo room. All but the first two are for the host only.
 */
export type BingoQuestion = { "kind": "proof", 
/**
 * The round's number, counted from 1.
 */
round: number, } | { "kind": "guests", 
/**
 * Only guests whose name contains this are listed.
 */
search?: string, } | { "kind": "paper", 
/**
 * The number of the first card that is wanted.
 */
first: number, 
/**
 * The number of the last. The answer stops at the end of the set that `first` is in.
 */
last: number, } | { "kind": "check_card", 
/**
 * The card's number. With that of a book, the best card on this game's page is
 * checked.
 */
card: number, } | { "kind": "results" } | { "kind": "arrivals" } | { "kind": "night_results", 
/**
 * The night's number, or null for all nights.
 */
night: number | null, 
/**
 * An IANA name, such as `Europe/London`. One that is unknown gives UTC.
 */
time_zone: string, 
/**
 * Replacements for the English names of patterns, by those names.
 */
names: Record<string, string>, } | { "kind": "nights" } | { "kind": "settings" } | { "kind": "programme" } | { "kind": "books", 
/**
 * The number of the first book that is wanted.
 */
first: number, 
/**
 * The number of the last. The answer stops at the end of the set that `first` is in.
 */
last: number, } | { "kind": "tickets" } | { "kind": "find_guests", 
/**
 * Only those whose name contains this.
 */
search: string, 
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
export type BingoRecap = { 
/**
 * Who ran the room.
 */
host: Person, 
/**
 * The round's number in its room, counted from 1.
 */
round: number, 
/**
 * How many prizes the player won in it.
 */
wins: number, 
/**
 * The event's name, if it had one.
 */
title?: string, };

/**
 * What the host chooses for a round of bingo.
 */
export type BingoSettings = { 
/**
 * The kind of card. The default is 75-ball.
 */
variant?: Variant, 
/**
 * The list for word bingo. Repeats count once.
 */
words?: Array<string>, 
/**
 * A clue for each of `words`. It is called in place of its word, which stays hidden until
 * the host reveals it.
 */
clues?: Array<string>, 
/**
 * A picture for each of `words`, which are their captions. Each is the SHA-256 of a file,
 * which `add_picture` then sends.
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
 * Whether the middle square is free, on 75-ball cards and on cards of words that have one.
 */
free_center?: boolean, 
/**
 * Cards for each guest, 1 to 6. 90-ball tickets come off one strip.
 */
cards?: number, 
/**
 * What is played for, in order. The default is one line or, with 30 balls, the full card.
 */
prizes?: Array<Prize> | null, 
/**
 * Whether the prizes are played for one at a time, as they are by default.
 */
prize_order?: PrizeOrder, 
/**
 * Whether anyone calls. By default the host does.
 */
caller?: Caller, 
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
export type BingoStanding = { 
/**
 * How many prizes the player has won, in all rooms.
 */
wins: number, };

/**
 * The game's public state. The first fields are the settings in force.
 */
export type BingoView = { 
/**
 * The kind of card.
 */
variant: Variant, 
/**
 * In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
 */
words: Array<string>, 
/**
 * The rows of a card.
 */
size: number, 
/**
 * Whether these cards have a free centre.
 */
free_center: boolean, 
/**
 * How many cards a new guest is dealt.
 */
cards: number, 
/**
 * What is played for, in order. A library that is older than a pattern reads it as
 * `custom`, with no shape; `masks` still says what wins.
 */
prizes: Array<Prize>, 
/**
 * Whether the balls of a column that no prize needs are left out.
 */
skip_columns: boolean, 
/**
 * The time between balls. With null the host calls each one.
 */
interval_ms: number | null, 
/**
 * Whether the host draws real balls, and enters each.
 */
cage: boolean, 
/**
 * How long after a winning claim others can share its prize.
 */
tie_ms: number, 
/**
 * How many people must win a prize before play moves on.
 */
winners_per_prize: number, 
/**
 * Whether cards dealt after the first ball can win in this round.
 */
late_cards_win: boolean, 
/**
 * Whether a win must include the latest ball.
 */
needs_latest_ball: boolean, 
/**
 * How long a player must wait after a false claim.
 */
false_claim_ms: number, 
/**
 * Whether clients should show every called ball as marked.
 */
auto_mark: boolean, 
/**
 * Which numbers count as called without being drawn.
 */
wild: Wild | null, 
/**
 * Whether the prizes are played for one at a time.
 */
prize_order: PrizeOrder, 
/**
 * Whether anyone calls.
 */
caller: Caller, 
/**
 * Whether clues are called in place of the words.
 */
has_clues: boolean, 
/**
 * For picture bingo, one for each of `words`: its id, or null until it has been sent.
 */
pictures: Array<Digest | null>, 
/**
 * The language in which words and clues are read aloud, such as `fr`.
 */
voice_language: string | null, 
/**
 * The event's name, if it has one.
 */
title: string | null, 
/**
 * The night's games in order. Empty if the room has no programme.
 */
programme: Array<ProgrammeGame>, 
/**
 * Who runs the room.
 */
host: Person, 
/**
 * For each prize, the masks that win it. Early five and a ticket's corners have none.
 */
masks: Array<Array<number>>, 
/**
 * The balls that this round leaves out.
 */
skipped: Array<number>, 
/**
 * How far this round has got.
 */
phase: BingoPhase, 
/**
 * This round's number, counted from 1 over all nights.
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
 * The balls called in this round, in order. The answer to a clue is 0 until it is
 * revealed.
 */
calls: Array<number>, 
/**
 * This round's wins, in order.
 */
winners: Array<Winner>, 
/**
 * What is public of the draw. Null with a real cage, or with no caller.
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
 * With clues, the one that was read for each of `calls`.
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
earlier_rounds: number, 
/**
 * The interval that is going on, if one is.
 */
intermission: Intermission | null, 
/**
 * Tonight's raffle winners, the latest last.
 */
raffle: Array<RaffleWinner>, 
/**
 * Whether the big screen shows the last of `raffle`.
 */
shows_raffle: boolean, 
/**
 * The colours of the room's pages. With null they are green.
 */
theme: Theme | null, 
/**
 * The id of a picture, which is served at `/r/CODE/pictures/ID`.
 */
logo: Digest | null, 
/**
 * The big screen leaves out the QR code and the room's code.
 */
hides_invitation: boolean, 
/**
 * Whether a guest needs an entry ticket to be dealt cards.
 */
needs_ticket: boolean, };

/**
 * A player's private state in a bingo room.
 */
export type BingoYou = { 
/**
 * The cards that this player holds.
 */
cards: Array<HeldCard>, 
/**
 * When the wait after a false claim ends. No other claim is heard until then.
 */
wait_until: number | null, 
/**
 * The host's private state. Null for everyone else.
 */
desk: Desk | null, 
/**
 * A number from 2 up, if someone in the room had this player's name first.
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
export type BookPage = { 
/**
 * The game of the programme that this page is for.
 */
game: number, 
/**
 * The kind of its cards.
 */
variant: Variant, 
/**
 * In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
 */
words: Array<string>, 
/**
 * In picture bingo, the id of each word's picture, or null until it has been sent.
 */
pictures: Array<Digest | null>, 
/**
 * For each book, its cards.
 */
books: Array<Array<Card>>, };

/**
 * Books that were made together. Their numbers and those of paper cards never clash.
 */
export type BookSet = { 
/**
 * The number of the first book.
 */
first: number, 
/**
 * The number of the last book.
 */
last: number, 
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
export type ByColor<T> = { 
/**
 * The value for Black.
 */
black: T, 
/**
 * The value for White.
 */
white: T, };

/**
 * Who calls the balls.
 */
export type Caller = "host" | "none";

/**
 * A grid of cells, written as rows from the top. The free cell is 0 and a blank cell null.
 */
export type Card = (number | null)[][];

/**
 * Something that a member wrote in the chat.
 */
export type ChatLine = { 
/**
 * The writer's public id.
 */
player: PlayerId, 
/**
 * The writer's name in this room.
 */
name: string, 
/**
 * What they wrote.
 */
text: string, 
/**
 * When the server took it.
 */
at: number, 
/**
 * A number from 2 up, to tell bingo guests of one name apart.
 */
namesake?: number, };

/**
 * The verdict on a paper card that the host has checked.
 */
export type CheckedCard = { 
/**
 * The card's number.
 */
card: number, 
/**
 * What is printed on it.
 */
rows: Card, 
/**
 * The prize that it was checked for: one that was just given and that it shares, or else
 * the current one.
 */
prize: number, 
/**
 * The cells of its nearest way to win.
 */
mask: number, 
/**
 * The balls that those cells still need.
 */
missing: Array<number>, 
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
export type Clock = { "kind": "absolute", 
/**
 * The time for all of a player's moves.
 */
main_ms: number, } | { "kind": "fischer", 
/**
 * The time that a player starts with.
 */
main_ms: number, 
/**
 * What is added after each move.
 */
increment_ms: number, } | { "kind": "byo_yomi", 
/**
 * The time before the periods begin.
 */
main_ms: number, 
/**
 * The length of each period.
 */
period_ms: number, 
/**
 * How many periods a player has.
 */
periods: number, } | { "kind": "canadian", 
/**
 * The time before the periods begin.
 */
main_ms: number, 
/**
 * The length of each period.
 */
period_ms: number, 
/**
 * How many moves must be made in one period.
 */
stones: number, };

/**
 * A clue that was called, with its answer.
 */
export type Clue = { 
/**
 * The answer, which counts from 1 into the view's `words`.
 */
ball: number, 
/**
 * What was read out.
 */
text: string, };

/**
 * One of the two sides in a game of Go.
 */
export type Color = "black" | "white";

/**
 * Which colour the creator of a game takes.
 */
export type ColorChoice = "black" | "white" | "random";

/**
 * The players' corrections to the territory that was found for them. Only surrounded points
 * matter.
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
export type Create = { 
/**
 * The creator's name in the room.
 */
name: string, 
/**
 * Which game to play, and its settings.
 */
game: Settings, 
/**
 * The server's key, if it lets only those who have it create rooms for anything but Nim.
 */
server_key?: string, };

/**
 * The host's private state.
 */
export type Desk = { 
/**
 * The host's secret. Whoever joins with it as `key` becomes the host.
 */
key: string, 
/**
 * The sets of paper cards that have been made.
 */
paper: Array<PaperSet>, 
/**
 * The numbers of the paper cards and books that are in people's hands.
 */
handed_out: Array<Run>, 
/**
 * The sets of books that have been made.
 */
books: Array<BookSet>, 
/**
 * The answers to the latest clues, which the view hides until they are revealed.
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
 * The host's text, once calling has started.
 */
phrase: string | null, 
/**
 * The server's random bytes, once the round has ended.
 */
secret: Digest | null, 
/**
 * The hash of the whole proof, once the round has ended.
 */
receipt: Digest | null, };

/**
 * Why a request was not done, as a code that never changes.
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
 * What a player or a watcher does in a room of Go.
 */
export type GoAction = { "kind": "play", 
/**
 * Where the stone goes.
 */
at: Point, 
/**
 * The length of the view's `moves` plus one. Any other number is `stale`.
 */
number: number, } | { "kind": "pass", 
/**
 * The length of the view's `moves` plus one. Any other number is `stale`.
 */
number: number, } | { "kind": "resign" } | { "kind": "request_undo" } | { "kind": "accept_undo" } | { "kind": "cancel_undo" } | { "kind": "request_pause" } | { "kind": "accept_pause" } | { "kind": "cancel_pause" } | { "kind": "mark_dead", 
/**
 * Any stone of the chain.
 */
at: Point, 
/**
 * False marks it alive.
 */
dead: boolean, } | { "kind": "accept_score", 
/**
 * The exact stones agreed to be dead, in any order.
 */
dead: Array<Point>, } | { "kind": "resume" } | { "kind": "free_seat" } | { "kind": "review", 
/**
 * How many of the game's moves come first.
 */
from: number, 
/**
 * The moves to make from there. Null is a pass.
 */
line: Array<Point | null>, } | { "kind": "end_review" } | { "kind": "offer_rematch", 
/**
 * The code of a room that one has just created.
 */
room: RoomCode, } | { "kind": "mark_neutral", 
/**
 * The surrounded point.
 */
at: Point, 
/**
 * False gives it back.
 */
neutral: boolean, 
/**
 * Whether all the points that are connected to it change too.
 */
region: boolean, } | { "kind": "show_node", 
/**
 * The node's id.
 */
node: number, } | { "kind": "add_node", 
/**
 * The id of the node that the move follows.
 */
parent: number, 
/**
 * Who makes the move.
 */
color: Color, 
/**
 * Where the stone goes. Null is a pass.
 */
at: Point | null, } | { "kind": "remove_node", 
/**
 * The id of the first node to go. All that follows from it goes too.
 */
node: number, } | { "kind": "set_comment", 
/**
 * The node's id.
 */
node: number, 
/**
 * The whole comment. A blank one removes it.
 */
text: string, 
/**
 * The study's `edits` when the writing began. The action is `stale` if the comment has
 * changed since.
 */
edits: number, } | { "kind": "set_mark", 
/**
 * The node's id.
 */
node: number, 
/**
 * The point to mark.
 */
at: Point, 
/**
 * What the mark shows. Null clears the point.
 */
symbol: GoSymbol | null, } | { "kind": "ask_to_lead" } | { "kind": "set_leader", 
/**
 * The watcher's id.
 */
player: PlayerId, 
/**
 * False declines or ends it.
 */
leading: boolean, } | { "kind": "evaluate" } | { "kind": "evaluate_node", 
/**
 * The node's id.
 */
node: number, } | { "kind": "cancel_rematch" } | { "kind": "cancel_invitation" } | { "kind": "claim_seat", 
/**
 * The seat that is asked for.
 */
color: Color, } | { "kind": "cancel_seat_claim" } | { "kind": "grant_seat", 
/**
 * The claimant's id, from the view's `seat_claims`.
 */
player: PlayerId, } | { "kind": "reclaim_seat" } | { "kind": "rewind" };

/**
 * The answer of a room of Go, which has the same `kind` as its question.
 */
export type GoAnswer = { "kind": "sgf", 
/**
 * A name to save it under, made from the date and the players.
 */
file_name: string, 
/**
 * The file's text.
 */
sgf: string, } | { "kind": "study", 
/**
 * How many changes the tree has had.
 */
edits: number, 
/**
 * The nodes with an id below this are the game itself.
 */
fixed: number, 
/**
 * The nodes in the order of their ids. A parent comes before its children, and the
 * first child continues the line.
 */
nodes: Array<GoNode>, 
/**
 * The `from` with which to ask for the rest. Null if this is the end.
 */
next: number | null, } | { "kind": "evaluations", 
/**
 * At most 50, in the order in which they came.
 */
evaluations: Array<GoEvaluation>, };

/**
 * How the computer plays.
 */
export type GoComputer = { 
/**
 * Its strength, from 1 for a first game to 10. The default is 10, the engine's own
 * strength.
 */
level: number, };

/**
 * One change to the tree.
 */
export type GoEdit = { "kind": "added", 
/**
 * The new node, which names its parent.
 */
node: GoNode, } | { "kind": "removed", 
/**
 * The node's id.
 */
node: number, } | { "kind": "commented", 
/**
 * The node's id.
 */
node: number, 
/**
 * The whole comment, or null if it was removed.
 */
comment: string | null, } | { "kind": "marked", 
/**
 * The node's id.
 */
node: number, 
/**
 * The point that was marked.
 */
at: Point, 
/**
 * What is there now, or null for nothing.
 */
symbol: GoSymbol | null, };

/**
 * KataGo's estimate for one node.
 */
export type GoEvaluation = { 
/**
 * The node's id in the study's tree.
 */
node: number, 
/**
 * The points by which Black is ahead, with komi and prisoners.
 */
lead: number, 
/**
 * Up to three moves for the player whose turn it is, the best first.
 */
best: Array<GoSuggestion>, 
/**
 * Who is likely to own each point, as rows from the top. Each point is a digit from 0,
 * surely White's, to 8, surely Black's.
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
 * How many positions of the game itself have a result.
 */
done: number, 
/**
 * How many positions the game itself has.
 */
total: number, 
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

/**
 * Why an evaluation ended before it was done.
 */
export type GoEvaluationStop = "failed" | "busy";

/**
 * A public change in a room of Go.
 */
export type GoEvent = { "kind": "played", 
/**
 * Who moved.
 */
color: Color, 
/**
 * Where the stone went. Null is a pass.
 */
at: Point | null, 
/**
 * Its place in `moves`, counted from 1.
 */
number: number, 
/**
 * Every stone that left the board. If `at` is among them it was a suicide, and they
 * count for the opponent.
 */
captured: Array<Point>, } | { "kind": "study_edited", 
/**
 * How many changes the tree has had, with this one.
 */
edits: number, 
/**
 * The change, to make in one's own copy of the tree.
 */
edit: GoEdit, };

/**
 * A summary of a Go room, for a list of games.
 */
export type GoGlance = { 
/**
 * The lines along each side of the board.
 */
size: number, 
/**
 * Who holds each seat.
 */
players: ByColor<Person | null>, 
/**
 * The creator plays both colours.
 */
shared_screen: boolean, 
/**
 * How far the game has got.
 */
phase: GoPhase, 
/**
 * How the game ended. Null until it has.
 */
result: Outcome | null, 
/**
 * The invitation was cancelled before anyone took it.
 */
cancelled?: boolean, 
/**
 * The players of the record, in a room that was made to study one.
 */
record?: ByColor<string | null>, 
/**
 * How the computer plays, if it is the opponent.
 */
computer?: GoComputer, };

/**
 * A shape or a label that is drawn on a point.
 */
export type GoMark = { 
/**
 * The point that is marked.
 */
at: Point, 
/**
 * What is drawn there.
 */
symbol: GoSymbol, };

/**
 * One position: that of its parent, after `setup` or `move`. What is empty is left out of JSON.
 */
export type GoNode = { 
/**
 * Names the node in its tree. It is higher than its parent's, and 0 for the root.
 */
id: number, 
/**
 * The id of the node before it. The root has none.
 */
parent?: number, 
/**
 * The stones that are put down or lifted without being played.
 */
setup?: Array<GoRecordStone>, 
/**
 * The move that leads here. It replaces any stone on its point.
 */
move?: Move, 
/**
 * Whose turn it is, where the record says so.
 */
to_play?: Color, 
/**
 * A short title, such as "Correct".
 */
name?: string, 
/**
 * What is said about this position.
 */
comment?: string, 
/**
 * What is drawn on the board. A point has one shape and one label at most.
 */
marks?: Array<GoMark>, };

/**
 * How far a game of Go has got.
 */
export type GoPhase = "waiting" | "playing" | "scoring" | "finished";

/**
 * Enough of a game of Go to draw its board.
 */
export type GoPreview = { 
/**
 * The position now.
 */
board: Board, 
/**
 * The point of the latest move. Null if there is none, or it was a pass.
 */
last: Point | null, 
/**
 * How far the game has got.
 */
phase: GoPhase, 
/**
 * How the game ended. Null until it has.
 */
result: Outcome | null, };

/**
 * What can be asked of a room of Go.
 */
export type GoQuestion = { "kind": "sgf" };

/**
 * The result of one game, in a player's history.
 */
export type GoRecap = { 
/**
 * The lines along each side of the board.
 */
size: number, 
/**
 * The colour that this player had.
 */
color: Color, 
/**
 * Who had the other colour.
 */
opponent: Person, 
/**
 * How the game ended.
 */
result: Outcome, 
/**
 * How the computer played, if it was the opponent.
 */
computer?: GoComputer, };

/**
 * One game of a file: what is said about it, and its main line.
 */
export type GoRecord = { 
/**
 * The lines along each side of the board.
 */
size: number, 
/**
 * The ruleset. Null if the file names none, or an unknown one.
 */
rules: Rules | null, 
/**
 * White's komi in points, which need not be whole or half ones. Null if the file gives none.
 */
komi: number | null, 
/**
 * Black's handicap, or 0 in an even game.
 */
handicap: number, 
/**
 * The players' names, as far as the file gives them.
 */
names: ByColor<string | null>, 
/**
 * The players' ranks, such as `3d`, as far as the file gives them.
 */
ranks: ByColor<string | null>, 
/**
 * When the game was played, as the file writes it.
 */
date: string | null, 
/**
 * The tournament or other occasion.
 */
event: string | null, 
/**
 * How the game ended, as the file writes it: usually like `B+3.5` or `W+Resign`, but it may be
 * any text.
 */
result: string | null, 
/**
 * The board before the first step, with the handicap and all else that was set up.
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
 * Why `POST /sgf` did not read a file.
 */
export type GoRecordError = { 
/**
 * The kind of error: `not_sgf`, `bad_syntax`, `bad_value`, `bad_move`, `unsupported`,
 * `no_such_game`, `too_large`, `bad_request`, `interrupted` or `busy`.
 */
code: string, 
/**
 * A sentence in English that names the move or the place, and the cause.
 */
message: string, 
/**
 * The file's games, if it got that far, so that another can be picked.
 */
games: Array<GoRecordSummary>, };

/**
 * The answer of `POST /sgf`: the games in a file, and one of them played through.
 */
export type GoRecordFile = { 
/**
 * Every game in the file, in order.
 */
games: Array<GoRecordSummary>, 
/**
 * Which of them `game` is, counted from 1 as in `?game=`. The default is the first.
 */
number: number, 
/**
 * The terms and the main line of the chosen game.
 */
game: GoRecord, 
/**
 * With `?whole=true`: that game as clean SGF with all its variations, for the setting
 * `record`.
 */
sgf?: string, };

/**
 * What a record that was opened for study says of its game. Any of it may be any text.
 */
export type GoRecordInfo = { 
/**
 * What the players are called.
 */
names: ByColor<string | null>, 
/**
 * How strong they are, such as `3d`.
 */
ranks: ByColor<string | null>, 
/**
 * When the game was played.
 */
date: string | null, 
/**
 * The tournament or other occasion.
 */
event: string | null, 
/**
 * How it ended, usually like `B+3.5`.
 */
result: string | null, };

/**
 * Something that the file does not plainly say, and that was assumed in reading it.
 */
export type GoRecordNote = { "kind": "cut_short" } | { "kind": "nearest_rules", 
/**
 * What the file says, cut short if it is long.
 */
written: string, 
/**
 * The rules that are assumed.
 */
rules: Rules, } | { "kind": "unknown_rules", 
/**
 * What the file says, cut short if it is long.
 */
written: string, } | { "kind": "rules_from_komi", 
/**
 * The rules that are assumed.
 */
rules: Rules, } | { "kind": "assumed_komi", 
/**
 * What the file says, cut short if it is long.
 */
written: string, 
/**
 * The komi that is assumed, in points.
 */
komi: number, } | { "kind": "handicap_from_moves", 
/**
 * The handicap that is assumed.
 */
stones: number, } | { "kind": "handicap_placed", 
/**
 * Where the stones are assumed to be.
 */
points: Array<Point>, } | { "kind": "other" };

/**
 * One step of a main line. To make it, do `setup`, put down the stone of `move`, then lift
 * `captured`.
 */
export type GoRecordStep = { 
/**
 * The stones that are put down or lifted without being played.
 */
setup: Array<GoRecordStone>, 
/**
 * The move, which is a pass if its `at` is null. Null if the step only sets up or comments.
 */
move: Move | null, 
/**
 * The stones that the move takes off. If its own point is among them it was a suicide, and
 * they count for the opponent.
 */
captured: Array<Point>, 
/**
 * Whose turn it is after this step.
 */
to_play: Color, 
/**
 * What the file says about the position after this step.
 */
comment: string | null, };

/**
 * A stone put down or, with a null `color`, lifted.
 */
export type GoRecordStone = { 
/**
 * The point that changes.
 */
at: Point, 
/**
 * What stands there afterwards. Null leaves it empty.
 */
color: Color | null, };

/**
 * A game's summary, for picking it from a collection.
 */
export type GoRecordSummary = { 
/**
 * The players' names, as far as the file gives them.
 */
names: ByColor<string | null>, 
/**
 * When the game was played, as the file writes it.
 */
date: string | null, 
/**
 * How the game ended, as the file writes it.
 */
result: string | null, 
/**
 * The lines along each side of the board. Null if the size is not supported; asking for that
 * game says why.
 */
size: number | null, 
/**
 * How many moves the main line has, passes included.
 */
moves: number, };

/**
 * What the creator of a game of Go chooses.
 */
export type GoSettings = { 
/**
 * The lines along each side of the board, from 2 to 25. The default is 19, or the size of
 * `start`.
 */
size?: number | null, 
/**
 * The ruleset. The default is Japanese.
 */
rules?: Rules, 
/**
 * What is added to White's score, in whole or half points. With null it follows the rules
 * and the handicap.
 */
komi?: number | null, 
/**
 * Black's stones. 1 is no stone, but the smaller komi. With `start`, which holds them, it
 * only sets komi and compensation.
 */
handicap?: number, 
/**
 * How the handicap stones get onto the board. With null it follows the rules.
 */
placement?: Placement | null, 
/**
 * The creator's colour.
 */
color?: ColorChoice, 
/**
 * The time control. With null there is no clock.
 */
clock?: Clock | null, 
/**
 * The creator plays both colours, for two people at one screen. Nothing needs consent.
 */
shared_screen?: boolean, 
/**
 * Keeps the other seat for this player.
 */
opponent?: PlayerId | null, 
/**
 * A position to play on from, in place of an empty board.
 */
start?: Start | null, 
/**
 * Forbids a private analysis board during the game.
 */
no_analysis?: boolean, 
/**
 * SGF to study, in place of a game to play. No other setting may be given.
 */
record?: string | null, 
/**
 * Gives the other seat to the server's engine.
 */
computer?: GoComputer | null, };

/**
 * A player's Go statistics.
 */
export type GoStanding = { 
/**
 * The games won against people.
 */
wins: number, 
/**
 * The games lost against people.
 */
losses: number, 
/**
 * The games that were drawn, or ended without a result.
 */
draws: number, 
/**
 * The games won against the computer. It is left out at 0.
 */
computer_wins?: number, 
/**
 * The games lost against the computer. It is left out at 0.
 */
computer_losses?: number, };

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
 * The watchers who ask to be leaders.
 */
asking: Array<Person>, };

/**
 * What can be asked of a room of Go about its study.
 */
export type GoStudyQuestion = { "kind": "study", 
/**
 * The id of the first node that is wanted: 0, or the `next` of the last answer.
 */
from: number, } | { "kind": "evaluations", 
/**
 * How many results to skip.
 */
from: number, };

/**
 * A move that KataGo would play.
 */
export type GoSuggestion = { 
/**
 * Where to play. Null is a pass.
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
export type GoTime = { 
/**
 * What Black had left.
 */
black: TimeLeft, 
/**
 * What White had left.
 */
white: TimeLeft, 
/**
 * Whose clock is running. Null before the first move, until the player to move has come to
 * the board, in a pause, while scoring and after the game.
 */
running: Color | null, 
/**
 * The moment of this reading, on the server's clock.
 */
since: number, };

/**
 * The game's public state. The first fields are the settings in force.
 */
export type GoView = { 
/**
 * The lines along each side of the board.
 */
size: number, 
/**
 * The ruleset, which decides ko, suicide and counting.
 */
rules: Rules, 
/**
 * The points that are added to White's score.
 */
komi: number, 
/**
 * Black's handicap. 1 is no stone, but the smaller komi.
 */
handicap: number, 
/**
 * How the handicap stones get onto the board.
 */
placement: Placement, 
/**
 * How the creator's colour was chosen.
 */
color: ColorChoice, 
/**
 * The time control. Null for a game with no clock.
 */
clock: Clock | null, 
/**
 * The creator plays both colours, for two people at one screen.
 */
shared_screen: boolean, 
/**
 * The player for whom the other seat is kept, if it is.
 */
opponent: PlayerId | null, 
/**
 * How the computer plays, if it holds the seat that is not the creator's.
 */
computer: GoComputer | null, 
/**
 * Who made the room.
 */
creator: Person, 
/**
 * Who holds each seat.
 */
players: ByColor<Person | null>, 
/**
 * The guest has not moved yet, so the creator can still free their seat.
 */
can_free_seat: boolean, 
/**
 * How far the game has got.
 */
phase: GoPhase, 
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
 * How many free handicap stones there were to place at first. The other stones of
 * `first_board` were given.
 */
free_stones: number, 
/**
 * The position now.
 */
board: Board, 
/**
 * Every move since `first_board`, passes included.
 */
moves: Array<Move>, 
/**
 * Whose turn it is.
 */
to_play: Color, 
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
 * What each player has left. Null without a clock.
 */
time: GoTime | null, 
/**
 * The players have agreed to stop the clocks.
 */
paused: boolean, 
/**
 * Who is asking to pause, if anyone is.
 */
pause_request: Color | null, 
/**
 * Who is asking to undo, if anyone is.
 */
undo_request: Color | null, 
/**
 * The stones that are marked dead for the count.
 */
dead: Array<Point>, 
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
score: Score | null, 
/**
 * How the game ended. Null until it has.
 */
result: Outcome | null, 
/**
 * After the game: what the players are looking at together.
 */
review: Review | null, 
/**
 * The state of the tree of variations.
 */
study: GoStudy, 
/**
 * How far KataGo has got. Null until it has been asked about the game.
 */
evaluation: GoEvaluationProgress | null, 
/**
 * What the record says of its game, in a room that was made to study one. Such a room is
 * finished from the start.
 */
record: GoRecordInfo | null, 
/**
 * Clients are asked to offer no private analysis board during the game.
 */
no_analysis: boolean, 
/**
 * The offer of another game, if there is one.
 */
rematch: Rematch | null, 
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

/**
 * A player's private state in a room of Go.
 */
export type GoYou = { 
/**
 * This player's seat. Null for a watcher, and for the one who plays both colours at a
 * shared screen.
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
 * What is done in a group. All but `open_game` are for the organiser only.
 */
export type GroupAction = { "kind": "start_round", 
/**
 * The settings of its games, which are Nim or Go.
 */
game: Settings, 
/**
 * How opponents are chosen.
 */
pairing: Pairing, 
/**
 * Those to pair, or everyone if it is empty. Of an odd number, one gets a bye.
 */
players?: Array<PlayerId>, } | { "kind": "add_pair", 
/**
 * The player who starts, or has Black.
 */
first: PlayerId, 
/**
 * Their opponent.
 */
second: PlayerId, } | { "kind": "end_round" } | { "kind": "cancel_round" } | { "kind": "set_result", 
/**
 * The round's number, counted from 1.
 */
round: number, 
/**
 * The table's number in that round, counted from 1.
 */
table: number, 
/**
 * The result that is to count. With null the game's own counts again.
 */
result: TableResult | null, } | { "kind": "merge", 
/**
 * Their new id, which they keep.
 */
player: PlayerId, 
/**
 * Their earlier id.
 */
same_as: PlayerId, } | { "kind": "take_part", 
/**
 * False also forgets the organiser's results.
 */
on: boolean, } | { "kind": "clear_results" } | { "kind": "change_key" } | { "kind": "open_game" };

/**
 * A group's answer, which has the same `kind` as its question.
 */
export type GroupAnswer = { "kind": "standings", 
/**
 * Everyone who takes part, the best first.
 */
people: Array<Ranking>, } | { "kind": "overview", 
/**
 * Everyone who takes part, the best first.
 */
people: Array<Participant>, 
/**
 * The round that was asked about. Null before the first.
 */
round: GroupRound | null, 
/**
 * Its tables. Against the computer, each person has at most one.
 */
tables: Array<GroupTable>, 
/**
 * Who sits it out, if anyone does.
 */
bye: PlayerId | null, } | { "kind": "results_csv", 
/**
 * A row for each person, with their totals and each round's game.
 */
csv: string, };

/**
 * A summary of a group, for a list of games.
 */
export type GroupGlance = { 
/**
 * The organiser.
 */
host: Person, 
/**
 * The group's name, if it has one.
 */
title: string | null, 
/**
 * The number of the round that is being played, if one is.
 */
round: number | null, };

/**
 * What can be asked of a group.
 */
export type GroupQuestion = { "kind": "standings" } | { "kind": "overview", 
/**
 * The round's number, or null for the latest.
 */
round: number | null, } | { "kind": "results_csv", 
/**
 * For the rounds' dates: an IANA name, such as `Europe/London`. One that is unknown
 * gives UTC.
 */
time_zone: string, };

/**
 * One round of games in a group.
 */
export type GroupRound = { 
/**
 * Its place among the rounds, counted from 1.
 */
number: number, 
/**
 * The settings of its games. They stay JSON here, since their type refuses a newer
 * server's fields.
 */
game: Settings, 
/**
 * How opponents were chosen.
 */
pairing: Pairing, 
/**
 * Whether the round has ended.
 */
is_over: boolean, };

/**
 * A player's place at a table.
 */
export type GroupSeat = { 
/**
 * The number of the round that it is for. For a moment after a round starts, this is still
 * the one before.
 */
round: number, 
/**
 * The table's room. Null until someone at the table has sent `open_game`.
 */
room: RoomCode | null, 
/**
 * The key to join that room with, while another of this player's tokens has the seat.
 */
key: string | null, 
/**
 * The opponent's name, as in "Aki (2)". Null for the computer, and empty for someone who
 * has left.
 */
opponent: string | null, 
/**
 * The game's result, in which `first_wins` means this player. Null until there is one.
 */
result: TableResult | null, };

/**
 * What the organiser of a group chooses.
 */
export type GroupSettings = { 
/**
 * The group's name, such as that of a class.
 */
title?: string | null, };

/**
 * One game for two, or one person's games against the computer.
 */
export type GroupTable = { 
/**
 * Its number in its round, counted from 1.
 */
number: number, 
/**
 * Its one or two players. The first of two starts, or has Black. Null stands for someone
 * who was removed.
 */
players: Array<PlayerId | null>, 
/**
 * The room in which it is played. Null until it is opened.
 */
room: RoomCode | null, 
/**
 * The board or the heaps. Null until it is opened, and in earlier rounds.
 */
preview: Preview | null, 
/**
 * Whose turn it is, as an index in `players`. 1 may be the computer.
 */
to_move: number | null, 
/**
 * When it was opened, or last had a move.
 */
moved_at: number | null, 
/**
 * The result of a game for two, once there is one.
 */
result: TableResult | null, 
/**
 * The organiser set the result.
 */
is_overruled: boolean, 
/**
 * Against the computer: how many games were begun.
 */
attempts: number, 
/**
 * Against the computer: how many games were won.
 */
wins: number, 
/**
 * Against the computer: how often the coach was asked.
 */
hints: number, 
/**
 * Against the computer: how many of the latest games were all lost.
 */
losses_in_a_row: number, 
/**
 * The step of a ladder that is being played.
 */
challenge: number | null, };

/**
 * A group's public state. Its people and tables are asked for.
 */
export type GroupView = { 
/**
 * The organiser.
 */
host: Person, 
/**
 * The group's name, if it has one.
 */
title: string | null, 
/**
 * The latest round. Null before the first.
 */
round: GroupRound | null, };

/**
 * A player's private state in a group.
 */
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
 * A number from 2 up, to tell people of one name apart.
 */
namesake: number | null, 
/**
 * This player's game in the latest round.
 */
seat: GroupSeat | null, 
/**
 * Whether this player sits out the latest round, for a point.
 */
has_bye: boolean, 
/**
 * This player's points from paired rounds.
 */
points: number, };

/**
 * A row in the host's list of guests.
 */
export type Guest = { 
/**
 * Their public id.
 */
player: PlayerId, 
/**
 * The name that they have in this room.
 */
name: string, 
/**
 * Whether they are connected.
 */
here: boolean, 
/**
 * How many cards they hold.
 */
cards: number, 
/**
 * The balls that their best card still needs. Null if none of their cards can win.
 */
to_go: number | null, 
/**
 * A number from 2 up, to tell guests of one name apart.
 */
namesake: number | null, 
/**
 * How often they have won tonight.
 */
wins: number, };

/**
 * A card in a player's hand, with their marks.
 */
export type HeldCard = { 
/**
 * The card's number, by which actions name it.
 */
serial: number, 
/**
 * What is on the card.
 */
rows: Card, 
/**
 * The balls that the player has marked, whether or not they were called.
 */
marks: Array<number>, 
/**
 * It was dealt after the first ball, and can win from the next round on.
 */
late: boolean, };

/**
 * The coach's advice.
 */
export type Hint = { 
/**
 * The move to make.
 */
take: Take, 
/**
 * Whether that move wins. False when no move does against best play.
 */
wins: boolean, };

/**
 * An interval that has begun. It lasts until the host ends it or starts a round.
 */
export type Intermission = { 
/**
 * When its countdown ends.
 */
until: number, 
/**
 * What guests are shown meanwhile. It may be empty.
 */
message: string, };

/**
 * An interval between games, before it has begun.
 */
export type IntermissionPlan = { 
/**
 * How long it lasts, up to four hours.
 */
length_ms: number, 
/**
 * What guests are shown meanwhile. It may be empty.
 */
message: string, };

/**
 * What is also won if the prize goes within so many calls. Wild numbers are not calls.
 */
export type Jackpot = { 
/**
 * The most calls in which it is won.
 */
calls: number, 
/**
 * What is won.
 */
label?: string, };

/**
 * Which room to enter, and as whom.
 */
export type Join = { 
/**
 * The code of the room.
 */
room: RoomCode, 
/**
 * The name to take part under, which a newcomer needs. A member keeps the one that they
 * first gave.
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
 * The room's passcode, if it has one. A member need not give it.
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
export type Joined = { 
/**
 * The id of the request.
 */
id: string, 
/**
 * The room's code, by which others can join it.
 */
room: RoomCode, 
/**
 * The number of the room's latest event.
 */
seq: number, 
/**
 * The whole public state as of event `seq`.
 */
view: View, 
/**
 * This player's private state.
 */
you: You, };

/**
 * Whether taking the last stone wins or loses.
 */
export type LastStone = "loses" | "wins";

/**
 * A row of tonight's leaderboard.
 */
export type Leader = { 
/**
 * The guest's id. Null for the holder of a paper card or a book.
 */
player: PlayerId | null, 
/**
 * The winner's name. It may be empty for a paper card or a book.
 */
name: string, 
/**
 * The number of a paper card or a book whose holder gave no name.
 */
card: number | null, 
/**
 * How often they have won tonight.
 */
wins: number, 
/**
 * A number from 2 up, to tell guests of one name apart.
 */
namesake?: number, 
/**
 * `card` is the number of a book.
 */
is_book?: boolean, };

/**
 * The loser's mistake: the move that turned a won game into a lost one.
 */
export type Lesson = { 
/**
 * The mistake's place in `moves`, counted from 1.
 */
number: number, 
/**
 * The heaps before it.
 */
heaps: Array<number>, 
/**
 * A move that would have won.
 */
better: Take, };

/**
 * How well the computer plays.
 */
export type Level = "easy" | "classic" | "perfect";

/**
 * What the server sends.
 */
export type Message = { "type": "welcome", 
/**
 * The version of the protocol that the server speaks.
 */
protocol: number, 
/**
 * This player's public id.
 */
player: PlayerId, 
/**
 * This player's secret. Keep it, and give it in the next `hello`.
 */
token: Token, 
/**
 * The server's date, which the times in a view refer to.
 */
now: number, } | { "type": "joined" } & Joined | { "type": "ok", 
/**
 * The id of the request.
 */
id: string, 
/**
 * The number of the room's latest event.
 */
seq: number, } | { "type": "answer", 
/**
 * The id of the request.
 */
id: string, 
/**
 * It has the same `kind` as the question.
 */
answer: Answer, } | { "type": "error", 
/**
 * The id of the request. Null where there is none, or none could be read.
 */
id: string | null, 
/**
 * The reason, for a program to act on.
 */
code: ErrorCode, 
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
missing?: Array<number>, } | { "type": "event", 
/**
 * Its number, which rises by one each time.
 */
seq: number, 
/**
 * What to apply to the view.
 */
event: Event, } | { "type": "you", 
/**
 * The whole new state, in place of the old one.
 */
you: You, } | { "type": "presence" } & Presence | { "type": "pong", 
/**
 * The server's date, which the times in a view refer to.
 */
now: number, };

/**
 * A stone played or, with no point, a pass.
 */
export type Move = { 
/**
 * Who moves.
 */
color: Color, 
/**
 * Where the stone goes. There is no point for a pass.
 */
at: Point | null, };

/**
 * A row in a player's list of games.
 */
export type MyGame = { 
/**
 * The code by which to join it again.
 */
room: RoomCode, 
/**
 * Whether the game waits for this player.
 */
my_turn: boolean, 
/**
 * When something last happened in it.
 */
updated_at: number, 
/**
 * Who plays, and how far it has got.
 */
game: Glance, };

/**
 * One night in a room's history.
 */
export type NightSummary = { 
/**
 * Its number, counted from 1.
 */
night: number, 
/**
 * The time of its latest round or win. Null if it has had none.
 */
played_at: number | null, 
/**
 * How many wins its results list.
 */
wins: number, };

/**
 * What a player does in a room of Nim.
 */
export type NimAction = { "kind": "take", 
/**
 * The heap, counted from 0.
 */
heap: number, 
/**
 * How many stones to take.
 */
count: number, 
/**
 * The length of the view's `moves` plus one. Any other number is `stale`.
 */
number: number, } | { "kind": "hint" } | { "kind": "explain" } | { "kind": "resign" } | { "kind": "next_round" };

/**
 * The answer of a room of Nim, which has the same `kind` as its question.
 */
export type NimAnswer = { "kind": "past_round", 
/**
 * Its view, as it ended.
 */
game: NimView, };

/**
 * A public change in a room of Nim.
 */
export type NimEvent = { "kind": "took", 
/**
 * The side that moved.
 */
by: Side, 
/**
 * The heap that it took from, counted from 0.
 */
heap: number, 
/**
 * How many stones it took.
 */
count: number, 
/**
 * The stones left in each heap afterwards.
 */
heaps: Array<number>, };

/**
 * A summary of a Nim room, for a list of games.
 */
export type NimGlance = { 
/**
 * Who made the room.
 */
player: Person, 
/**
 * How well the computer plays.
 */
level: Level, 
/**
 * The stones left in each heap.
 */
heaps: Array<number>, 
/**
 * Who has won the current game. Null until it is over.
 */
winner: Side | null, 
/**
 * The heaps before the first move. Empty for a game from the first release.
 */
first_heaps?: Array<number>, 
/**
 * Who holds the second seat of a game for two.
 */
opponent?: Person, 
/**
 * The step of the ladder that is being played, if one is.
 */
challenge?: number, 
/**
 * How many people play: 2, or 1 against the computer.
 */
players?: number, 
/**
 * The creator plays both sides.
 */
shared_screen?: boolean, };

/**
 * A turn that was taken.
 */
export type NimMove = { 
/**
 * The side that moved.
 */
by: Side, 
/**
 * The heap that it took from, counted from 0.
 */
heap: number, 
/**
 * How many stones it took.
 */
count: number, };

/**
 * How far a game of Nim has got.
 */
export type NimPhase = "playing" | "finished" | "waiting";

/**
 * Enough of a game of Nim to draw its heaps.
 */
export type NimPreview = { 
/**
 * The heaps before the first move.
 */
first_heaps: Array<number>, 
/**
 * The stones left in each heap.
 */
heaps: Array<number>, };

/**
 * What can be asked of a room of Nim.
 */
export type NimQuestion = { "kind": "past_round", 
/**
 * The round's number, counted from 1.
 */
round: number, };

/**
 * The result of one game, in a player's history.
 */
export type NimRecap = { 
/**
 * The variant that was played.
 */
terms: NimTerms, 
/**
 * How well the computer played.
 */
level: Level, 
/**
 * The coach helped in this game.
 */
hinted: boolean, 
/**
 * Who won, where `player` is the one whose history this is. Null while it is unfinished.
 */
winner: Side | null, 
/**
 * The heaps before the first move. Empty for a game from the first release.
 */
first_heaps?: Array<number>, 
/**
 * The other person, in a game for two.
 */
opponent?: Person, 
/**
 * The step of the ladder that this game was, if it was one.
 */
challenge?: number, };

/**
 * A player's results against other people.
 */
export type NimScore = { 
/**
 * How many games for two the player has won.
 */
wins: number, 
/**
 * How many games for two the player has lost.
 */
losses: number, };

/**
 * What the creator of a game of Nim chooses.
 */
export type NimSettings = { 
/**
 * How the heaps are drawn, unless `heaps` gives them. The default is three heaps.
 */
preset?: Preset, 
/**
 * 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
 */
heaps?: Array<number> | null, 
/**
 * The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but
 * this.
 */
max_take?: number | null, 
/**
 * How well the computer plays. The default is `classic`.
 */
level?: Level, 
/**
 * Who moves first. By default the creator does.
 */
first?: Side, 
/**
 * Whether taking the last stone wins or, by default, loses.
 */
last_stone?: LastStone, 
/**
 * Whether the coach helps during the game. Left out, it does only against the computer.
 */
hints?: boolean, 
/**
 * How many people play. With 2, the next to join takes the computer's side.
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
export type NimStanding = { 
/**
 * The variant that these games were played by.
 */
terms: NimTerms, 
/**
 * How well the computer played in them.
 */
level: Level, 
/**
 * How many the player won, with or without help.
 */
wins: number, 
/**
 * Those among `wins` that had help. They neither extend nor end a streak.
 */
hinted_wins: number, 
/**
 * How many the player lost.
 */
losses: number, 
/**
 * How many were left unfinished. Such a game ends a streak, until it is won after all.
 */
unfinished: number, 
/**
 * The current run of wins without help.
 */
streak: number, 
/**
 * The longest such run.
 */
best_streak: number, };

/**
 * The variant of Nim. Statistics count games with equal terms together.
 */
export type NimTerms = { 
/**
 * How the heaps were drawn. Null where they were given.
 */
preset: Preset | null, 
/**
 * The heaps that were given. Null where they were drawn.
 */
heaps: Array<number> | null, 
/**
 * The limit for a turn, if one was given.
 */
max_take: number | null, 
/**
 * Whether taking the last stone wins or loses.
 */
last_stone: LastStone, };

/**
 * The public state of a game of Nim.
 */
export type NimView = { 
/**
 * Who made the room, and has the side `player`.
 */
player: Person, 
/**
 * How the heaps were drawn. Null where they were given.
 */
preset: Preset | null, 
/**
 * How well the computer plays.
 */
level: Level, 
/**
 * Who moves first. In a game for two it changes with each round.
 */
first: Side, 
/**
 * Whether taking the last stone wins or loses.
 */
last_stone: LastStone, 
/**
 * Whether the coach may be asked during the game.
 */
hints: boolean, 
/**
 * The most stones that one turn may take. Null for any number.
 */
max_take: number | null, 
/**
 * Which game in this room, counted from 1.
 */
round: number, 
/**
 * How far this game has got.
 */
phase: NimPhase, 
/**
 * The heaps before the first move.
 */
first_heaps: Array<number>, 
/**
 * The stones left in each heap.
 */
heaps: Array<number>, 
/**
 * This game's moves, in order.
 */
moves: Array<NimMove>, 
/**
 * Who has won. Null until the game is over.
 */
winner: Side | null, 
/**
 * The coach has helped in this game.
 */
hinted: boolean, 
/**
 * The move that the coach suggests, from a `hint` until the next move.
 */
hint: Hint | null, 
/**
 * The loser's mistake, after a game that a person lost and could have won.
 */
lesson: Lesson | null, 
/**
 * How many people play: 2, or 1 against the computer.
 */
players: number, 
/**
 * The creator plays both sides, for two people at one screen.
 */
shared_screen: boolean, 
/**
 * Who holds the second seat of a game for two.
 */
opponent: Person | null, 
/**
 * The step of the ladder that this round is. A win without hints passes it.
 */
challenge: number | null, };

/**
 * A player's private state in a room of Nim.
 */
export type NimYou = { 
/**
 * One's seat, in a game for two that is not at one screen.
 */
side?: Side, };

/**
 * A result, written as in SGF: `B+3.5`, `W+R`, `B+T`, `0` or `Void`.
 */
export type Outcome = string;

/**
 * How opponents are chosen for a round.
 */
export type Pairing = "computer" | "hand" | "random" | "swiss";

/**
 * The colour of a game's paper.
 */
export type PaperColor = "blue" | "orange" | "green" | "yellow" | "pink" | "grey" | "olive" | "brown" | "red" | "purple" | "aqua" | "white";

/**
 * Paper cards that were made together.
 */
export type PaperSet = { 
/**
 * The number of the first card.
 */
first: number, 
/**
 * The number of the last card.
 */
last: number, 
/**
 * The kind of card that was printed.
 */
variant: Variant, 
/**
 * Whether they can play under the settings in force.
 */
fits: boolean, };

/**
 * A row in the organiser's list of people.
 */
export type Participant = { 
/**
 * How many games they have begun.
 */
attempts: number, 
/**
 * How often they asked the coach.
 */
hints: number, 
/**
 * Whether they are connected, and looking.
 */
attendance: Attendance, 
/**
 * The one person who joined earlier, is away, and has or gave the same name. See the
 * action `merge`.
 */
may_be: PlayerId | null, 
/**
 * They seem to have come back too, but several share the name, so `may_be` is null.
 */
may_be_several: boolean, 
/**
 * Their public id.
 */
player: PlayerId, 
/**
 * Their name, with a number if someone had it first, as in "Aki (2)".
 */
name: string, 
/**
 * Their place, counted from 1. Equals share one.
 */
rank: number, 
/**
 * Their points from paired rounds: 1 for a win or a bye, and a half for a draw.
 */
points: number, 
/**
 * The sum of their opponents' points, which breaks a tie.
 */
opponent_points: number, 
/**
 * The highest challenge that they have passed here, or 0.
 */
passed: number, 
/**
 * How many games they have won here.
 */
wins: number, };

/**
 * A row in a player's history.
 */
export type PastGame = { 
/**
 * The code of the room that it was played in.
 */
room: RoomCode, 
/**
 * When the game began.
 */
started_at: number, 
/**
 * What was played, and how it ended.
 */
game: Recap, 
/**
 * Which game in that room, counted from 1.
 */
round: number, };

/**
 * A named set of masks. A card wins when it covers any one of them.
 *
 * The letters and the pictures are played only on cards of five by five.
 */
export type Pattern = "line" | "double_line" | "triple_line" | "hardway" | "row" | "column" | "diagonal" | "four_corners" | "x" | "blackout" | "frame" | "small_frame" | "postage_stamp" | "double_stamp" | "block_of_four" | "block_of_six" | "block_of_eight" | "block_of_nine" | "plus" | "small_plus" | "diamond" | "full_diamond" | "inside_corners" | "checkerboard" | "layer_cake" | "picket_fence" | "railroad_tracks" | "letter_t" | "crazy_t" | "letter_l" | "crazy_l" | "letter_c" | "letter_e" | "letter_h" | "letter_m" | "letter_n" | "letter_u" | "letter_y" | "letter_z" | "lucky_seven" | "kite" | "arrow" | "airplane" | "pyramid" | "tree" | "heart" | "hourglass" | "bow_tie" | "top_hat" | "anchor" | "smile" | "starburst" | "custom" | "letter_a" | "letter_d" | "letter_f" | "letter_g" | "letter_i" | "letter_j" | "letter_k" | "letter_p" | "letter_r" | "letter_s" | "letter_v" | "letter_w" | "top_and_bottom" | "outside_columns" | "triple_stamp" | "cloverleaf" | "bullseye" | "ladder" | "staircase" | "umbrella" | "house" | "crown" | "goblet" | "candle" | "turtle" | "pinwheel" | "flag" | "barbell" | "sailboat" | "goalpost" | "early_five" | "top_line" | "middle_line" | "bottom_line";

/**
 * A player, with the name that they gave in a room.
 */
export type Person = { 
/**
 * Their public id, which is the same in every room.
 */
player: PlayerId, 
/**
 * The name that they have in this room.
 */
name: string, };

/**
 * How handicap stones get onto the board.
 */
export type Placement = "fixed" | "free";

/**
 * The answer about a player's own games, which has the same `kind` as its question.
 */
export type PlayerAnswer = { "kind": "my_games", 
/**
 * At most 100: those that wait for this player first, then the latest.
 */
games: Array<MyGame>, } | { "kind": "my_record" } & PlayerRecord;

/**
 * A player's public id. Unlike the token, it cannot be used to act as the player.
 */
export type PlayerId = string;

/**
 * What a player can ask about their own games, in a room or in none.
 */
export type PlayerQuestion = { "kind": "my_games" } | { "kind": "my_record" };

/**
 * A player's statistics and latest results.
 */
export type PlayerRecord = { 
/**
 * The statistics of Nim against the computer: one for each variant and level played, the
 * latest first.
 */
nim: Array<NimStanding>, 
/**
 * The steps of the ladder that have been passed, in order.
 */
nim_challenges?: Array<number>, 
/**
 * The results of Nim against other people, once there are any.
 */
nim_for_two?: NimScore, 
/**
 * The wins, losses and draws at Go.
 */
go: GoStanding, 
/**
 * The prizes won at bingo.
 */
bingo: BingoStanding, 
/**
 * The last 50 games, the latest first.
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
 * A small picture of a game's board, for a group's organiser.
 */
export type Preview = { "kind": "go" } & GoPreview | { "kind": "nim" } & NimPreview;

/**
 * One prize of a round, and what wins it.
 */
export type Prize = { 
/**
 * The pattern that a card must cover.
 */
pattern: Pattern, 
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
or?: Array<Alternative>, 
/**
 * What is also won if the prize goes early.
 */
jackpot?: Jackpot, };

/**
 * The order in which a round's prizes can be won.
 */
export type PrizeOrder = "listed" | "any";

/**
 * One game of a programme, as a host gives it.
 */
export type ProgrammeEntry = { 
/**
 * The game that this one replaces, and whose page of a book it keeps. Without it, that is
 * a game of the same name.
 */
id?: number, 
/**
 * What the game is called. It may be empty.
 */
name: string, 
/**
 * The colour of its page in a book.
 */
color?: PaperColor, 
/**
 * The interval after this game.
 */
intermission?: IntermissionPlan, };

/**
 * One game of a programme, as guests see it.
 */
export type ProgrammeGame = { 
/**
 * It stays the same when the game is moved or renamed.
 */
id: number, 
/**
 * What the game is called. It may be empty.
 */
name: string, 
/**
 * The colour of its page in a book.
 */
color: PaperColor | null, 
/**
 * The kind of card that it is played on.
 */
variant: Variant, 
/**
 * The rows of a card.
 */
size: number, 
/**
 * What is played for, in order.
 */
prizes: Array<Prize>, 
/**
 * Which numbers count as called without being drawn.
 */
wild: Wild | null, 
/**
 * Whether the prizes are played for one at a time.
 */
prize_order: PrizeOrder, 
/**
 * Whether anyone calls.
 */
caller: Caller, 
/**
 * Whether clues are called in place of the words.
 */
has_clues: boolean, 
/**
 * Whether the squares show pictures.
 */
has_pictures: boolean, 
/**
 * The interval after this game.
 */
intermission: IntermissionPlan | null, };

/**
 * The record of a round, from which anyone can check its draw and its winners.
 */
export type Proof = { 
/**
 * The version of this layout: 1, or 2 for a round that uses one of the later rules.
 */
format: number, 
/**
 * The round's number in its room, counted from 1.
 */
round: number, 
/**
 * The hash of `secret`, which the room was shown when the round opened.
 */
commitment: Digest, 
/**
 * The server's random bytes, which were kept back until the round ended.
 */
secret: Digest, 
/**
 * The host's text, which went into the seed of the draw. It may be empty.
 */
phrase: string, 
/**
 * The rules that the round was played by.
 */
rules: ProofRules, 
/**
 * The cards that were in play when the round was sealed.
 */
cards: Array<ProofCard>, 
/**
 * The hash of `cards`, `round` and `rules`.
 */
seal: Digest, 
/**
 * The cards that were dealt or handed out later.
 */
late_cards: Array<ProofCard>, 
/**
 * The balls that were called, in order.
 */
calls: Array<number>, 
/**
 * The cards that were given a prize.
 */
winners: Array<ProofWinner>, 
/**
 * The hash of all the other fields.
 */
receipt: Digest, };

/**
 * A card that was in play.
 */
export type ProofCard = { 
/**
 * The card's number in its room.
 */
serial: number, 
/**
 * What is on the card.
 */
rows: Card, 
/**
 * Whether it was printed, and not held by a guest's device.
 */
paper: boolean, 
/**
 * How many balls had been called when it came into play.
 */
calls: number, };

/**
 * What was also won if a prize went within so many calls.
 */
export type ProofJackpot = { 
/**
 * The prize that it belongs to, counted from 0.
 */
prize: number, 
/**
 * The most calls in which it is won.
 */
calls: number, 
/**
 * What is won. It may be empty.
 */
label: string, };

/**
 * A way to win a prize that has no masks, since its cells depend on the ticket.
 */
export type ProofPattern = { 
/**
 * The prize that it wins, counted from 0.
 */
prize: number, 
/**
 * Early five, or the four corners of a ticket.
 */
pattern: Pattern, };

/**
 * The rules of a round, as far as they decide who wins.
 */
export type ProofRules = { 
/**
 * The kind of card as the settings write it, such as `75` or `words`.
 */
variant: string, 
/**
 * In word bingo, the list that a ball counts into from 1. Otherwise it is empty.
 */
words: Array<string>, 
/**
 * The balls in the draw, rising.
 */
balls: Array<number>, 
/**
 * For each prize, what is won. A label may be empty.
 */
labels: Array<string>, 
/**
 * For each prize, the masks that win it.
 */
masks: Array<Array<number>>, 
/**
 * How long after a winning claim others could share its prize.
 */
tie_ms: number, 
/**
 * How many people had to win a prize before play moved on.
 */
winners_per_prize: number, 
/**
 * Whether cards dealt after the first ball could win.
 */
late_cards_win: boolean, 
/**
 * Whether a win had to include the latest ball.
 */
needs_latest_ball: boolean, 
/**
 * How long a player had to wait after a false claim.
 */
false_claim_ms: number, 
/**
 * Which numbers counted as called without being drawn. Only in format 2.
 */
wild?: Wild, 
/**
 * The jackpots of those prizes that had one. Only in format 2.
 */
jackpots?: Array<ProofJackpot>, 
/**
 * All the prizes were open at once. Only in format 2.
 */
any_order?: boolean, 
/**
 * The ways to win that `masks` cannot hold. Only in format 2.
 */
ticket_patterns?: Array<ProofPattern>, };

/**
 * A prize, and the card that it was given to.
 */
export type ProofWinner = { 
/**
 * The prize, counted from 0.
 */
prize: number, 
/**
 * The `serial` of the card.
 */
card: number, 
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
export type PushNotice = { 
/**
 * What has happened.
 */
reason: PushReason, 
/**
 * The room in which it happened.
 */
room: RoomCode, 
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
 * The subscription's public key, in base64url.
 */
p256dh: string, 
/**
 * The subscription's authentication secret, in base64url.
 */
auth: string, 
/**
 * The address at which the player reaches the server, ending in a slash. With null they
 * are not told of a new public address, as suits a page on the server's own computer.
 */
address: string | null, };

/**
 * A read-only query for something that is in no view.
 */
export type Question = PlayerQuestion | RoomQuestion | BingoQuestion | GoQuestion | NimQuestion | GroupQuestion | RoomFileQuestion | GoStudyQuestion;

/**
 * The winner of a raffle: a guest, or the holder of a numbered ticket.
 */
export type RaffleWinner = { 
/**
 * What is won. May be empty.
 */
label: string, 
/**
 * The guest who was drawn. Null for a ticket.
 */
player: PlayerId | null, 
/**
 * The guest's name. Empty for a ticket.
 */
name: string, 
/**
 * A number from 2 up, to tell guests of one name apart.
 */
namesake: number | null, 
/**
 * The number that was drawn. Null for a guest.
 */
ticket: number | null, };

/**
 * One person's place in the standings, over all rounds.
 */
export type Ranking = { 
/**
 * Their public id.
 */
player: PlayerId, 
/**
 * Their name, with a number if someone had it first, as in "Aki (2)".
 */
name: string, 
/**
 * Their place, counted from 1. Equals share one.
 */
rank: number, 
/**
 * Their points from paired rounds: 1 for a win or a bye, and a half for a draw.
 */
points: number, 
/**
 * The sum of their opponents' points, which breaks a tie.
 */
opponent_points: number, 
/**
 * The highest challenge that they have passed here, or 0.
 */
passed: number, 
/**
 * How many games they have won here.
 */
wins: number, };

/**
 * The result of one game, in a player's history.
 */
export type Recap = { "kind": "bingo" } & BingoRecap | { "kind": "go" } & GoRecap | { "kind": "nim" } & NimRecap;

/**
 * The error that the server answers a request with.
 */
export type Refusal = { 
/**
 * The reason, for a program to act on.
 */
code: ErrorCode, 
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
 * An offer of another game, in a room that a player has made for it.
 */
export type Rematch = { 
/**
 * Who offered, by their colour in this game.
 */
by: Color, 
/**
 * The code of the new room.
 */
room: RoomCode, 
/**
 * That game has begun.
 */
accepted?: boolean, };

/**
 * What a client sends. An `id` is drawn at random, and comes back in the answer.
 */
export type Request = { "type": "hello", 
/**
 * The version of the protocol that the client speaks.
 */
protocol: number, 
/**
 * The token from an earlier `welcome`. There is none on a first visit.
 */
token?: Token, } | { "type": "create", 
/**
 * Names the request. The same id again gives the same room.
 */
id: string, 
/**
 * The creator's name in the room.
 */
name: string, 
/**
 * Which game to play, and its settings.
 */
game: Settings, 
/**
 * The server's key, if it lets only those who have it create rooms for anything but Nim.
 */
server_key?: string, } | { "type": "join", 
/**
 * Names the request, and comes back in its answer.
 */
id: string, 
/**
 * The code of the room.
 */
room: RoomCode, 
/**
 * The name to take part under, which a newcomer needs. A member keeps the one that they
 * first gave.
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
 * The room's passcode, if it has one. A member need not give it.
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
screen?: boolean, } | { "type": "act", 
/**
 * Names the request. An action that is sent again under the same id is applied once.
 */
id: string, 
/**
 * What to do.
 */
action: Action, 
/**
 * The last `seq` that the sender saw. The action is `stale` if an undo or a new round
 * came after it.
 */
seen?: number, } | { "type": "ask", 
/**
 * Names the request, and comes back in its answer.
 */
id: string, 
/**
 * What to read.
 */
question: Question, } | { "type": "ping" } | { "type": "background", 
/**
 * Names the request, and comes back in its answer.
 */
id: string, 
/**
 * True while the player is not looking.
 */
background: boolean, };

/**
 * The shared board after a game: some of its moves, and then a line that was not played.
 */
export type Review = { 
/**
 * The player who showed it.
 */
by: Color, 
/**
 * How many of the game's moves come first.
 */
from: number, 
/**
 * The moves that follow those.
 */
line: Array<Move>, 
/**
 * The position that they lead to.
 */
board: Board, 
/**
 * Whose turn it is there.
 */
to_play: Color, 
/**
 * The place in the study's tree. Null after `review`, whose line is not kept.
 */
node: number | null, 
/**
 * Who showed it, if that was a watcher. `by` then means nothing.
 */
leader: Person | null, };

/**
 * A seat that was granted to someone else, and that its earlier holder has taken back.
 */
export type RevokedGrant = { 
/**
 * Which seat it is.
 */
color: Color, 
/**
 * How many moves there were when it was granted.
 */
moves: number, 
/**
 * The game went on meanwhile, and the holder may still `rewind` it.
 */
can_rewind: boolean, 
/**
 * The holder has taken back what was played meanwhile.
 */
rewound: boolean, };

/**
 * What someone is in a room.
 */
export type Role = "host" | "player" | "watcher";

/**
 * What can be done in any room, whatever its game.
 */
export type RoomAction = { "kind": "chat", 
/**
 * The line, which must not be blank.
 */
text: string, } | { "kind": "set_chat", 
/**
 * With false, only the host can write.
 */
on: boolean, } | { "kind": "lock", 
/**
 * True closes it. Members and watchers still get in.
 */
locked: boolean, } | { "kind": "set_passcode", 
/**
 * Up to 40 characters, or null for none.
 */
passcode: string | null, } | { "kind": "remove", 
/**
 * The member to remove.
 */
player: PlayerId, } | { "kind": "mute", 
/**
 * The member to mute.
 */
player: PlayerId, 
/**
 * False lets them chat again.
 */
muted: boolean, } | { "kind": "hide", 
/**
 * False lists it again.
 */
hidden: boolean, } | { "kind": "subscribe_push", 
/**
 * Where the notices go.
 */
subscription: PushTarget, } | { "kind": "unsubscribe_push" } | { "kind": "remove_many", 
/**
 * Their ids. Any that is not a member's is passed over.
 */
players: Array<PlayerId>, } | { "kind": "rename", 
/**
 * The member to rename.
 */
player: PlayerId, 
/**
 * What they are called from now on.
 */
name: string, } | { "kind": "delete_room" };

/**
 * An answer that any room can give, which has the same `kind` as its question.
 */
export type RoomAnswer = { "kind": "expiry", 
/**
 * When it will expire, if nothing more happens in it.
 */
at: number, } | { "kind": "glance", 
/**
 * Who plays or hosts, and how far the game has got.
 */
game: Glance, } | { "kind": "picture", 
/**
 * The kind of file, such as `image/png`.
 */
media_type: string, 
/**
 * The file, in Base64.
 */
data: string, };

/**
 * The name of a room, such as `KXQ7PM`. It is read without regard to case, spaces or hyphens.
 */
export type RoomCode = string;

/**
 * A public change that any room can have.
 */
export type RoomEvent = { "kind": "changed", 
/**
 * Those fields, each of which replaces the old one whole.
 */
view: Partial<View>, } | { "kind": "chatted" } & ChatLine;

/**
 * What can be asked of any room about its files.
 */
export type RoomFileQuestion = { "kind": "picture", 
/**
 * The SHA-256 of the file, as the view gives it.
 */
id: Digest, };

/**
 * What can be asked of any room, whatever its game.
 */
export type RoomQuestion = { "kind": "expiry" } | { "kind": "glance" };

/**
 * The part of the public state that every room has.
 */
export type RoomView = { 
/**
 * The latest 50 chat lines, the oldest first.
 */
chat: Array<ChatLine>, 
/**
 * Whether members can write in the chat. When it is off, only the host can.
 */
chat_on: boolean, 
/**
 * A locked room takes no new members, but can be watched.
 */
locked: boolean, 
/**
 * Whether newcomers and watchers must give a passcode.
 */
has_passcode: boolean, 
/**
 * The members who may not chat.
 */
muted: Array<PlayerId>, 
/**
 * The group at one of whose tables this game is played.
 */
group: RoomCode | null, };

/**
 * A ruleset, which decides ko, suicide, counting and the usual komi.
 */
export type Rules = "japanese" | "korean" | "chinese" | "aga" | "new_zealand" | "tromp_taylor";

/**
 * A range of card numbers, from `first` to `last` inclusive.
 */
export type Run = { 
/**
 * The lowest number in the range.
 */
first: number, 
/**
 * The highest number in the range.
 */
last: number, };

/**
 * The count of a finished position.
 */
export type Score = { 
/**
 * What Black's points are made of.
 */
black: Tally, 
/**
 * What White's points are made of.
 */
white: Tally, 
/**
 * Whose territory each point is, those under dead stones included.
 */
territory: Board, 
/**
 * Who is ahead, and by how much.
 */
result: Outcome, };

/**
 * Which game to create, and how.
 */
export type Settings = { "kind": "bingo" } & BingoSettings | { "kind": "go" } & GoSettings | { "kind": "nim" } & NimSettings | { "kind": "group" } & GroupSettings;

/**
 * A drawing on a square card, and the ways in which it may be turned and moved.
 */
export type Shape = { 
/**
 * The cells that are drawn.
 */
cells: number, 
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
 * One of the two sides in a game of Nim.
 */
export type Side = "player" | "computer";

/**
 * A position to play on from.
 */
export type Start = { 
/**
 * The stones before `moves`. Every chain must have a liberty.
 */
board: Board, 
/**
 * Moves to make on that board as they stand, whatever the rules. They count among the
 * game's moves.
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
 * A move: some stones from one heap.
 */
export type Take = { 
/**
 * The heap to take from, counted from 0.
 */
heap: number, 
/**
 * How many stones to take.
 */
count: number, };

/**
 * One colour's points. The parts add up to `total`, and a part that the rules do not count is 0.
 */
export type Tally = { 
/**
 * The surrounded points that count.
 */
territory: number, 
/**
 * Living stones, under area counting.
 */
stones: number, 
/**
 * Stones captured in play and dead stones, under territory counting.
 */
prisoners: number, 
/**
 * White's komi. It is 0 for Black.
 */
komi: number, 
/**
 * What White gets for Black's handicap stones.
 */
compensation: number, 
/**
 * The sum of the other fields.
 */
total: number, };

/**
 * The colours of a room's pages. Without one they are green.
 */
export type Theme = "blue" | "red" | "purple" | "black";

/**
 * An entry ticket, which gets one guest their cards.
 */
export type Ticket = { 
/**
 * A secret, to give as `ticket` in a `join`.
 */
code: string, 
/**
 * Whether a guest has joined with it.
 */
used: boolean, };

/**
 * Entry tickets that were made together.
 */
export type TicketSet = { 
/**
 * The number of the first ticket. The others follow on from it.
 */
first: number, 
/**
 * How many cards each ticket is worth.
 */
cards: number, 
/**
 * The tickets, in the order of their numbers.
 */
tickets: Array<Ticket>, };

/**
 * What one player has left.
 */
export type TimeLeft = { 
/**
 * What is left of the main time.
 */
main_ms: number, 
/**
 * What is left of the current period.
 */
period_ms: number, 
/**
 * In byo-yomi, how many periods are left, the current one included.
 */
periods: number, 
/**
 * In Canadian overtime, how many moves are still to be made in the current period.
 */
stones: number, };

/**
 * A player's secret. It has no `Display`, and `Debug` hides it, so that it stays out of logs.
 */
export type Token = string;

/**
 * The kind of bingo, which decides the cards and the balls.
 */
export type Variant = "75" | "90" | "80" | "30" | "words";

/**
 * A room's public state: all that anyone in the room may see.
 */
export type View = ({ "kind": "bingo" } & BingoView | { "kind": "go" } & GoView | { "kind": "nim" } & NimView | { "kind": "group" } & GroupView) & { 
/**
 * The latest 50 chat lines, the oldest first.
 */
chat: Array<ChatLine>, 
/**
 * Whether members can write in the chat. When it is off, only the host can.
 */
chat_on: boolean, 
/**
 * A locked room takes no new members, but can be watched.
 */
locked: boolean, 
/**
 * Whether newcomers and watchers must give a passcode.
 */
has_passcode: boolean, 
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

/**
 * A prize, and the card that won it.
 */
export type Winner = { 
/**
 * The prize, counted from 0.
 */
prize: number, 
/**
 * The guest who holds the card. Null for a paper card.
 */
player: PlayerId | null, 
/**
 * The winner's name. It may be empty for a paper card.
 */
name: string, 
/**
 * The card's number.
 */
card: number, 
/**
 * What is on the card.
 */
rows: Card, 
/**
 * The cells that won.
 */
mask: number, 
/**
 * How many balls had been called.
 */
calls: number, 
/**
 * A number from 2 up, to tell guests of one name apart.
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
export type You = { 
/**
 * What this player may do in the room.
 */
role: Role, 
/**
 * This player's name in the room. Null on a socket that only looks.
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
