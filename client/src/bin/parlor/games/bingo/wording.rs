//! Bingo in sentences, for the screen and for reading aloud.

use parlor_client::protocol::bingo::{
    Ball, Caller, Card, Glance, HIDDEN, HeldCard, Leader, Pattern, Phase, Variant, View, Winner,
};
use parlor_rules::bingo::FREE;

use super::clues;
use super::event::{self, person};
use super::hand::{Hand, is_marked, shows_all_calls};

pub const LETTERS: [&str; 5] = ["B", "I", "N", "G", "O"];

pub fn wire_name(pattern: Pattern) -> String {
    serde_json::json!(pattern)
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

pub fn ball_count(game: &View) -> usize {
    match game.variant {
        Variant::Balls75 => 75,
        Variant::Balls90 => 90,
        Variant::Balls80 => 80,
        Variant::Balls30 => 30,
        _ => game.words.len(),
    }
}

/// What a square shows.
pub fn label(game: &View, ball: Ball) -> String {
    let word = usize::from(ball)
        .checked_sub(1)
        .and_then(|place| game.words.get(place));
    match word {
        None if ball == HIDDEN => "?".into(),
        _ => word.cloned().unwrap_or_else(|| ball.to_string()),
    }
}

/// What the caller says.
pub fn call(game: &View, ball: Ball) -> String {
    match LETTERS.get(usize::from(ball.saturating_sub(1) / 15)) {
        Some(letter) if game.variant == Variant::Balls75 => format!("{letter}{ball}"),
        _ => label(game, ball),
    }
}

pub fn calls<'a>(game: &View, balls: impl IntoIterator<Item = &'a Ball>) -> String {
    balls
        .into_iter()
        .map(|&ball| call(game, ball))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The ball that someone typed, as `12`, `b12` or its word.
pub fn ball_named(game: &View, text: &str) -> Result<Ball, String> {
    let plain = |text: &str| text.to_lowercase().replace([' ', '-'], "");
    let balls = || (1..=Ball::MAX).take(ball_count(game));
    let exact = balls().find(|&ball| label(game, ball) == text);
    let loose = || {
        balls().find(|&ball| {
            [label(game, ball), call(game, ball)]
                .iter()
                .any(|name| plain(name) == plain(text))
        })
    };
    exact
        .or_else(loose)
        .ok_or_else(|| format!("There is no \"{text}\" in this game."))
}

pub fn prize(game: &View, place: usize) -> String {
    let Some(prize) = game.prizes.get(place) else {
        return "a prize".into();
    };
    let name = |pattern| match (pattern, game.variant) {
        (Pattern::Line, Variant::Balls90) => "one line".into(),
        (Pattern::DoubleLine, Variant::Balls90) => "two lines".into(),
        (Pattern::Blackout, Variant::Balls90) => "full house".into(),
        (Pattern::Line | Pattern::Row | Pattern::Column, _) => {
            format!("any {}", wire_name(pattern))
        }
        (Pattern::Custom, _) => "the host's pattern".into(),
        (Pattern::X, _) => "letter X".into(),
        (pattern, _) => wire_name(pattern).replace('_', " "),
    };
    let names: Vec<String> = prize.patterns().map(name).collect();
    labelled(&names.join(" or "), prize.label.as_deref())
}

fn labelled(what: &str, label: Option<&str>) -> String {
    label.map_or(what.into(), |label| format!("{what} ({label})"))
}

pub fn goal(game: &View) -> String {
    if !game.open_prizes.is_empty() {
        let names = Vec::from_iter(game.open_prizes.iter().map(|&place| prize(game, place)));
        return format!("Still to be won: {}.", names.join(", "));
    }
    let name = prize(game, game.prize);
    let goal = match game.prizes.len() {
        0 | 1 => format!("Playing for {name}."),
        all => format!("Prize {} of {all}: {name}.", game.prize + 1),
    };
    let Some(jackpot) = game
        .prizes
        .get(game.prize)
        .and_then(|it| it.jackpot.as_ref())
    else {
        return goal;
    };
    let what = labelled("Jackpot", jackpot.label.as_deref());
    format!("{goal} {what} within {} calls.", jackpot.calls)
}

/// The squares of the first way to win, for someone who cannot see the picture.
pub fn shape(game: &View) -> Option<String> {
    let pattern = game.prizes.get(game.prize)?.pattern;
    let masks = game.masks.get(game.prize)?;
    let size = u32::from(game.size.min(5));
    let mask = masks.first()?;
    let row = |row| {
        let columns = (0..size).filter(|column| mask >> (row * size + column) & 1 == 1);
        let columns: Vec<String> = columns.map(|column| (column + 1).to_string()).collect();
        (!columns.is_empty()).then(|| format!("row {}: {}", row + 1, columns.join(", ")))
    };
    let is_plain = matches!(
        pattern,
        Pattern::Line | Pattern::DoubleLine | Pattern::Blackout
    ) || game.variant == Variant::Balls90;
    let lead = if masks.len() > 1 {
        format!("One of {} ways", masks.len())
    } else {
        "The squares".into()
    };
    (!is_plain).then(|| {
        format!(
            "{lead}: {}.",
            (0..size).filter_map(row).collect::<Vec<_>>().join("; ")
        )
    })
}

/// What the caller is doing.
pub fn state(game: &View) -> String {
    let round = event::round(game);
    let doing = match (game.phase, game.interval_ms) {
        (Phase::Waiting, _) => return format!("{round} has not started."),
        (Phase::Finished, _) => return format!("{round} is over."),
        _ if game.held => "held for a check".into(),
        _ if game.tie_until.is_some() => "claim now to share".into(),
        (_, Some(_)) if game.paused => "paused".into(),
        (_, Some(pace)) => format!("a ball every {} s", pace as f64 / 1e3),
        _ if game.caller == Caller::None => "no caller: mark what happens".into(),
        _ if game.cage => "from a real cage".into(),
        _ => "called by hand".into(),
    };
    format!("{round}, {doing}.")
}

pub fn win(game: &View, winner: &Winner) -> String {
    let who = match (winner.name.as_str(), winner.book) {
        ("", Some(book)) => format!("Book {book}"),
        ("", None) => format!("Paper card {}", winner.card),
        (name, _) => person(name, winner.namesake),
    };
    let jackpot = if winner.jackpot {
        ", and the jackpot"
    } else {
        ""
    };
    let prize = prize(game, winner.prize);
    match game.caller {
        Caller::None => format!("{who} wins {prize} with card {}.", winner.card),
        _ => format!("{who} wins {prize} on ball {}{jackpot}.", winner.calls),
    }
}

pub fn leader_name(leader: &Leader) -> String {
    match leader.card {
        Some(book) if leader.is_book => format!("Book {book}"),
        Some(card) => format!("Paper card {card}"),
        None => person(&leader.name, leader.namesake),
    }
}

pub fn leaders(game: &View) -> Option<String> {
    let each: Vec<String> = game
        .leaderboard
        .iter()
        .map(|one| format!("{} {}", leader_name(one), one.wins))
        .collect();
    (!each.is_empty()).then(|| format!("Wins tonight: {}.", each.join(", ")))
}

pub fn progress(game: &View, held: &HeldCard) -> String {
    match Hand::to_go(game, held) {
        _ if game
            .winners
            .iter()
            .any(|won| won.card == held.serial && won.prize == game.prize) =>
        {
            "won".into()
        }
        _ if held.late => "next round".into(),
        0 => "BINGO".into(),
        missing => format!("{missing} to go"),
    }
}

pub fn rows(game: &View, card: &Card, note: impl Fn(Ball) -> &'static str) -> Vec<String> {
    let square = |&ball: &Ball| {
        if ball == FREE {
            "free".into()
        } else {
            label(game, ball) + note(ball)
        }
    };
    let row = |row: &[Option<Ball>]| {
        row.iter()
            .flatten()
            .map(square)
            .collect::<Vec<_>>()
            .join(", ")
    };
    card.rows()
        .zip(1..)
        .map(|(cells, number)| format!("Row {number}: {}.", row(cells)))
        .collect()
}

pub fn cards(game: &View, cards: &[HeldCard]) -> Vec<String> {
    let card = |(held, number): (&HeldCard, usize)| {
        let note = |ball| match (is_marked(game, held, ball), game.is_called(ball)) {
            (true, false) if shows_all_calls(game) => " marked but not called",
            (true, _) => " marked",
            (false, true) => " called",
            (false, false) => "",
        };
        [
            vec![format!("Card {number}: {}.", progress(game, held))],
            rows(game, &held.rows, note),
        ]
        .concat()
    };
    cards.iter().zip(1..).flat_map(card).collect()
}

pub fn called(game: &View) -> String {
    if game.caller == Caller::None {
        "This game has no caller.".into()
    } else if game.calls.is_empty() {
        "No ball has been called.".into()
    } else if game.has_clues {
        format!("Clues so far: {}", clues::called(game).join("; "))
    } else {
        format!(
            "{} called, latest first: {}.",
            game.calls.len(),
            calls(game, game.calls.iter().rev())
        )
    }
}

/// The room's line in `parlor games`.
pub fn summary(glance: &Glance) -> String {
    let title = glance
        .title
        .as_ref()
        .map_or(String::new(), |title| format!("{title}, "));
    let round = glance
        .round
        .saturating_sub(glance.earlier_rounds.unwrap_or(0));
    format!(
        "Bingo  {title}round {round}, hosted by {}",
        glance.host.name
    )
}
