//! Making a room: a new one, or one replayed from its log.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::{Person, Refusal};

use super::handle::Room;
use super::log::{LogBatch, LogHeader};
use super::state::RoomState;
use crate::decode::decode_settings;
use crate::game::{Context, Game};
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
    let visitor = NewRoom {
        creator,
        create,
        context,
    };
    by_kind(&create.kind, visitor)
        .unwrap_or_else(|| Err(BadSettings.because("kind: this server has no such game.")))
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
    create: &'a Create,
    context: Context<'b>,
}

impl GameVisitor for NewRoom<'_, '_> {
    type Output = Result<(Box<dyn Room>, LogBatch), Refusal>;

    fn visit<G: Game>(mut self) -> Self::Output {
        let game = G::create(decode_settings(&self.create.settings)?, &mut self.context)?;
        let mut batch = LogBatch {
            members: vec![(self.creator.player, true)],
            ..LogBatch::default()
        };
        let header = LogHeader {
            at: self.context.now,
            creator: self.creator,
            key: self.create.key,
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
