//! What a room's task does between turns: start outside work, wait for a message or a deadline, or
//! leave memory.

use std::time::Duration;

use parlor_engine::time::Now;
use parlor_engine::work::Task;
use parlor_protocol::Millis;

use super::{Loaded, RoomTask};
use crate::clock;
use crate::rooms::mailbox::RoomMessage;
use crate::rooms::shared::WAKE_AHEAD_MS;
use crate::rooms::worker::RunningTask;

impl RoomTask {
    /// Starts the outside work that the room wants now, and cancels any other.
    ///
    /// The latest turn may not be durable yet. That is safe, since the result is checked against
    /// the room as it then is.
    pub(super) fn follow_task(&self, loaded: &mut Loaded) {
        let task = loaded.room.task();
        if task.as_ref().map(Task::id) != loaded.running.as_ref().map(|running| running.id) {
            // Otherwise a result that cannot be stored would be asked for again with no pause.
            let delay = Duration::from_millis(self.retry_at.saturating_sub(clock::uptime()));
            let worker = self.shared.worker.clone();
            let mailboxes = self.shared.mailboxes.clone();
            loaded.running =
                task.map(|task| RunningTask::start(worker, task, delay, mailboxes, self.code));
        }
    }

    /// Whether the room should leave memory now.
    pub(super) fn is_idle(&self, loaded: &Loaded) -> bool {
        if !(self.received.is_empty() && self.inbox.is_empty() && self.presence.is_empty()) {
            return false;
        }
        let now = clock::read();
        let deadline = loaded.room.deadline().map(|at| now.uptime_at(at));
        // After the date was put back, a deadline needs a turn to move it.
        let metadata = loaded.room.metadata();
        let is_ahead = deadline.is_some() && metadata.time_at(now.date) < metadata.written_at;
        let is_due = (self.unload_at(deadline, now)).is_some_and(|at| at <= now.uptime);
        !is_ahead && is_due && loaded.room.task().is_none()
    }

    /// `None` while the room has subscribers, or a deadline so near that it would be woken again.
    fn unload_at(&self, deadline: Option<Millis>, now: Now) -> Option<Millis> {
        let may_unload = self.presence.is_empty()
            && deadline.is_none_or(|at| at > now.uptime + 2 * WAKE_AHEAD_MS);
        may_unload.then(|| self.last_message_at + clock::millis(self.shared.limits.unload_after))
    }

    /// Returns when there may be something to do. It can return early, which costs an empty turn.
    pub(super) async fn wait(&mut self, deadline: Option<Millis>, has_task: bool) {
        if !self.received.is_empty() {
            return;
        }
        let now = clock::read();
        let deadline = deadline.map(|at| now.uptime_at(at));
        let moments = [
            deadline,
            self.presence.due_at(),
            self.unload_at(deadline, now).filter(|_| !has_task),
        ];
        if let Some(wake_at) = moments.into_iter().flatten().min() {
            self.wake_by(wake_at.max(self.retry_at), now);
        }
        let message = match &mut self.timer {
            None => self.inbox.recv().await,
            Some((_, timer)) => tokio::select! {
                biased;
                message = self.inbox.recv() => message,
                () = timer => {
                    self.timer = None;
                    None
                }
            },
        };
        // That message only wakes the task. Kept, it would make the room retry with no pause.
        self.received
            .extend(message.filter(|message| !matches!(**message, RoomMessage::CommitFailed)));
    }

    /// Sets the timer, unless it already fires in time. So a move on a clock touches no timer.
    fn wake_by(&mut self, wanted: Millis, now: Now) {
        if self
            .timer
            .as_ref()
            .is_some_and(|&(set_for, _)| set_for <= wanted)
        {
            return;
        }
        // A long wait looks at the time now and then, in case the date has been changed.
        let wait = wanted.saturating_sub(now.uptime).min(WAKE_AHEAD_MS);
        let timer = Box::pin(tokio::time::sleep(Duration::from_millis(wait)));
        self.timer = Some((now.uptime + wait, timer));
    }
}
