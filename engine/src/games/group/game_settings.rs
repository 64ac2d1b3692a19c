//! The settings of a round's game, which a group passes on without reading them.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::{Refusal, Settings};
use serde_json::{Value, json};

use crate::game::{Context, Game};
use crate::games::{GameVisitor, by_kind};

/// The game's name and the rest, as a `create` gives them.
pub fn split(game: &Settings) -> (String, Value) {
    let mut settings = json!(game);
    let kind = settings.as_object_mut().and_then(|it| it.remove("kind"));
    let kind = kind.as_ref().and_then(Value::as_str).unwrap_or_default();
    (kind.to_owned(), settings)
}

/// Refuses what a table would, so that the organiser hears of it and not the players.
pub fn check(game: &Settings, is_pair: bool, context: &mut Context) -> Result<(), Refusal> {
    let (kind, settings) = split(game);
    let trial = Trial {
        settings,
        is_pair,
        context,
    };
    let unknown = || Err(BadSettings.because("game: this server has no such game."));
    by_kind(&kind, trial).unwrap_or_else(unknown)
}

struct Trial<'a, 'b> {
    settings: Value,
    is_pair: bool,
    context: &'a mut Context<'b>,
}

impl GameVisitor for Trial<'_, '_> {
    type Output = Result<(), Refusal>;

    fn visit<G: Game>(self) -> Self::Output {
        let settings = G::read_settings(&self.settings)?;
        G::create_table(settings, self.is_pair, self.context).map(drop)
    }
}
