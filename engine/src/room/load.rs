//! Making a room: a new one, or one replayed from its log.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::{Person, Refusal};
use serde_json::Value;

use super::handle::Room;
use super::log::{LogBatch, LogHeader};
use super::state::RoomState;
use crate::game::{Context, Game, Opening};
use crate::games::{GameVisitor, by_kind};
use crate::request::Create;

/// Why a stored room cannot be loaded.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("the room's game is unknown")]
    UnknownGame,
    /// The source may quote the log, which holds secrets, so it must not be shown.
    #[error("the room's log or checkpoint cannot be read")]
    Unreadable(#[from] serde_json::Error),
}

/// Makes a room, and the batch that holds the header of its log.
pub fn create(
    creator: Person,
    create: &Create,
    context: Context,
) -> Result<(Box<dyn Room>, LogBatch), Refusal> {
    let room = NewRoom {
        creator,
        key: create.key,
        settings: &create.settings,
        table: None,
        context,
    };
    room.of_kind(&create.kind)
}

/// The same for a group's table, which must then be given its [`Request::OpenTable`].
///
/// [`Request::OpenTable`]: crate::Request::OpenTable
pub fn create_table(
    opening: &Opening,
    context: Context,
) -> Result<(Box<dyn Room>, LogBatch), Refusal> {
    let room = NewRoom {
        creator: opening.first.clone(),
        key: opening.key,
        settings: &opening.settings,
        table: Some(opening),
        context,
    };
    room.of_kind(&opening.kind)
}

/// Replays a room. The batches are those after the checkpoint or, without one, the whole log.
pub fn load(
    kind: &str,
    checkpoint: Option<&str>,
    batches: &[String],
) -> Result<Box<dyn Room>, LoadError> {
    by_kind(
        kind,
        Replay {
            checkpoint,
            batches,
        },
    )
    .ok_or(LoadError::UnknownGame)?
}

struct NewRoom<'a, 'b> {
    creator: Person,
    key: u64,
    settings: &'a Value,
    table: Option<&'a Opening>,
    context: Context<'b>,
}

impl NewRoom<'_, '_> {
    fn of_kind(self, kind: &str) -> <Self as GameVisitor>::Output {
        let unknown = || Err(BadSettings.because("kind: this server has no such game."));
        by_kind(kind, self).unwrap_or_else(unknown)
    }
}

impl GameVisitor for NewRoom<'_, '_> {
    type Output = Result<(Box<dyn Room>, LogBatch), Refusal>;

    fn visit<G: Game>(mut self) -> Self::Output {
        let settings = G::read_settings(self.settings)?;
        let game = match self.table {
            Some(table) => G::create_table(settings, table.second.is_some(), &mut self.context)?,
            None => G::create(settings, &mut self.context)?,
        };
        let mut batch = LogBatch {
            members: vec![(self.creator.player, true)],
            ..LogBatch::default()
        };
        let header = LogHeader {
            at: self.context.now,
            creator: self.creator,
            key: self.key,
            game,
        };
        batch.push_line(&header);
        Ok((Box::new(RoomState::<G>::new(header)), batch))
    }
}

struct Replay<'a> {
    checkpoint: Option<&'a str>,
    batches: &'a [String],
}

impl GameVisitor for Replay<'_> {
    type Output = Result<Box<dyn Room>, LoadError>;

    fn visit<G: Game>(self) -> Self::Output {
        let mut lines = self.batches.iter().flat_map(|batch| batch.lines());
        let mut state: RoomState<G> = match self.checkpoint {
            Some(checkpoint) => serde_json::from_str(checkpoint)?,
            None => RoomState::new(serde_json::from_str(lines.next().unwrap_or_default())?),
        };
        state.game.rebuild_indexes();
        for line in lines {
            state.replay(serde_json::from_str(line)?, line.len() + 1);
        }
        // A game may put off work until its view needs it. That belongs to the load, which the
        // caller expects to be slow, and not to the first join.
        state.public_view();
        Ok(Box::new(state))
    }
}
