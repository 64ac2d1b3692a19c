//! What the room needs to know of an action before it is done: how much it matters, and its cost.

use parlor_protocol::PlayerId;
use parlor_protocol::go::Action;

use super::answer::Question;
use super::{Change, Go};
use crate::game::{Job, Priority, Workload};

impl Go {
    pub(super) fn priority_of(&self, player: PlayerId, action: &Action) -> Priority {
        let color = self.color_of(player);
        match action {
            Action::Resign | Action::Pass { .. } | Action::CancelInvitation => Priority::Finishing,
            Action::AcceptScore { .. } if color.is_some_and(|color| !self.accepted[color]) => {
                Priority::Finishing
            }
            Action::CancelPause if self.clocks.paused => Priority::Finishing,
            Action::Play { .. }
            | Action::MarkDead { .. }
            | Action::MarkNeutral { .. }
            | Action::AcceptScore { .. }
            | Action::ClaimSeat { .. }
            | Action::GrantSeat { .. }
            | Action::ReclaimSeat
            | Action::Rewind
            | Action::Resume => Priority::Play,
            _ => Priority::Optional,
        }
    }

    /// After the second pass the server searches for dead stones.
    pub(super) fn workload_of(&self, job: Job<Self>) -> Option<Workload> {
        match job {
            Job::Act(Action::Pass { .. }) if self.follows_pass() => Some(Workload::Estimate),
            Job::FinishTask if self.follows_pass() => Some(Workload::Estimate),
            Job::ReachDeadline if self.is_proposing => Some(Workload::Search),
            Job::Ask(Question::Sgf)
            | Job::Act(
                Action::ShowNode { .. } | Action::AddNode { .. } | Action::RemoveNode { .. },
            ) if self.has_large_tree() => Some(Workload::Bulk),
            _ => None,
        }
    }

    /// An ordinary stone changes only what its event says, and the clocks.
    pub(super) fn is_ordinary_stone(&self, changes: &[Change]) -> bool {
        let ([Change::Played(played)] | [Change::Played(played), Change::Timed(_)]) = changes
        else {
            return false;
        };
        // Against the computer a move may leave the clocks as they are.
        played.at.is_some()
            && self.config.computer.is_none()
            && self.guest_has_moved
            && self.undo_request.is_none()
            && self.revoked_grant.is_none_or(|grant| !grant.can_rewind)
            && !self.follows_pass()
    }
}
