//! The settings of a game of Go, validated, and with their defaults filled in.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::go::{
    Board, ByColor, Clock, Color, ColorChoice, Computer, Move, Placement, Point, Rules, Settings,
    Start,
};
use parlor_protocol::{Millis, PlayerId, Refusal};
use parlor_rules::go::{Counting, Game, Played, SIZES};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::record::OpenedRecord;
use crate::game::{Context, require};

/// No komi needs to be more than the largest board.
const MAX_KOMI: f64 = 625.0;
const MAX_HANDICAP: u8 = 25;
const MAX_GIVEN_MOVES: usize = 1_500;
const MAX_TIME: Millis = 60 * 24 * 3_600_000;

#[derive(Serialize, Deserialize)]
pub struct Config {
    pub rules: Rules,
    pub komi: f64,
    pub handicap: u8,
    pub placement: Placement,
    pub color: ColorChoice,
    pub creator_color: Color,
    pub clock: Option<Clock>,
    pub shared_screen: bool,
    pub opponent: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    /// The first board, the stones taken before it, the moves given after it, and whose turn it
    /// then is.
    pub board: Board,
    pub captures: ByColor<u32>,
    pub moves: Vec<Played>,
    pub to_play: Color,
    /// How many stones Black places before the first move.
    pub free_stones: u8,
    /// The seats' keys are made from it. Games of format 1 have none.
    #[serde(default)]
    pub secret: Option<[u64; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_analysis: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Box<OpenedRecord>>,
    /// A group has seated the players, so no seat can be freed or claimed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_table: bool,
}

impl Config {
    pub fn new(mut settings: Settings, context: &mut Context) -> Result<Self, Refusal> {
        let record = OpenedRecord::read(&mut settings)?;
        let usual = Self::of_game(settings, context)?;
        let Some((record, game)) = record else {
            return Ok(usual);
        };
        Ok(Self {
            rules: game.rules(),
            komi: record.about.komi.unwrap_or(0.0),
            handicap: record.about.handicap,
            shared_screen: true,
            board: game.start().clone(),
            moves: game.played().to_vec(),
            to_play: game.to_play(),
            record: Some(Box::new(record)),
            ..usual
        })
    }

    fn of_game(settings: Settings, context: &mut Context) -> Result<Self, Refusal> {
        let Settings {
            rules,
            color,
            handicap,
            clock,
            shared_screen,
            opponent,
            no_analysis,
            ..
        } = settings;
        let size = settings
            .size
            .or(settings.start.as_ref().map(|start| start.board.size()))
            .unwrap_or(19);
        require(
            SIZES.contains(&size),
            BadSettings,
            "size: a board has 2 to 25 lines.",
        )?;
        let komi = settings.komi.unwrap_or(rules.komi(handicap));
        let komi_fits = komi.abs() <= MAX_KOMI && (komi * 2.0).fract() == 0.0;
        require(
            komi_fits,
            BadSettings,
            "komi: give whole or half points, from -625 to 625.",
        )?;
        let most = u16::from(MAX_HANDICAP).min(u16::from(size).pow(2) / 2);
        require(
            u16::from(handicap) <= most,
            BadSettings,
            &format!("handicap: give 0 to {most} on this board."),
        )?;
        clock.map(check_clock).transpose()?;

        let usual = if rules.places_handicap_freely() {
            Placement::Free
        } else {
            Placement::Fixed
        };
        let creator_color = match color {
            ColorChoice::Black => Color::Black,
            ColorChoice::Random if context.rng.random() => Color::Black,
            ColorChoice::White | ColorChoice::Random => Color::White,
        };
        // Given the choice, the computer takes the star points.
        let computer_places = settings.computer.is_some() && creator_color == Color::White;
        let placement =
            if computer_places && (2..=Board::most_fixed_stones(size)).contains(&handicap) {
                Placement::Fixed
            } else {
                settings.placement.unwrap_or(usual)
            };
        let is_free = placement == Placement::Free && handicap > 1 && settings.start.is_none();
        let start = match settings.start {
            Some(start) => start,
            None => handicap_start(size, handicap, is_free)?,
        };
        require(
            start.board.size() == size,
            BadSettings,
            "start: the board is not of the size given.",
        )?;
        let captures_fit = start.captures.black.max(start.captures.white) <= u16::MAX.into();
        require(
            captures_fit,
            BadSettings,
            "start: give at most 65,535 captures for each colour.",
        )?;
        let moves = check_start(&start)?;
        Ok(Self {
            rules,
            komi,
            handicap,
            placement,
            color,
            creator_color,
            clock,
            shared_screen,
            opponent,
            computer: settings.computer,
            to_play: start
                .to_play
                .or(moves.last().map(|last| last.color.other()))
                .unwrap_or(Color::Black),
            board: start.board,
            captures: start.captures,
            moves,
            free_stones: if is_free { handicap } else { 0 },
            secret: Some(context.rng.random()),
            no_analysis,
            record: None,
            is_table: false,
        })
    }

    /// For a program that is not told of prisoners: those from before the first board, and `more`.
    pub fn komi_with_prisoners(&self, more: ByColor<u32>) -> f64 {
        let taken = |color| f64::from(self.captures[color]) + f64::from(more[color]);
        match self.rules.counting() {
            Counting::Territory => self.komi + taken(Color::White) - taken(Color::Black),
            _ => self.komi,
        }
    }

    /// The game before any move of its own, with these free handicap stones placed.
    pub fn first_game(&self, placed: &[Point]) -> Game {
        let mut board = self.board.clone();
        placed
            .iter()
            .for_each(|&at| board.set(at, Some(Color::Black)));
        let first = self.moves.first().map_or(self.to_play, |first| first.color);
        let mut game = Game::new(self.rules, board, first).with_captures(self.captures);
        self.moves
            .iter()
            .for_each(|played| game.record(played.clone()));
        game.give_turn(if placed.len() < self.free_stones.into() {
            Color::Black
        } else {
            self.to_play
        });
        game
    }
}

fn handicap_start(size: u8, handicap: u8, is_free: bool) -> Result<Start, Refusal> {
    let board =
        Board::with_fixed_handicap(size, if is_free { 0 } else { handicap }).ok_or_else(|| {
            let most = Board::most_fixed_stones(size);
            BadSettings.because(format!(
                "handicap: this board takes {most} fixed stones. For more, place them freely."
            ))
        })?;
    Ok(Start {
        board,
        moves: Vec::new(),
        to_play: (handicap > 1).then_some(Color::White),
        captures: ByColor::default(),
    })
}

/// Returns the moves with what each captured. An imported game may break the rules of ko and of
/// turns, but not stack stones.
fn check_start(start: &Start) -> Result<Vec<Played>, Refusal> {
    require(
        start.moves.len() <= MAX_GIVEN_MOVES,
        BadSettings,
        "start: give at most 1500 moves.",
    )?;
    let mut board = start.board.clone();
    let has_liberty = |at| {
        board
            .chain(at)
            .iter()
            .flat_map(|&stone| board.neighbors(stone))
            .any(|next| board.get(next).is_none())
    };
    if let Some(at) = board
        .points()
        .find(|&at| board.get(at).is_some() && !has_liberty(at))
    {
        return Err(BadSettings.because(format!("start: the chain at {at} has no liberties.")));
    }
    let make = |(index, &Move { color, at }): (usize, &Move)| {
        let is_open = at.is_none_or(|at| board.contains(at) && board.get(at).is_none());
        require(
            is_open,
            BadSettings,
            &format!("start: move {} is not on an empty point.", index + 1),
        )?;
        let played = Played::unchecked(&board, Move { color, at });
        played.apply_to(&mut board);
        Ok(played)
    };
    start.moves.iter().enumerate().map(make).collect()
}

fn check_clock(clock: Clock) -> Result<(), Refusal> {
    let (main_ms, extra_ms, count) = match clock {
        Clock::Fischer {
            main_ms,
            increment_ms,
        } => (main_ms, increment_ms, None),
        Clock::ByoYomi {
            main_ms,
            period_ms,
            periods: count,
        }
        | Clock::Canadian {
            main_ms,
            period_ms,
            stones: count,
        } => (main_ms, period_ms, Some(count)),
        _ => (clock.full().main_ms, 0, None),
    };
    require(
        main_ms.max(extra_ms) <= MAX_TIME,
        BadSettings,
        "clock: no time can be longer than 60 days.",
    )?;
    match count {
        None => require(
            main_ms >= 100,
            BadSettings,
            "clock: main_ms is 100 or more.",
        ),
        Some(1..=100) => require(
            extra_ms >= 100,
            BadSettings,
            "clock: period_ms is 100 or more.",
        ),
        Some(_) => Err(BadSettings.because("clock: give 1 to 100 periods or stones.")),
    }
}
