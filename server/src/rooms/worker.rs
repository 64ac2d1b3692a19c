//! Having a room's outside work done, while the room goes on with its other requests.

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use parlor_engine::Request;
use parlor_engine::work::{Programs, Task, TaskResult};
use parlor_protocol::RoomCode;
use tokio::sync::oneshot;
use tokio::task::AbortHandle;

use super::mailbox::{Mailboxes, Responder, RoomMessage};

/// Runs the outside programs. A room has one task at a time, which bounds the queue.
pub trait Worker: Send + Sync {
    fn programs(&self) -> Programs;

    /// Dropping the future cancels the task.
    fn run(self: Arc<Self>, room: RoomCode, task: Task) -> BoxFuture<'static, TaskResult>;
}

/// Dropping it cancels the task.
pub struct RunningTask {
    pub id: u64,
    handle: AbortHandle,
}

impl RunningTask {
    /// The result goes to the room's mailbox.
    pub fn start(
        worker: Arc<dyn Worker>,
        task: Task,
        delay: Duration,
        mailboxes: Arc<Mailboxes>,
        code: RoomCode,
    ) -> Self {
        let id = task.id();
        let running = tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            let result = worker.run(code, task).await;
            let message = RoomMessage::Request {
                request: Request::TaskDone { id, result },
                // Nobody waits for the reply: a room that loses the result asks again.
                responder: Responder::Channel(oneshot::channel().0),
                writer: None,
            };
            mailboxes.send(code, message);
        });
        Self {
            id,
            handle: running.abort_handle(),
        }
    }
}

impl Drop for RunningTask {
    fn drop(&mut self) {
        self.handle.abort();
    }
}
