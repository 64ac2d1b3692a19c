//! A bingo room: the state, and what each viewer sees of it.

mod answer;
mod cards;
mod change;
mod claim;
mod config;
mod dealer;
mod decide;
mod draw;
mod leaderboard;
mod listing;
mod night;
mod paper;
mod proof;
mod proof_hash;
mod round;
mod winners;

use std::collections::BTreeSet;

use parlor_protocol::bingo::{
    Action, Desk, Glance, HeldCard, Phase, Question, Recap, Settings, View, You,
};
use parlor_protocol::player::Record as PlayerStats;
use parlor_protocol::{
    Answer, ErrorCode, GameView, GameYou, Millis, Person, PlayerId, Refusal, Role, RoomCode,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::cards::Cards;
use self::change::{Change, Creation};
use self::config::Config;
use self::dealer::Dealer;
use self::night::Night;
use self::paper::Paper;
use self::proof::SealedRound;
use self::round::Round;
use crate::game::{
    Asker, Context, Decision, Effects, Game, Job, Key, Presence, Priority, Workload, require,
};
use crate::secret::is_same_key;

/// Dealing, hashing or listing more cards than this would keep other rooms waiting.
const MANY_CARDS: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct Bingo {
    host: Person,
    /// The host's key. Whoever joins with it becomes the host.
    key: String,
    /// The former hosts who were shown this key.
    know_key: BTreeSet<PlayerId>,
    config: Config,
    round: Round,
    cards: Cards,
    paper: Paper,
    night: Night,
}

impl Game for Bingo {
    const KIND: &str = "bingo";
    const COMPACTS_LOG: bool = true;
    type Settings = Settings;
    type Action = Action;
    type Question = Question;
    type Glance = Glance;
    type Recap = Recap;
    type Creation = Creation;
    type Change = Change;

    fn create(settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        Ok(Creation {
            config: Config::new(settings, context.limits)?,
            secret: draw::new_secret(context),
            key: new_key(context),
        })
    }

    fn new(
        Creation {
            config,
            secret,
            key,
        }: Creation,
        host: Person,
        _at: Millis,
        _create_key: u64,
    ) -> Self {
        Self {
            host,
            key,
            know_key: BTreeSet::new(),
            config,
            round: Round::new(1, secret),
            cards: Cards::default(),
            paper: Paper::default(),
            night: Night::default(),
        }
    }

    fn join(&self, who: &Person, context: &mut Context) -> Decision<Self> {
        if who.player == self.host.player || self.cards.hand(who.player).is_some() {
            return Ok(Vec::new());
        }
        Ok(vec![Dealer::new(self, &self.config).change_hand(
            who,
            Vec::new(),
            self.config.settings.cards.into(),
            context,
        )?])
    }

    fn host(&self) -> Option<&Person> {
        Some(&self.host)
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key {
            key: self.key.clone(),
            holder: self.host.name.clone(),
        }]
    }

    /// Whoever shows the key becomes the host, under the host's name unless they have one.
    fn join_with_key(
        &self,
        player: PlayerId,
        name: Option<String>,
        key: &str,
    ) -> Result<(String, Vec<Change>), Refusal> {
        let why = "That is not the host's key for this room.";
        require(is_same_key(&self.key, key), ErrorCode::WrongKey, why)?;
        let name = name.unwrap_or_else(|| self.host.name.clone());
        let to = Person {
            player,
            name: name.clone(),
        };
        let transfer = (player != self.host.player).then_some(Change::HostMoved { to });
        Ok((name, transfer.into_iter().collect()))
    }

    /// The key changes only if it must, since the host may have written it down.
    fn remove_player(&self, player: PlayerId, context: &mut Context) -> Vec<Change> {
        let changed = self.know_key.contains(&player).then(|| Change::KeyChanged {
            key: new_key(context),
        });
        [Change::Dismissed { player }]
            .into_iter()
            .chain(changed)
            .collect()
    }

    fn decide(
        &self,
        who: &Person,
        action: Action,
        _presence: Presence,
        context: &mut Context,
    ) -> Decision<Self> {
        self.decide_action(who, action, context)
    }

    fn penalty(&self, player: PlayerId, refusal: &mut Refusal, at: Millis) -> Option<Change> {
        let wait = self.config.settings.false_claim_ms;
        // A winner's second tap is judged for the next prize, but is no false claim.
        let round = &self.round;
        let has_just_won = round.winners.latest_calls_of(player) == Some(round.calls.len());
        (refusal.code == ErrorCode::NotAWin && wait > 0 && !has_just_won).then(|| {
            refusal.retry_after_ms = Some(wait);
            Change::MadeToWait {
                player,
                until: at + wait,
            }
        })
    }

    fn priority(&self, _player: PlayerId, action: &Action) -> Priority {
        match action {
            Action::Start { .. } | Action::Call { .. } | Action::EndRound => Priority::Finishing,
            Action::Claim { .. } | Action::Award { .. } => Priority::Finishing,
            Action::Pause { paused: false } if self.round.paused => Priority::Finishing,
            Action::Hold { held: false } if self.round.held => Priority::Finishing,
            Action::Mark { .. }
            | Action::Pause { .. }
            | Action::Hold { .. }
            | Action::MoveCards { .. }
            | Action::TakeBack { .. } => Priority::Play,
            Action::NextRound => Priority::NewRound,
            _ => Priority::Optional,
        }
    }

    fn workload(&self, job: Job<Self>) -> Option<Workload> {
        let round = &self.round;
        // Ending a round hashes all its cards, for the receipt.
        let is_last_prize =
            round.phase == Phase::Calling && round.prize + 1 == self.config.masks.len();
        let cards_if = |is_bulk| if is_bulk { self.cards.count() } else { 0 };
        let cards = match job {
            Job::Act(Action::AddPaper { count }) => *count as usize,
            Job::Act(
                Action::Configure { .. }
                | Action::Redeal
                | Action::HandOut { .. }
                | Action::Seal { .. }
                | Action::Start { .. }
                | Action::EndRound
                | Action::NextRound,
            )
            | Job::Ask(Question::Guests { .. } | Question::Paper { .. }) => self.cards.count(),
            Job::Act(Action::Claim { .. } | Action::Award { .. }) => {
                cards_if(is_last_prize && self.config.settings.tie_ms == 0)
            }
            Job::Act(Action::Hold { held: false }) => cards_if(is_last_prize),
            Job::ReachDeadline => cards_if(is_last_prize && round.tie_until.is_some()),
            Job::Ask(Question::Proof { round }) => self
                .revealed_round(*round)
                .map_or(0, SealedRound::card_count),
            Job::Act(_) | Job::Ask(_) => 0,
        };
        (cards > MANY_CARDS).then_some(Workload::Bulk)
    }

    fn is_self_announcing(&self, changes: &[Change]) -> bool {
        changes.iter().all(|change| {
            matches!(
                change,
                Change::Dealt { .. }
                    | Change::Marked { .. }
                    | Change::MadeToWait { .. }
                    | Change::Called { .. }
                    | Change::Won(_)
            )
        })
    }

    fn rebuild_indexes(&mut self) {
        self.cards.rebuild_index(&self.paper);
    }

    fn apply(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        self.apply_change(change, at, effects);
    }

    fn view(&self) -> GameView {
        let config = &self.config;
        let settings = &self.config.settings;
        let round = &self.round;
        GameView::from(View {
            variant: settings.variant,
            words: settings.words.clone(),
            size: config.layout.rows(),
            free_center: config.layout.free_cell() != 0,
            cards: settings.cards,
            prizes: config.prizes().to_vec(),
            skip_columns: settings.skip_columns,
            interval_ms: settings.interval_ms,
            cage: settings.cage,
            tie_ms: settings.tie_ms,
            winners_per_prize: settings.winners_per_prize,
            late_cards_win: settings.late_cards_win,
            needs_latest_ball: settings.needs_latest_ball,
            false_claim_ms: settings.false_claim_ms,
            auto_mark: settings.auto_mark,
            host: self.host.clone(),
            masks: config.masks.clone(),
            skipped: config.skipped.clone(),
            phase: round.phase,
            round: round.number,
            prize: round.prize,
            paused: round.paused,
            held: round.held,
            tie_until: round.tie_until,
            calls: round.calls.clone(),
            winners: round.winners.list().to_vec(),
            draw: self.public_draw(),
            leaderboard: self.night.leaders.clone(),
        })
    }

    fn glance(&self) -> Glance {
        Glance {
            host: self.host.clone(),
            variant: self.config.settings.variant,
            round: self.round.number,
            phase: self.round.phase,
        }
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        Vec::new()
    }

    fn invitation_title(glance: &Glance) -> Option<String> {
        Some(listing::invitation_title(glance))
    }

    fn add_to_stats(recap: &Recap, stats: &mut PlayerStats) -> bool {
        listing::add_to_stats(recap, &mut stats.bingo)
    }

    fn you(&self, player: Option<PlayerId>) -> (Role, GameYou) {
        let hand = player.and_then(|player| self.cards.hand(player));
        let cards = hand
            .iter()
            .flat_map(|hand| &hand.cards)
            .map(|held| HeldCard {
                serial: held.serial,
                rows: held.card.clone(),
                marks: held.card.balls_in(held.marks),
                late: held.is_late,
            });
        let desk = (player == Some(self.host.player)).then(|| Desk {
            key: self.key.clone(),
            paper: self.paper.summary(&self.config),
            handed_out: self.paper.handed_out.clone(),
        });
        let role = match (&desk, hand) {
            (Some(_), _) => Role::Host,
            (None, Some(_)) => Role::Player,
            (None, None) => Role::Watcher,
        };
        (
            role,
            You {
                cards: cards.collect(),
                wait_until: hand.and_then(|hand| hand.wait_until),
                desk,
            }
            .into(),
        )
    }

    fn answer(&self, asker: &Asker, question: Question) -> Result<Answer, Refusal> {
        self.answer_question(asker, question).map(Answer::from)
    }

    fn deadline(&self) -> Option<Millis> {
        self.round.deadline(&self.config)
    }

    fn reach_deadline(&self, _context: &mut Context) -> Vec<Change> {
        match self.round.tie_until {
            Some(_) if self.round.held => vec![Change::TieClosed],
            Some(_) => vec![Change::PrizeGiven],
            None => self.call(None).unwrap_or_default(),
        }
    }

    fn credit_downtime(&self, back_at: Millis) -> Option<Change> {
        let has_penalty = || (self.cards.hands()).any(|(_, hand)| hand.wait_until > Some(back_at));
        (self.deadline().is_some() || has_penalty()).then_some(Change::Restarted)
    }
}

/// Spelled like room codes, so that it can be copied by hand: 85 bits in all.
fn new_key(context: &mut Context) -> String {
    [(); 3]
        .map(|()| RoomCode::from_number(context.rng.random()).to_string())
        .join("-")
}
