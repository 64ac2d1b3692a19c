//! The interface between a game and the terminal. One [`GameUi`] serves both the full screen and
//! plain mode.

use crossterm::event::{KeyEvent, MouseEvent};
use parlor_client::protocol::room::ChatLine;
use parlor_client::protocol::{Action, Answer, Question, RoomCode, Settings};
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::failure::Failure;

/// Makes a new interface for a room's game.
pub type UiFactory = fn(&Room) -> Result<Box<dyn GameUi>, Failure>;

/// Something that a game's interface asks the session to do. A list of them is done in order, and a
/// refusal drops the rest.
#[derive(Clone, Debug)]
pub enum Intent {
    Act(Action),
    /// The answer comes to [`GameUi::answered`].
    Ask(Question),
    /// On the full screen the player is asked first. In plain lines, having typed the command is
    /// enough.
    Confirm(String, Box<Intent>),
    /// Moves to another room, with a new interface.
    Enter(RoomCode),
    /// Moves from a group to the player's game in it, which may have to be opened first.
    EnterTable,
    /// Creates a room for the next game, announces it in this room, and moves there.
    Rematch {
        settings: Box<Settings>,
        /// Makes the action that announces the new room in this one.
        offer: fn(RoomCode) -> Action,
    },
    /// A sentence for the log, or a line of output.
    Say(String),
    /// Why a key or a command does nothing. It counts as a refusal.
    Problem(String),
    /// Opens the full screen's command line, with this much typed.
    Prompt(String),
}

impl Intent {
    pub fn act(action: impl Into<Action>) -> Self {
        Self::Act(action.into())
    }

    pub fn with_confirmation(self, question: impl Into<String>) -> Self {
        Self::Confirm(question.into(), Box::new(self))
    }
}

/// A key or a command, and what it does.
pub type Help = (&'static str, &'static str);

/// One game, as one player sees it. Text may hold what others wrote: the caller sanitises it.
pub trait GameUi {
    /// The game's name, for the heading.
    fn name(&self) -> &'static str;

    /// Draws the game in at least 80 by 21 cells. Returns the area left for the log and the chat.
    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect;

    /// The keys that matter now, the most needed first.
    fn keys(&self, room: &Room) -> Vec<Help>;

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent>;

    /// The position is in the same cells as the last `draw`.
    fn mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent>;

    fn commands(&self, room: &Room) -> Vec<Help>;

    /// A typed line: its first word in lower case, and the rest. None if the game has no such
    /// command.
    fn command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>>;

    /// The whole state, in lines that can be read aloud.
    fn describe(&self, room: &Room) -> Vec<String>;

    /// What the full screen must say on entering a room, since it does not draw it.
    fn notes(&self, _room: &Room) -> Vec<String> {
        Vec::new()
    }

    /// What to say, or do, about a change.
    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent>;

    fn answered(&mut self, _answer: Answer, _room: &Room) -> Vec<Intent> {
        Vec::new()
    }

    /// The name to show before a chat line.
    fn speaker(&self, line: &ChatLine, _room: &Room) -> String {
        line.name.clone()
    }

    /// Whether the picture changes with time alone, as a clock does.
    fn is_ticking(&self, _room: &Room) -> bool {
        false
    }

    /// Whether the game waits for this player.
    fn is_my_turn(&self, room: &Room) -> bool;

    fn is_over(&self, room: &Room) -> bool;
}
