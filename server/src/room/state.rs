//! A room of any game, as its task sees it: made anew, or replayed from its log.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::{Answer, Event, Glance, Millis, Person, PlayerId, Refusal, Seq, View, You};
use serde_json::Value;

use super::entry::{Entry, Opened, line};
use super::kept::{Facts, Kept};
use super::mail::{Act, Create, Entrance};
use super::referee::Referee;
use super::shape::read_settings;
use crate::games::{self, Asker, ForGame, Game, Now};
use crate::store::{Credit, Stored};

/// What came of some requests: lines for the log, and what to tell once they are on disk.
#[derive(Default)]
pub struct Step {
    pub lines: String,
    pub events: Vec<(Seq, Event)>,
    pub touched: Vec<PlayerId>,
    pub joined: Option<PlayerId>,
    pub removed: Option<PlayerId>,
    pub credits: Vec<Credit>,
}

/// There is no input or output behind this. An `actor` is `None` on a socket that only looks.
pub trait State: Send {
    fn kind(&self) -> &'static str;
    fn facts(&self) -> Facts;
    fn view(&self) -> &View;
    fn you(&self, actor: Option<PlayerId>) -> You;
    /// The host's name and key, in a game that has a host.
    fn host(&self) -> Option<(String, String)>;
    fn glance(&self) -> (Glance, Vec<PlayerId>);
    fn deadline(&self) -> Option<Millis>;
    fn checkpoint(&self) -> String;
    /// Lets someone in, and says whether as a member.
    fn enter(
        &mut self,
        player: PlayerId,
        how: &Entrance,
        now: &mut Now,
        step: &mut Step,
    ) -> Result<bool, Refusal>;
    fn is_heavy(&self, act: &Act) -> bool;
    /// Gives the `seq` for the `ok`.
    fn act(
        &mut self,
        actor: Option<PlayerId>,
        act: &Act,
        now: &mut Now,
        step: &mut Step,
    ) -> Result<Seq, Refusal>;
    /// Whether someone with no identity and no passcode may look.
    fn admit_stranger(&self) -> Result<(), Refusal>;
    fn answer(&self, asker: &Asker, question: &Value) -> Result<Answer, Refusal>;
    fn reach_deadline(&mut self, now: &mut Now, step: &mut Step);
    fn excuse_outage(&mut self, back_at: Millis, at: Millis, step: &mut Step);
}

/// Makes a room, with the first line of its log.
pub fn create(
    creator: Person,
    create: &Create,
    now: Now,
) -> Result<(Box<dyn State>, String), Refusal> {
    struct Open<'a>(Person, &'a Create, Now<'a>);
    impl ForGame for Open<'_> {
        type Output = Result<(Box<dyn State>, String), Refusal>;

        fn run<G: Game>(self) -> Self::Output {
            let Self(creator, create, mut now) = self;
            let game = G::open(read_settings(&create.settings)?, &mut now)?;
            let opened = Opened {
                at: now.at,
                creator,
                key: create.key,
                game,
            };
            let line = line(&opened);
            Ok((Box::new(Referee::<G>::new(Kept::new(opened))), line))
        }
    }
    let unknown = || Err(BadSettings.because("kind: this server has no such game."));
    games::by_kind(&create.kind, Open(creator, create, now)).unwrap_or_else(unknown)
}

pub fn replay(stored: &Stored) -> anyhow::Result<Box<dyn State>> {
    load(
        &stored.summary.kind,
        stored.checkpoint.as_deref(),
        &stored.batches,
    )
}

/// The batches are those after the checkpoint or, without one, the whole log.
pub fn load(
    kind: &str,
    checkpoint: Option<&str>,
    batches: &[String],
) -> anyhow::Result<Box<dyn State>> {
    struct Replay<'a>(Option<&'a str>, &'a [String]);
    impl ForGame for Replay<'_> {
        type Output = anyhow::Result<Box<dyn State>>;

        fn run<G: Game>(self) -> Self::Output {
            let Self(checkpoint, batches) = self;
            let mut lines = batches.iter().flat_map(|batch| batch.lines());
            let mut kept: Kept<G> = match checkpoint {
                Some(checkpoint) => serde_json::from_str(checkpoint)?,
                None => Kept::new(serde_json::from_str(lines.next().unwrap_or_default())?),
            };
            for line in lines {
                let Entry {
                    at,
                    seq,
                    act,
                    room,
                    game,
                } = serde_json::from_str(line)?;
                let effects = kept.apply(room, game, at);
                kept.close_entry(act, &effects, seq, at);
                kept.facts.log_bytes += line.len() as u64 + 1;
            }
            Ok(Box::new(Referee::new(kept)))
        }
    }
    games::by_kind(kind, Replay(checkpoint, batches))
        .unwrap_or_else(|| anyhow::bail!("its game is unknown"))
}
