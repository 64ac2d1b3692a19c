//! A game of Go as one player or watcher sees it, and what they can do now.

use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::go::{Board, Color, Phase, Point, View};

use super::clock::ClockReading;

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub room: &'a Room,
    pub game: &'a View,
}

/// Something to do now: its key, its command, and the label of its button.
#[derive(Clone, Copy)]
pub struct Choice {
    pub key: &'static str,
    pub command: &'static str,
    pub label: &'static str,
}

impl<'a> Viewer<'a> {
    pub fn of(room: &'a Room) -> Option<Self> {
        Some(Self {
            room,
            game: room.go()?,
        })
    }

    pub fn plays(self, color: Color) -> bool {
        self.room.color() == Some(color)
            || (self.game.shared_screen && self.room.you.role != Role::Watcher)
    }

    pub fn is_player(self) -> bool {
        Color::BOTH.into_iter().any(|color| self.plays(color))
    }

    /// Whether the other player made this request.
    pub fn is_asked(self, request: Option<Color>) -> bool {
        request.is_some_and(|by| self.plays(by.other()))
    }

    pub fn is_awaited(self) -> bool {
        let game = self.game;
        match game.phase {
            Phase::Playing
                if self.is_asked(game.undo_request) || self.is_asked(game.pause_request) =>
            {
                true
            }
            // Whoever asked to undo is waiting for the answer.
            Phase::Playing => {
                !game.paused && game.undo_request.is_none() && self.plays(game.to_play)
            }
            Phase::Scoring => Color::BOTH
                .into_iter()
                .any(|color| self.plays(color) && !game.accepted[color]),
            _ => false,
        }
    }

    pub fn is_away(self, color: Color) -> bool {
        let here = self
            .room
            .presence
            .as_ref()
            .and_then(|presence| presence.here.as_ref());
        here.zip(self.game.players[color].as_ref())
            .filter(|(_, person)| self.game.computer.is_none() || **person == self.game.creator)
            .is_some_and(|(here, person)| !here.contains(&person.player))
    }

    pub fn clock(self, color: Color) -> Option<ClockReading> {
        ClockReading::of(self.game, color, self.room.server_time())
    }

    /// The board to look at, which in a review is not the game's last.
    pub fn board(self) -> &'a Board {
        self.game
            .review
            .as_ref()
            .map_or(&self.game.board, |review| &review.board)
    }

    pub fn last_move(self) -> Option<Point> {
        match &self.game.review {
            Some(review) => {
                review
                    .line
                    .last()
                    .or_else(|| self.game.moves.get(review.from.checked_sub(1)?))?
                    .at
            }
            None => self.game.moves.last()?.at,
        }
    }

    /// Whose territory each point is, while a count is on show.
    pub fn territory(self) -> Option<&'a Board> {
        self.game
            .score
            .as_ref()
            .filter(|_| self.game.review.is_none())
            .map(|score| &score.territory)
    }

    pub fn is_dead(self, at: Point) -> bool {
        self.territory().is_some() && self.game.dead.contains(&at)
    }

    pub fn choices(self) -> Vec<Choice> {
        let game = self.game;
        let mut choices = Vec::new();
        let mut offer = |is_open: bool, key, command, label| {
            choices.extend(is_open.then_some(Choice {
                key,
                command,
                label,
            }))
        };
        let request = game.undo_request.or(game.pause_request);
        match game.phase {
            _ if !self.is_player() => offer(true, "s", "save", "Save"),
            Phase::Playing => {
                let is_asked =
                    self.is_asked(game.undo_request) || self.is_asked(game.pause_request);
                let can_move = !game.paused && self.plays(game.to_play);
                offer(is_asked, "y", "accept", "Accept");
                offer(is_asked, "n", "decline", "Decline");
                offer(!is_asked && request.is_some(), "n", "withdraw", "Withdraw");
                offer(game.paused, "c", "continue", "Continue");
                offer(can_move && game.to_place == 0, "p", "pass", "Pass");
                offer(game.undo_request.is_none(), "u", "undo", "Undo");
                offer(
                    game.clock.is_some() && !game.paused && game.pause_request.is_none(),
                    "z",
                    "pause",
                    "Pause",
                );
                offer(true, "r", "resign", "Resign");
            }
            Phase::Scoring => {
                offer(self.is_awaited(), "y", "accept", "Accept score");
                offer(true, "c", "resume", "Resume play");
                offer(true, "r", "resign", "Resign");
            }
            Phase::Waiting => offer(true, "x", "cancel", "Cancel"),
            Phase::Finished if game.cancelled => {}
            Phase::Finished => {
                let open_offer = game.rematch.as_ref().filter(|offer| !offer.accepted);
                let is_asked = self.is_asked(open_offer.map(|offer| offer.by));
                offer(true, "m", "rematch", "Rematch");
                offer(is_asked, "n", "decline", "Decline");
                offer(true, "s", "save", "Save");
                offer(game.review.is_some(), "e", "review end", "End review");
            }
            _ => {}
        }
        choices
    }
}
