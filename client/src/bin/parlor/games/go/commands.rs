//! What each command does. Keys, clicks and buttons all end up here.

use parlor_client::protocol::go::{Action, Color, ColorChoice, Phase, Point, Settings};

use super::seat::Seat;
use super::words;
use crate::play::table::{Help, Intent};
use crate::record::diagram;

pub const READING: [Help; 5] = [
    ("board", "print the board as a diagram"),
    ("moves", "list the moves"),
    ("time", "tell the clocks and captures"),
    ("score", "tell the count"),
    ("save [FILE]", "save the game as SGF"),
];

pub const PLAYING: [Help; 10] = [
    ("D4, play D4", "play there"),
    ("pass, resign", "pass, or give up"),
    ("undo, pause", "ask your opponent"),
    ("accept, decline", "answer a request, or accept the score"),
    ("withdraw", "take back your request"),
    ("dead D4, alive D4", "mark a chain in the count"),
    ("resume", "play on after a pause or a count"),
    ("unseat", "free the seat of a guest who has not moved"),
    ("review N|end", "afterwards, show everyone move N"),
    ("rematch [keep|swap]", "offer or accept another game"),
];

/// The commands that only tell something.
pub fn read(word: &str, seat: Seat) -> Option<Vec<Intent>> {
    let game = seat.game;
    let lines = match word {
        "board" => diagram::draw(seat.board(), seat.last_move(), |at| {
            super::board::letter(seat, at)
        }),
        "time" => Color::BOTH.map(|color| words::player(seat, color)).into(),
        "moves" if game.moves.is_empty() => vec!["No move has been played.".to_owned()],
        "moves" => game
            .moves
            .iter()
            .zip(1..)
            .map(|(&played, n)| format!("{n}. {}.", words::played(played)))
            .collect(),
        "score" if game.score.is_none() => {
            return Some(vec![problem("There is no count until both players pass.")]);
        }
        "score" => words::count(game),
        _ => return None,
    };
    Some(lines.into_iter().map(Intent::Say).collect())
}

/// The commands that change something. Whether they may is the server's to say.
pub fn act(word: &str, rest: &str, seat: Seat) -> Option<Intent> {
    let game = seat.game;
    let with_point = |then: &dyn Fn(Point) -> Intent| match rest.parse() {
        Ok(at) => then(at),
        Err(_) => problem(&format!(
            "Name a point, as in `{word} D4`. There is no column I."
        )),
    };
    let intent = match word {
        "play" => with_point(&|at| play(at, seat)),
        "dead" | "alive" => with_point(&|at| {
            Intent::act(Action::MarkDead {
                at,
                dead: word == "dead",
            })
        }),
        "review" => match rest.parse() {
            Ok(from) => Intent::act(Action::Review {
                from,
                line: Vec::new(),
            }),
            Err(_) if rest == "end" => Intent::act(Action::EndReview),
            Err(_) => problem("Give the number of a move, or `end`."),
        },
        "rematch" => rematch(rest, seat),
        _ => {
            let intent = alone(word, seat)?;
            if rest.is_empty() {
                intent
            } else {
                problem(&format!("`{word}` takes nothing after it."))
            }
        }
    };
    let follows_rematch = word == "rematch" && game.rematch.is_some();
    Some(if seat.is_player() || follows_rematch {
        intent
    } else {
        problem("You are watching this game.")
    })
}

fn alone(word: &str, seat: Seat) -> Option<Intent> {
    let game = seat.game;
    let is_own = |request: Option<Color>| request.is_some_and(|by| seat.plays(by));
    Some(match word {
        "pass" => {
            let question = if game.follows_pass {
                "Pass, and count the game?"
            } else {
                "Pass your turn?"
            };
            Intent::act(Action::Pass {
                number: game.moves.len() + 1,
            })
            .after_asking(question)
        }
        "resign" => {
            let loser = seat.room.color().unwrap_or(game.to_play);
            Intent::act(Action::Resign).after_asking(format!("Resign the game as {loser:?}?"))
        }
        "undo" => Intent::act(Action::RequestUndo),
        "pause" => Intent::act(Action::RequestPause),
        "accept" if game.phase == Phase::Scoring => Intent::act(Action::AcceptScore {
            dead: game.dead.clone(),
        }),
        "accept" if seat.is_asked(game.undo_request) => Intent::act(Action::AcceptUndo),
        "accept" if seat.is_asked(game.pause_request) => Intent::act(Action::AcceptPause),
        "decline" if seat.is_asked(game.undo_request) => Intent::act(Action::CancelUndo),
        "decline" if seat.is_asked(game.pause_request) => Intent::act(Action::CancelPause),
        "accept" | "decline" => problem("Your opponent is not asking for anything."),
        "withdraw" if is_own(game.undo_request) => Intent::act(Action::CancelUndo),
        "withdraw" if is_own(game.pause_request) => Intent::act(Action::CancelPause),
        "withdraw" => problem("You are not asking for anything."),
        "resume" | "continue" if game.paused => Intent::act(Action::CancelPause),
        "resume" | "continue" => Intent::act(Action::Resume),
        "unseat" => Intent::act(Action::FreeSeat)
            .after_asking("Free your opponent's seat for someone else?"),
        _ => choose(word.parse().ok()?, seat),
    })
}

/// What picking a point means now: a move or, in the count, a change of mind about a chain.
pub fn choose(at: Point, seat: Seat) -> Intent {
    match seat.game.phase {
        _ if !seat.is_player() => problem("You are watching this game."),
        Phase::Scoring => Intent::act(Action::MarkDead {
            at,
            dead: !seat.is_dead(at),
        }),
        _ => play(at, seat),
    }
}

fn play(at: Point, seat: Seat) -> Intent {
    Intent::act(Action::Play {
        at,
        number: seat.game.moves.len() + 1,
    })
}

fn rematch(colors: &str, Seat { room, game }: Seat) -> Intent {
    if let Some(offer) = &game.rematch {
        return Intent::Enter(offer.room);
    }
    let swaps = match colors {
        _ if game.phase != Phase::Finished => return problem("Finish this game first."),
        "" => game.handicap == 0,
        "keep" | "swap" => colors == "swap",
        _ => return problem("Say `rematch`, `rematch keep` or `rematch swap`."),
    };
    let mut settings = Settings::default();
    settings.size = Some(game.size);
    settings.rules = game.rules;
    settings.komi = Some(game.komi);
    settings.handicap = game.handicap;
    settings.placement = Some(game.placement);
    settings.clock = game.clock;
    settings.shared_screen = game.shared_screen;
    if let Some(mine) = room.color() {
        settings.color = if (mine == Color::Black) != swaps {
            ColorChoice::Black
        } else {
            ColorChoice::White
        };
        settings.opponent = game.players[mine.other()]
            .as_ref()
            .map(|person| person.player);
    }
    Intent::Rematch(Box::new(settings.into()))
}

fn problem(why: &str) -> Intent {
    Intent::Problem(why.to_owned())
}
