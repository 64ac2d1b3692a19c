//! A player at a table: what they want is sent in order, and what happens comes back as news.

use std::collections::VecDeque;
use std::sync::Arc;

use futures::future::{LocalBoxFuture, OptionFuture};
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt};
use parlor_client::protocol::{Answer, Event, Join, go, room};
use parlor_client::{Change, Client, Error, Options, Room, Update};
use tokio::sync::Mutex;
use tokio::task::unconstrained;

use super::table::{Intent, Table};
use crate::door::Seat;
use crate::failure::Failure;
use crate::games::table_for;

/// Keys pressed faster than the server answers wait, up to this many.
const MAX_WAITING: usize = 64;

pub enum News {
    Said(String),
    Chat(room::ChatLine),
    Problem(String),
    /// A room was entered, or resumed after something was missed.
    Arrived,
    Confirm(String, Intent),
    Prompt(String),
}

pub struct Sitting {
    pub game: &'static str,
    pub table: Box<dyn Table>,
    /// The room as far as its changes have been told.
    pub room: Arc<Room>,
    pub invitation: String,
    /// To be shown, and emptied, after each call.
    pub news: Vec<News>,
    /// Only the request on its way holds the lock.
    seat: Arc<Mutex<Seat>>,
    changes: BoxStream<'static, Update>,
    /// Each list, with the room in which it was chosen.
    waiting: VecDeque<(VecDeque<Intent>, Arc<Room>)>,
    request: Option<LocalBoxFuture<'static, Result<Option<Answer>, Error>>>,
}

impl Sitting {
    pub fn new(seat: Seat) -> Result<Self, Failure> {
        let (changes, room) = (seat.client.changes().boxed(), seat.client.room()?);
        let (game, table) = table_for(&room)?;
        let invitation = seat.invitation(room.code);
        let seat = Arc::new(Mutex::new(seat));
        let (news, waiting) = (vec![News::Arrived], VecDeque::new());
        Ok(Self {
            game,
            table,
            room,
            invitation,
            news,
            seat,
            changes,
            waiting,
            request: None,
        })
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// Does what the player wants, after what they wanted before.
    pub fn want(&mut self, intents: Vec<Intent>) {
        let mut rest = VecDeque::from(intents);
        self.tell(&mut rest);
        if rest.is_empty() {
            return;
        }
        if self.waiting.len() >= MAX_WAITING {
            return self.news.push(News::Problem(
                "Too much is waiting for the server already.".into(),
            ));
        }
        self.waiting.push_back((rest, self.room.clone()));
        self.proceed();
    }

    /// Waits for a change or an answer. Nothing is lost if the wait is cancelled.
    pub async fn step(&mut self) -> Result<(), Failure> {
        tokio::select! {
            update = self.changes.next() => self.follow(update.ok_or(Error::Closed)?)?,
            Some(outcome) = OptionFuture::from(self.request.as_mut()) => {
                // An action's events are told before it counts as answered.
                while let Some(Some(update)) = unconstrained(self.changes.next()).now_or_never() {
                    self.follow(update)?;
                }
                self.settle(outcome);
            }
        }
        Ok(())
    }

    fn settle(&mut self, outcome: Result<Option<Answer>, Error>) {
        self.request = None;
        match outcome {
            Ok(None) => {}
            Ok(Some(answer)) => {
                let intents = self.table.answered(answer, &self.room);
                self.want(intents);
            }
            Err(error) => {
                self.waiting.pop_front();
                self.news.push(News::Problem(error.to_string()));
            }
        }
        self.proceed();
    }

    /// Turns into news the intents at the front that need no server.
    fn tell(&mut self, intents: &mut VecDeque<Intent>) {
        while let Some(intent) = intents.pop_front() {
            self.news.push(match intent {
                Intent::Say(text) => News::Said(text),
                Intent::Prompt(text) => News::Prompt(text),
                Intent::Confirm(question, then) => News::Confirm(question, *then),
                Intent::Problem(text) => {
                    intents.clear();
                    News::Problem(text)
                }
                request => return intents.push_front(request),
            });
        }
    }

    fn proceed(&mut self) {
        while self.request.is_none()
            && let Some((mut intents, seen)) = self.waiting.pop_front()
        {
            self.tell(&mut intents);
            if let Some(intent) = intents.pop_front() {
                self.request = Some(send(self.seat.clone(), intent, seen.clone()).boxed_local());
                self.waiting.push_front((intents, seen));
            }
        }
    }

    fn follow(&mut self, update: Update) -> Result<(), Failure> {
        let before = std::mem::replace(&mut self.room, update.room.clone());
        if before.code != self.room.code {
            (self.game, self.table) = table_for(&self.room)?;
            self.invitation = self
                .invitation
                .replace(before.code.as_str(), self.room.code.as_str());
            self.news.push(News::Arrived);
            return Ok(());
        }
        match &update.change {
            Change::Left(why) => return Err(why.clone().into()),
            Change::Offline => self
                .news
                .push(News::Said("Offline. Trying to reconnect.".into())),
            Change::Joined if !before.is_online => {
                self.news.push(News::Said("Back online.".into()))
            }
            // It was in the view already when the sitting began.
            Change::Event(_) if self.room.seq <= before.seq => return Ok(()),
            Change::Event(Event::Room(room::Event::Chatted(line))) => {
                self.news.push(News::Chat(line.clone()))
            }
            _ => {}
        }
        let intents = self.table.changed(&before, &update);
        self.want(intents);
        if matches!(update.change, Change::Joined | Change::Skipped) && before.seq != self.room.seq
        {
            let missed = self
                .room
                .view
                .room
                .chat
                .iter()
                .filter(|line| !before.view.room.chat.contains(line));
            self.news.extend(missed.cloned().map(News::Chat));
            self.news.push(News::Arrived);
        }
        Ok(())
    }
}

async fn send(
    seat: Arc<Mutex<Seat>>,
    intent: Intent,
    seen: Arc<Room>,
) -> Result<Option<Answer>, Error> {
    let Seat {
        client,
        name,
        server,
    } = &mut *seat.lock().await;
    match intent {
        Intent::Act(action) => client.act_on(&seen, action).await.map(|_| None),
        Intent::Ask(question) => client.ask(question).await.map(Some),
        Intent::Enter(code) => {
            let is_watching = seen.you.role == parlor_client::protocol::Role::Watcher;
            let join = if is_watching {
                Join::watching(code)
            } else {
                Join::named(code, name.as_str())
            };
            client.join_with(join).await.map(|_| None)
        }
        Intent::Rematch(settings) => {
            // On a second link, so that the player stays here if the opponent's offer comes first.
            let mut maker =
                Client::connect_with(server, Options::with_token(client.token().clone())).await?;
            let room = maker.create(name, *settings).await?.code;
            client.act(go::Action::OfferRematch { room }).await?;
            client.join(room, name).await.map(|_| None)
        }
        _ => Ok(None),
    }
}
