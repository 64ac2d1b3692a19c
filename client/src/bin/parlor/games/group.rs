//! A group, for someone who plays in it. It shows their game in each round, and takes them there.
//! The organiser's controls are in the browser only.

use crossterm::event::{KeyCode, KeyEvent, MouseEvent};
use parlor_client::protocol::GameYou;
use parlor_client::protocol::group::{Glance, Outcome, Pairing, View, You};
use parlor_client::{Change, Room, Update};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use crate::play::ui::{GameUi, Help, Intent};

#[derive(Default)]
pub struct GroupUi {
    /// The latest sentence about the round, so that it is not said twice.
    said: Option<String>,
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

    fn command(&mut self, word: &str, _rest: &str, _room: &Room) -> Option<Vec<Intent>> {
        (word == "play").then(|| vec![Intent::EnterTable])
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
        let sentence = |room| parts(room).map(|(view, you)| state(view, you));
        let said = self
            .said
            .get_or_insert_with(|| sentence(before).unwrap_or_default());
        // A new round comes before the player's place in it, so it is not news until that does.
        let is_running = |(view, _): (&View, _)| view.round.as_ref().is_some_and(|it| !it.is_over);
        if matches!(update.change, Change::Event(_)) && parts(&update.room).is_some_and(is_running)
        {
            return Vec::new();
        }
        let news = sentence(&update.room).filter(|new| new != said);
        self.said = news.clone().or(self.said.take());
        Vec::from_iter(news.map(Intent::Say))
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
    match &room.you.game {
        GameYou::Group(you) => Some((room.group()?, you)),
        _ => None,
    }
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
