//! A player's session in a room. It sends their intents in order, and turns what happens into
//! notices.

use std::collections::VecDeque;
use std::sync::Arc;

use futures::future::{LocalBoxFuture, OptionFuture};
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt};
use parlor_client::protocol::{Answer, Event, Join, Role, room};
use parlor_client::{Change, Client, Error, Options, Room, Update};
use tokio::sync::Mutex;
use tokio::task::unconstrained;

use super::ui::{GameUi, Intent, UiFactory};
use crate::connect::Connection;
use crate::failure::Failure;

/// The most inputs that may queue while the server has not answered.
const MAX_QUEUED: usize = 64;

/// Something for the full screen or plain mode to show.
pub enum Notice {
    Said(String),
    Chat(room::ChatLine),
    Problem(String),
    /// A room was entered, or resumed after something was missed.
    Entered,
    Confirm(String, Intent),
    Prompt(String),
}

pub struct Session {
    pub ui: Box<dyn GameUi>,
    /// The room as of the last change that was handled.
    pub room: Arc<Room>,
    pub invitation: String,
    /// The caller shows and empties this after each call.
    pub notices: Vec<Notice>,
    /// Only the request in flight holds the lock.
    connection: Arc<Mutex<Connection>>,
    ui_for: UiFactory,
    changes: BoxStream<'static, Update>,
    /// Each input's intents, with the room as it was at that input.
    queue: VecDeque<(VecDeque<Intent>, Arc<Room>)>,
    request: Option<LocalBoxFuture<'static, Result<Option<Answer>, Error>>>,
}

impl Session {
    pub fn new(connection: Connection, ui_for: UiFactory) -> Result<Self, Failure> {
        // Subscribe first, so that no change after this copy of the room is missed.
        let changes = connection.client.changes().boxed();
        let room = connection.client.room()?;
        Ok(Self {
            ui: ui_for(&room)?,
            invitation: connection.invitation(room.code),
            room,
            notices: vec![Notice::Entered],
            connection: Arc::new(Mutex::new(connection)),
            ui_for,
            changes,
            queue: VecDeque::new(),
            request: None,
        })
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// Queues one input's intents behind the earlier ones.
    pub fn submit(&mut self, intents: Vec<Intent>) {
        let mut rest = VecDeque::from(intents);
        self.take_local_intents(&mut rest);
        if rest.is_empty() {
            return;
        }
        if self.queue.len() >= MAX_QUEUED {
            return self.notices.push(Notice::Problem(
                "Too much is waiting for the server already.".into(),
            ));
        }
        self.queue.push_back((rest, self.room.clone()));
        self.send_next();
    }

    /// Waits for a change or an answer. This is cancel-safe.
    pub async fn step(&mut self) -> Result<(), Failure> {
        tokio::select! {
            update = self.changes.next() => self.apply_update(update.ok_or(Error::Closed)?)?,
            Some(outcome) = OptionFuture::from(self.request.as_mut()) => {
                // Handle an action's events before its answer.
                while let Some(Some(update)) = unconstrained(self.changes.next()).now_or_never() {
                    self.apply_update(update)?;
                }
                self.finish_request(outcome);
            }
        }
        Ok(())
    }

    fn finish_request(&mut self, outcome: Result<Option<Answer>, Error>) {
        self.request = None;
        match outcome {
            Ok(None) => {}
            Ok(Some(answer)) => {
                let intents = self.ui.answered(answer, &self.room);
                self.submit(intents);
            }
            Err(error) => {
                self.queue.pop_front();
                self.notices.push(Notice::Problem(error.to_string()));
            }
        }
        self.send_next();
    }

    /// Turns the leading intents that need no server into notices.
    fn take_local_intents(&mut self, intents: &mut VecDeque<Intent>) {
        while let Some(intent) = intents.pop_front() {
            self.notices.push(match intent {
                Intent::Say(text) => Notice::Said(text),
                Intent::Prompt(text) => Notice::Prompt(text),
                Intent::Confirm(question, then) => Notice::Confirm(question, *then),
                Intent::Problem(text) => {
                    intents.clear();
                    Notice::Problem(text)
                }
                request => return intents.push_front(request),
            });
        }
    }

    fn send_next(&mut self) {
        while self.request.is_none()
            && let Some((mut intents, seen)) = self.queue.pop_front()
        {
            self.take_local_intents(&mut intents);
            if let Some(intent) = intents.pop_front() {
                self.request =
                    Some(send(self.connection.clone(), intent, seen.clone()).boxed_local());
                self.queue.push_front((intents, seen));
            }
        }
    }

    fn chat_notice(&self, line: &room::ChatLine) -> Notice {
        let mut shown = line.clone();
        shown.name = self.ui.speaker(line, &self.room);
        Notice::Chat(shown)
    }

    fn apply_update(&mut self, update: Update) -> Result<(), Failure> {
        let before = std::mem::replace(&mut self.room, update.room.clone());
        if before.code != self.room.code {
            self.ui = (self.ui_for)(&self.room)?;
            self.invitation = self
                .invitation
                .replace(before.code.as_str(), self.room.code.as_str());
            self.notices.push(Notice::Entered);
            return Ok(());
        }
        match &update.change {
            Change::Left(why) => return Err(why.clone().into()),
            Change::Offline => self
                .notices
                .push(Notice::Said("Offline. Trying to reconnect.".into())),
            Change::Joined if !before.is_online => {
                self.notices.push(Notice::Said("Back online.".into()))
            }
            // The session's first copy of the room already had this event.
            Change::Event(_) if self.room.seq <= before.seq => return Ok(()),
            Change::Event(Event::Room(room::Event::Chatted(line))) => {
                self.notices.push(self.chat_notice(line))
            }
            _ => {}
        }
        let intents = self.ui.changed(&before, &update);
        self.submit(intents);
        if matches!(update.change, Change::Joined | Change::Skipped) && before.seq != self.room.seq
        {
            let missed = self
                .room
                .view
                .room
                .chat
                .iter()
                .filter(|line| !before.view.room.chat.contains(line));
            let missed = Vec::from_iter(missed.map(|line| self.chat_notice(line)));
            self.notices.extend(missed);
            self.notices.push(Notice::Entered);
        }
        Ok(())
    }
}

async fn send(
    connection: Arc<Mutex<Connection>>,
    intent: Intent,
    seen: Arc<Room>,
) -> Result<Option<Answer>, Error> {
    let Connection {
        client,
        name,
        server,
    } = &mut *connection.lock().await;
    match intent {
        Intent::Act(action) => client.act_on(&seen, action).await.map(|_| None),
        Intent::Ask(question) => client.ask(question).await.map(Some),
        Intent::Enter(code) => {
            let is_watching = seen.you.role == Role::Watcher;
            let join = if is_watching {
                Join::watching(code)
            } else {
                Join::named(code, name.as_str())
            };
            client.join_with(join).await.map(|_| None)
        }
        Intent::EnterTable => super::table::enter(client).await.map(|()| None),
        Intent::Rematch { settings, offer } => {
            // Create it on a second connection, so that the player stays here if the opponent's
            // offer comes first.
            let mut second_client =
                Client::connect_with(server, Options::with_token(client.token().clone())).await?;
            let room = second_client.create(name, *settings).await?.code;
            client.act(offer(room)).await?;
            client.join(room, name).await.map(|_| None)
        }
        _ => Ok(None),
    }
}
