//! A group, for someone who plays in it. It shows their game in each round, and takes them there.
//! The organiser's controls are in the browser only.

use crossterm::event::{KeyCode, KeyEvent, MouseEvent};
use parlor_client::protocol::group::{Action, Glance, Outcome, Pairing, Seat, View, You};
use parlor_client::protocol::{GameView, GameYou};
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use crate::play::ui::{GameUi, Help, Intent};

#[derive(Default)]
pub struct GroupUi {
    /// The player has asked for their game, whose room is being made.
    is_opening: bool,
}

impl GameUi for GroupUi {
    fn name(&self) -> &'static str {
        "Group"
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        let [top, rest] =
            Layout::vertical([Constraint::Length(8), Constraint::Fill(1)]).areas(area);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::uniform(1));
        let text = Paragraph::new(Text::from_iter(self.describe(room)));
        frame.render_widget(text.wrap(Wrap { trim: true }).block(block), top);
        rest
    }

    fn keys(&self, room: &Room) -> Vec<Help> {
        Vec::from_iter(has_game(room).then_some(("Enter", "go to your game")))
    }

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let word = if key.code == KeyCode::Enter {
            "play"
        } else {
            ""
        };
        self.command(word, "", room).unwrap_or_default()
    }

    fn mouse(&mut self, _mouse: MouseEvent, _room: &Room) -> Vec<Intent> {
        Vec::new()
    }

    fn commands(&self, _room: &Room) -> Vec<Help> {
        vec![("play", "go to your game in this round")]
    }

    fn command(&mut self, word: &str, _rest: &str, room: &Room) -> Option<Vec<Intent>> {
        (word == "play").then(|| {
            self.is_opening = !is_open(room);
            enter(room).unwrap_or_else(|| vec![Intent::act(Action::OpenGame)])
        })
    }

    fn describe(&self, room: &Room) -> Vec<String> {
        let Some((view, you)) = parts(room) else {
            return Vec::new();
        };
        let title = view.title.as_deref().unwrap_or("A group");
        vec![
            format!("{title}, run by {}.", view.host.name),
            state(view, you),
        ]
    }

    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent> {
        let room = &update.room;
        if self.is_opening && is_open(room) {
            self.is_opening = false;
            return enter(room).unwrap_or_default();
        }
        let [old, new] = [before, room].map(|it| parts(it).map(|(view, you)| state(view, you)));
        Vec::from_iter(new.filter(|new| old.as_ref() != Some(new)).map(Intent::Say))
    }

    fn is_my_turn(&self, room: &Room) -> bool {
        has_game(room)
    }

    fn is_over(&self, _room: &Room) -> bool {
        false
    }
}

/// The room's line in `parlor games`.
pub fn summary(glance: &Glance) -> String {
    let title = glance.title.as_ref().unwrap_or(&glance.host.name);
    let round = glance.round.map(|number| format!(", round {number}"));
    format!("Group  {title}{}", round.unwrap_or_default())
}

fn parts(room: &Room) -> Option<(&View, &You)> {
    match (&room.view.game, &room.you.game) {
        (GameView::Group(view), GameYou::Group(you)) => Some((view, you)),
        _ => None,
    }
}

fn seat(room: &Room) -> Option<&Seat> {
    parts(room)?.1.seat.as_ref()
}

fn is_open(room: &Room) -> bool {
    seat(room).is_some_and(|seat| seat.room.is_some())
}

fn has_game(room: &Room) -> bool {
    parts(room).is_some_and(|(view, you)| is_awaited(view, you))
}

fn is_awaited(view: &View, you: &You) -> bool {
    let round = view.round.as_ref().filter(|round| !round.is_over);
    round.is_some_and(|round| match &you.seat {
        Some(seat) => seat.result.is_none(),
        None => you.takes_part && round.pairing == Pairing::Computer,
    })
}

fn enter(room: &Room) -> Option<Vec<Intent>> {
    let seat = seat(room)?;
    let table = seat.room?;
    Some(vec![match &seat.key {
        Some(key) => Intent::Say(format!(
            "Take your seat with: parlor join {table} --key {key}"
        )),
        None => Intent::Enter(table),
    }])
}

fn state(view: &View, you: &You) -> String {
    let Some(round) = view.round.as_ref().filter(|round| !round.is_over) else {
        return "Waiting for the organiser to start a round.".into();
    };
    let seat = you.seat.as_ref();
    let opponent = seat.and_then(|seat| seat.opponent.as_deref());
    let sentence = match seat.and_then(|seat| seat.result) {
        Some(Outcome::FirstWins) => "you won".into(),
        Some(Outcome::SecondWins) => "you lost".into(),
        Some(_) => "your game is over".into(),
        None if is_awaited(view, you) => {
            let opponent = opponent.unwrap_or("the computer");
            format!("you play {opponent}. Go there with `play`")
        }
        None if you.has_bye => "you have a bye".into(),
        None => "you have no game".into(),
    };
    format!("Round {}: {sentence}.", round.number)
}
