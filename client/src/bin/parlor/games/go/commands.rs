//! Typed commands. Keys and buttons run them too.

use parlor_client::Room;
use parlor_client::protocol::go::{
    Action, Color, ColorChoice, Phase, Point, Question, Settings, Start, View,
};

use super::sgf::diagram;
use super::state::GoUi;
use super::viewer::Viewer;
use super::{board, people, wording};
use crate::play::ui::{Help, Intent};

const READING: [Help; 5] = [
    ("board", "print the board as a diagram"),
    ("moves", "list the moves"),
    ("time", "tell the clocks and captures"),
    ("score", "tell the count"),
    ("save [FILE]", "save the game as SGF"),
];

const PLAYING: [Help; 11] = [
    ("D4, play D4", "play there"),
    ("pass, resign", "pass, or give up"),
    ("undo, pause", "ask your opponent"),
    ("accept, decline", "answer a request, or accept the score"),
    ("withdraw", "take back your request or offer"),
    ("dead D4, alive D4", "mark a chain in the count"),
    (
        "neutral|count D4 [all]",
        "make a point, or its region, nobody's or not",
    ),
    ("resume", "play on after a pause or a count"),
    ("unseat", "free the seat of a guest who has not moved"),
    ("review N|end", "afterwards, show everyone move N"),
    ("rematch [keep|swap]", "offer or accept another game"),
];

impl GoUi {
    pub fn command_help(&self, room: &Room) -> Vec<Help> {
        if Viewer::of(room).is_some_and(Viewer::is_player) {
            [&PLAYING[..], &people::FOR_PLAYERS, &READING].concat()
        } else {
            [&READING[..], &people::FOR_WATCHERS].concat()
        }
    }

    pub fn run_command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let viewer = Viewer::of(room)?;
        let rest = rest.trim();
        if word == "save" {
            self.save_as = (!rest.is_empty()).then(|| rest.into());
            return Some(vec![Intent::Ask(Question::Sgf.into())]);
        }
        let intent = || {
            people::command(word, rest, viewer).or_else(|| act(word, &rest.to_lowercase(), viewer))
        };
        read(word, viewer).or_else(|| Some(vec![intent()?]))
    }
}

/// The commands that only print something.
fn read(word: &str, viewer: Viewer) -> Option<Vec<Intent>> {
    let game = viewer.game;
    let lines = match word {
        "board" => diagram::draw(viewer.board(), viewer.last_move(), |at| {
            board::letter(viewer, at)
        }),
        "time" => Color::BOTH
            .map(|color| wording::player(viewer, color))
            .into(),
        "moves" if game.moves.is_empty() => vec!["No move has been played.".to_owned()],
        "moves" => game
            .moves
            .iter()
            .zip(1..)
            .map(|(&played, n)| format!("{n}. {}.", wording::played(played)))
            .collect(),
        "score" if game.score.is_none() => {
            return Some(vec![problem("There is no count until both players pass.")]);
        }
        "score" => wording::count(game),
        _ => return None,
    };
    Some(lines.into_iter().map(Intent::Say).collect())
}

/// The commands that change something. The server decides whether they are allowed.
fn act(word: &str, rest: &str, viewer: Viewer) -> Option<Intent> {
    let game = viewer.game;
    let with_point = |then: &dyn Fn(Point) -> Intent| match rest.parse() {
        Ok(at) => then(at),
        Err(_) => problem(&format!(
            "Name a point, as in `{word} D4`. There is no column I."
        )),
    };
    let intent = match word {
        "play" => with_point(&|at| play(at, viewer)),
        "dead" | "alive" => with_point(&|at| {
            Intent::act(Action::MarkDead {
                at,
                dead: word == "dead",
            })
        }),
        "neutral" | "count" => mark_neutral(word, rest),
        "review" => match rest.parse() {
            Ok(from) => Intent::act(Action::Review {
                from,
                line: Vec::new(),
            }),
            Err(_) if rest == "end" => Intent::act(Action::EndReview),
            Err(_) => problem("Give the number of a move, or `end`."),
        },
        "rematch" => rematch(rest, viewer),
        _ => {
            let intent = without_argument(word, viewer)?;
            if rest.is_empty() {
                intent
            } else {
                problem(&format!("`{word}` takes nothing after it."))
            }
        }
    };
    let follows_rematch = word == "rematch" && game.rematch.is_some();
    Some(if viewer.is_player() || follows_rematch {
        intent
    } else if word == "withdraw" {
        Intent::act(Action::CancelSeatClaim)
    } else {
        problem("You are watching this game.")
    })
}

fn mark_neutral(word: &str, rest: &str) -> Intent {
    let point = rest.strip_suffix(" all");
    match point.unwrap_or(rest).trim().parse() {
        Ok(at) => Intent::act(Action::MarkNeutral {
            at,
            neutral: word == "neutral",
            region: point.is_some(),
        }),
        Err(_) => problem(&format!(
            "Name a point, as in `{word} D4`, or its whole region, as in `{word} D4 all`."
        )),
    }
}

fn without_argument(word: &str, viewer: Viewer) -> Option<Intent> {
    let game = viewer.game;
    let is_own = |request: Option<Color>| request.is_some_and(|by| viewer.plays(by));
    let offer = game.rematch.as_ref().map(|offer| offer.by);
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
            .with_confirmation(question)
        }
        "resign" => {
            let loser = viewer.room.color().unwrap_or(game.to_play);
            Intent::act(Action::Resign).with_confirmation(format!("Resign the game as {loser:?}?"))
        }
        "undo" => Intent::act(Action::RequestUndo),
        "pause" => Intent::act(Action::RequestPause),
        "accept" if game.phase == Phase::Scoring => Intent::act(Action::AcceptScore {
            dead: game.dead.clone(),
        }),
        "accept" if viewer.is_asked(game.undo_request) => Intent::act(Action::AcceptUndo),
        "accept" if viewer.is_asked(game.pause_request) => Intent::act(Action::AcceptPause),
        "decline" if viewer.is_asked(game.undo_request) => Intent::act(Action::CancelUndo),
        "decline" if viewer.is_asked(game.pause_request) => Intent::act(Action::CancelPause),
        "decline" if people::claim_to_answer(viewer).is_some() => {
            Intent::act(Action::CancelSeatClaim)
        }
        "decline" if viewer.is_asked(offer) => Intent::act(Action::CancelRematch),
        "accept" | "decline" => problem("Your opponent is not asking for anything."),
        "withdraw" if is_own(game.undo_request) => Intent::act(Action::CancelUndo),
        "withdraw" if is_own(game.pause_request) => Intent::act(Action::CancelPause),
        "withdraw" if is_own(offer) => Intent::act(Action::CancelRematch),
        "withdraw" => problem("You are not asking for anything."),
        "resume" | "continue" if game.paused => Intent::act(Action::CancelPause),
        "resume" | "continue" => Intent::act(Action::Resume),
        "unseat" => Intent::act(Action::FreeSeat)
            .with_confirmation("Free your opponent's seat for someone else?"),
        _ => choose(word.parse().ok()?, viewer),
    })
}

/// The intent for a chosen point: a move or, while scoring, a change to its chain or its owner.
pub fn choose(at: Point, viewer: Viewer) -> Intent {
    match viewer.game.phase {
        _ if !viewer.is_player() => problem("You are watching this game."),
        Phase::Scoring if viewer.board().get(at).is_none() => Intent::act(Action::MarkNeutral {
            at,
            neutral: viewer.territory().is_some_and(|it| it.get(at).is_some()),
            region: false,
        }),
        Phase::Scoring => Intent::act(Action::MarkDead {
            at,
            dead: !viewer.is_dead(at),
        }),
        _ => play(at, viewer),
    }
}

fn play(at: Point, viewer: Viewer) -> Intent {
    Intent::act(Action::Play {
        at,
        number: viewer.game.moves.len() + 1,
    })
}

fn rematch(colors: &str, Viewer { room, game }: Viewer) -> Intent {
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
    settings.computer = game.computer;
    settings.start = given_handicap(game);
    if let Some(mine) = room.color() {
        settings.color = if (mine == Color::Black) != swaps {
            ColorChoice::Black
        } else {
            ColorChoice::White
        };
        settings.opponent = game.players[mine.other()]
            .as_ref()
            .filter(|_| game.computer.is_none())
            .map(|person| person.player);
    }
    Intent::Rematch {
        settings: Box::new(settings.into()),
        offer: |room| Action::OfferRematch { room }.into(),
    }
}

/// Handicap stones that Black did not place here, such as a record's, stay where they were.
fn given_handicap(game: &View) -> Option<Start> {
    let board = &game.first_board;
    let stones = Vec::from_iter(board.points().filter_map(|at| board.get(at)));
    let is_handicap = stones.len() > 1 && !stones.contains(&Color::White);
    (is_handicap && game.free_stones == 0).then(|| {
        let mut start = Start::from(board.clone());
        start.to_play = Some(game.moves.first().map_or(game.to_play, |first| first.color));
        start
    })
}

fn problem(why: &str) -> Intent {
    Intent::Problem(why.to_owned())
}
