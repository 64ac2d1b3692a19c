//! The handle by which a socket acts and asks in a room.

use parlor_protocol::{Answer, Refusal};
use serde_json::Value;
use tokio::sync::oneshot;

use super::mail::{Act, Mail, Mailbox, Reply, Request, unavailable};
use crate::outlet::VisitId;

/// One socket's stay in one room. Dropping it leaves the room.
pub struct Visit {
    pub(super) id: VisitId,
    mailbox: Mailbox,
}

impl Visit {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        Self {
            id: VisitId::next(),
            mailbox,
        }
    }

    pub fn of_another_node(id: VisitId, mailbox: Mailbox) -> Self {
        Self { id, mailbox }
    }

    /// Returns once the action's events and its `ok` have been sent to the socket.
    pub async fn act(&self, act: Act) -> Result<(), Refusal> {
        self.post(Request::Act(self.id, act))
            .await
            .map_err(|_| unavailable())?
            .map(drop)
    }

    pub async fn ask(&self, question: Value) -> Result<Answer, Refusal> {
        self.post(Request::Ask(Some(self.id), question))
            .await
            .map_err(|_| unavailable())??
            .into_answer()
    }

    pub(super) fn post(&self, request: Request) -> oneshot::Receiver<Result<Reply, Refusal>> {
        Mail::post(&self.mailbox, request)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Box::new(Mail::Leave(self.id)));
    }
}
