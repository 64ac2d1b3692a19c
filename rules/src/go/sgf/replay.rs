//! Playing through a main line: all that comes before a game's first `)`.
//!
//! Moves are made as recorded, whatever the turn, the ko or the rule on suicide. Only what no board
//! can show is refused.

use std::collections::BTreeMap;

use super::game_info::GameInfo;
use super::tokens::{Property, Token, Tokens, Value};
use super::{BadSgf, Limit, MAX_SETUP_POINTS, MAX_STEPS, Place, Record, Step, Stone, values};
use crate::go::{Board, Color, Played, Point};

/// On a larger board `tt` is a point.
const LARGEST_WITH_TT_PASS: u8 = 19;

struct Replay<'a> {
    text: &'a str,
    record: Record,
    board: Board,
    /// The file states a handicap, so its stones are placed even if the file leaves them out.
    implies_stones: bool,
    is_turn_given: bool,
    is_root: bool,
    moves: usize,
    setup_points: usize,
}

#[derive(Default)]
struct Node<'a> {
    setup: BTreeMap<Point, Option<Color>>,
    /// More than one where a semicolon was left out.
    moves: Vec<(Color, Value<'a>)>,
    to_play: Option<Color>,
    comment: Option<String>,
    has_values: bool,
}

pub fn read(text: &str, start: usize) -> Result<Record, BadSgf> {
    let game_info = GameInfo::read(text, start);
    let record = game_info.record()?;
    let mut replay = Replay {
        text,
        board: record.first_board.clone(),
        implies_stones: record.handicap > 1 && !game_info.is_ours,
        is_turn_given: false,
        is_root: true,
        moves: 0,
        setup_points: 0,
        record,
    };
    let mut tokens = Tokens::new(text, start);
    let mut node = Node::default();
    loop {
        let token = tokens.next()?;
        match token {
            Token::Value(value) => replay.gather(&mut node, value)?,
            _ if node.has_values => replay.enter(std::mem::take(&mut node))?,
            _ => {}
        }
        if matches!(token, Token::Close) {
            replay.record.settle_turns();
            return Ok(replay.record);
        }
    }
}

impl<'a> Replay<'a> {
    fn gather(&mut self, node: &mut Node<'a>, value: Value<'a>) -> Result<(), BadSgf> {
        node.has_values = true;
        match value.property {
            Property::Move(_) if node.moves.len() == MAX_STEPS => return Err(Limit::Steps.into()),
            Property::Move(color) => node.moves.push((color, value)),
            Property::Setup(color) => node
                .setup
                .extend(self.points(value)?.into_iter().map(|at| (at, color))),
            Property::ToPlay => node.to_play = values::color(value.raw),
            Property::Comment => append(&mut node.comment, values::prose(value.raw)),
            _ => {}
        }
        Ok(())
    }

    fn points(&mut self, value: Value) -> Result<Vec<Point>, BadSgf> {
        let letters = values::compact(value.raw);
        let size = self.record.size;
        if self.is_pass(&letters) {
            return Ok(Vec::new());
        }
        let points = values::points(&letters, size).ok_or_else(|| BadSgf::Value {
            place: Place::of(self.text, value.offset),
            cause: format!("the set-up {}", values::no_point(&letters, size)),
        })?;
        self.setup_points += points.len();
        if self.setup_points > MAX_SETUP_POINTS {
            Err(Limit::SetupPoints.into())
        } else {
            Ok(points)
        }
    }

    fn is_pass(&self, letters: &str) -> bool {
        letters.is_empty() || letters == "tt" && self.record.size <= LARGEST_WITH_TT_PASS
    }

    fn enter(
        &mut self,
        Node {
            setup,
            moves,
            to_play,
            mut comment,
            ..
        }: Node,
    ) -> Result<(), BadSgf> {
        let is_root = std::mem::take(&mut self.is_root);
        let changes = setup
            .into_iter()
            .filter(|&(at, color)| self.board.get(at) != color);
        let setup: Vec<Stone> = changes.map(|(at, color)| Stone { at, color }).collect();
        let own_comment = comment.take_if(|_| moves.is_empty());
        // Handicap stones often come one node late, and then belong to the first board. A later
        // position with its own comment stays a separate step.
        let is_opening = self.record.steps.is_empty()
            && (is_root || own_comment.is_none() || !setup.is_empty() && self.is_board_empty());
        setup
            .iter()
            .for_each(|stone| self.board.set(stone.at, stone.color));
        if is_opening {
            if !setup.is_empty() {
                self.set_first_board();
            }
            append(&mut self.record.comment, own_comment);
        } else if !setup.is_empty() || own_comment.is_some() {
            let to_play = self.record.to_play();
            self.push(Step {
                setup,
                r#move: None,
                captured: Vec::new(),
                to_play,
                comment: own_comment,
            })?;
        }
        for (color, value) in moves {
            let played = self.play(color, value)?;
            self.push(Step {
                comment: comment.take(),
                ..played.into()
            })?;
        }
        if let Some(color) = to_play {
            self.is_turn_given = true;
            self.record.give_turn(color);
        }
        Ok(())
    }

    fn is_board_empty(&self) -> bool {
        self.board.points().all(|at| self.board.get(at).is_none())
    }

    fn set_first_board(&mut self) {
        self.record.first_board = self.board.clone();
        if self.record.handicap > 1 && !self.is_turn_given {
            self.record.first_to_play = Color::White;
        }
    }

    fn play(&mut self, color: Color, value: Value) -> Result<Played, BadSgf> {
        let size = self.record.size;
        let lacks_stones = self.moves == 0
            && self.implies_stones
            && color == Color::White
            && self.setup_points == 0;
        if lacks_stones && let Some(board) = Board::with_fixed_handicap(size, self.record.handicap)
        {
            self.board = board;
            self.set_first_board();
        }
        self.moves += 1;
        let letters = values::compact(value.raw);
        if self.is_pass(&letters) || letters.eq_ignore_ascii_case("pass") {
            return Ok(Played {
                color,
                at: None,
                captured: Vec::new(),
            });
        }
        let error = |cause| BadSgf::Move {
            number: self.moves,
            place: Place::of(self.text, value.offset),
            cause,
        };
        let at =
            values::point(&letters, size).ok_or_else(|| error(values::no_point(&letters, size)))?;
        if self.board.get(at).is_some() {
            return Err(error(format!(
                "{color:?} plays at {at}, which is already occupied"
            )));
        }
        let played = Played {
            color,
            at: Some(at),
            captured: self.board.captured_by(color, at),
        };
        played.apply_to(&mut self.board);
        Ok(played)
    }

    fn push(&mut self, step: Step) -> Result<(), Limit> {
        self.record.steps.push(step);
        if self.record.steps.len() > MAX_STEPS {
            Err(Limit::Steps)
        } else {
            Ok(())
        }
    }
}

fn append(comment: &mut Option<String>, more: Option<String>) {
    match (comment, more) {
        (Some(comment), Some(more)) => comment.extend(["\n\n", &more]),
        (comment, more @ Some(_)) => *comment = more,
        (_, None) => {}
    }
}
