//! How urgent each request is, and how much work.

use parlor_protocol::bingo::{Action, Phase, Question};

use super::Bingo;
use super::draw::SealedRound;
use crate::game::{Job, Priority, Workload};

/// Dealing, hashing or listing more cards than this would keep other rooms waiting.
const MANY_CARDS: usize = 500;

impl Bingo {
    pub(super) fn priority_of(&self, action: &Action) -> Priority {
        match action {
            Action::Start { .. } | Action::Call { .. } | Action::EndRound => Priority::Finishing,
            Action::Claim { .. } | Action::Award { .. } => Priority::Finishing,
            Action::Pause { paused: false } if self.round.paused => Priority::Finishing,
            Action::Hold { held: false } if self.round.held => Priority::Finishing,
            Action::Mark { .. }
            | Action::Pause { .. }
            | Action::Hold { .. }
            | Action::Reveal
            | Action::Disallow { .. }
            | Action::MoveCards { .. }
            | Action::TakeBack { .. } => Priority::Play,
            Action::NextRound | Action::NewNight => Priority::NewRound,
            _ => Priority::Optional,
        }
    }

    pub(super) fn workload_of(&self, job: Job<Self>) -> Option<Workload> {
        let round = &self.round;
        // Ending a round hashes all its cards, for the receipt.
        let is_last_prize = round.phase == Phase::Calling
            && (round.prize + 1 == self.config.masks.len() || self.config.is_any_order());
        let cards_if = |is_bulk| if is_bulk { self.cards.count() } else { 0 };
        let cards = match job {
            Job::Act(Action::AddPaper { count } | Action::AddTickets { count, .. }) => {
                *count as usize
            }
            Job::Act(
                Action::AddBooks { .. }
                | Action::AddPicture { .. }
                | Action::SetLogo { .. }
                | Action::SetProgramme { .. },
            ) => usize::MAX,
            Job::Ask(Question::Results | Question::NightResults { .. }) => {
                self.night.result_count()
            }
            Job::Act(
                Action::Configure { .. }
                | Action::Redeal
                | Action::HandOut { .. }
                | Action::Seal { .. }
                | Action::Start { .. }
                | Action::EndRound
                | Action::GoToGame { .. }
                | Action::NewNight
                | Action::DeletePaper { .. }
                | Action::NextRound,
            )
            | Job::Ask(
                Question::Guests { .. }
                | Question::FindGuests { .. }
                | Question::Paper { .. }
                | Question::Books { .. },
            ) => self.cards.count(),
            Job::Act(Action::Claim { .. } | Action::Award { .. }) => {
                cards_if(is_last_prize && self.config.settings.tie_ms == 0)
            }
            Job::Act(Action::Hold { held: false }) => cards_if(is_last_prize),
            Job::ReachDeadline => cards_if(is_last_prize && round.tie_until.is_some()),
            Job::Ask(Question::Proof { round }) => self
                .revealed_round(*round)
                .map_or(0, SealedRound::card_count),
            Job::Act(_) | Job::Ask(_) | Job::FinishTask => 0,
        };
        (cards > MANY_CARDS).then_some(Workload::Bulk)
    }
}
