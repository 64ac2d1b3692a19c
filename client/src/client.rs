//! The client's public API.

use std::convert::Infallible;
use std::sync::Arc;

use futures::{Stream, StreamExt, stream};
use parlor_protocol::{
    Action, Answer, Create, Join, PlayerId, Question, Request, RoomCode, Seq, Settings, Token,
};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc, oneshot, watch};

use crate::address::Address;
use crate::outbox::{PendingRequest, Purpose, Reply, ResumeOptions};
use crate::socket::Socket;
use crate::task::{Channels, ConnectionTask};
use crate::{Change, Error, Options, Room, Update};

/// How far a reader of [`Client::changes`] may fall behind. Each waiting update holds a copy of the
/// room.
const UPDATE_BUFFER: usize = 256;

/// One player's connection, in one room at a time. Dropping it closes the connection.
///
/// A request waits for as long as the server is away; put a timeout around it to give up sooner. A
/// request that was given up may still be applied. Concurrent requests go out in order, up to 32 at
/// a time, but one that the server asks to retry may be overtaken by those already in flight.
#[derive(Debug)]
pub struct Client {
    token: Token,
    requests: mpsc::Sender<PendingRequest>,
    room: watch::Receiver<Result<Arc<Room>, Error>>,
    updates: broadcast::WeakSender<Update>,
    _task_guard: oneshot::Sender<Infallible>,
}

impl Client {
    /// Connects as a new player, to the address of the app (`http://`, `https://`) or of its socket
    /// (`ws://`, `wss://`).
    pub async fn connect(address: &str) -> Result<Self, Error> {
        Self::connect_with(address, Options::default()).await
    }

    /// Connects with a token or other options. The first connection is tried once, so that a wrong
    /// address or token is an error and not a wait.
    pub async fn connect_with(address: &str, mut options: Options) -> Result<Self, Error> {
        let address = Address::parse(address)?;
        let (socket, token) = Socket::open(&address, &options).await?;
        options.token = Some(token.clone());

        // Requests queue in the task's outbox. When that is full, their callers wait.
        let (requests, receiver) = mpsc::channel(1);
        let (publisher, room) = watch::channel(Err(Error::NotInRoom));
        let (task_guard, dropped) = oneshot::channel();
        let channels = Channels {
            requests: receiver,
            room: publisher,
            updates: broadcast::Sender::new(UPDATE_BUFFER),
        };
        let updates = channels.updates.downgrade();
        tokio::spawn(ConnectionTask::new(address, options, channels).run(socket, dropped));
        Ok(Self {
            token,
            requests,
            room,
            updates,
            _task_guard: task_guard,
        })
    }

    /// This player's secret. Keep it to come back as them, through [`Options::with_token`].
    pub fn token(&self) -> &Token {
        &self.token
    }

    /// This player's public id, by which views name them.
    pub fn player(&self) -> PlayerId {
        self.token.player()
    }

    /// Makes a room for a game, and enters it under this name.
    pub async fn create(
        &mut self,
        name: &str,
        game: impl Into<Settings>,
    ) -> Result<Arc<Room>, Error> {
        self.create_with(Create::new(name, game)).await
    }

    /// Makes a room in any way that the protocol has, such as with the server's key.
    pub async fn create_with(&mut self, create: Create) -> Result<Arc<Room>, Error> {
        self.request_room(ResumeOptions::default(), |id| Request::create(id, create))
            .await
    }

    /// Takes a seat or cards, or goes back to those that this player holds.
    pub async fn join(&mut self, room: RoomCode, name: &str) -> Result<Arc<Room>, Error> {
        self.join_with(Join::named(room, name)).await
    }

    /// Enters a room only to look, whatever this player holds in it.
    pub async fn watch(&mut self, room: RoomCode) -> Result<Arc<Room>, Error> {
        self.join_with(Join::watching(room)).await
    }

    /// Enters a room in any way that the protocol has. A passcode is kept for resuming.
    pub async fn join_with(&mut self, join: Join) -> Result<Arc<Room>, Error> {
        let resume_options = ResumeOptions {
            watch: join.watch,
            passcode: join.passcode.clone(),
        };
        self.request_room(resume_options, |id| Request::join(id, join))
            .await
    }

    /// Acts on the room as it is now. On success the action is on the server's disk, and
    /// [`Self::room`] shows it.
    pub async fn act(&self, action: impl Into<Action>) -> Result<Seq, Error> {
        self.act_on(&*self.room()?, action).await
    }

    /// Acts on the room as it was when the action was chosen. It is `stale` if an undo or a new
    /// round came since.
    pub async fn act_on(&self, seen: &Room, action: impl Into<Action>) -> Result<Seq, Error> {
        let action = action.into();
        match self
            .request(Purpose::Inside(seen.code), |id| {
                Request::act(id, action, Some(seen.seq))
            })
            .await?
        {
            Reply::Done(seq) => Ok(seq),
            _ => Err(wrong_reply()),
        }
    }

    /// Asks a question of the room. A [`player::Question`](parlor_protocol::player::Question) needs
    /// no room.
    pub async fn ask(&self, question: impl Into<Question>) -> Result<Answer, Error> {
        let question = question.into();
        let purpose = match question {
            Question::Player(_) => Purpose::Anywhere,
            _ => Purpose::Inside(self.room()?.code),
        };
        match self
            .request(purpose, |id| Request::ask(id, question))
            .await?
        {
            Reply::Answer(answer) => Ok(answer),
            _ => Err(wrong_reply()),
        }
    }

    /// The room's latest known state, or why the client is in no room.
    pub fn room(&self) -> Result<Arc<Room>, Error> {
        self.room.borrow().clone()
    }

    /// Waits until the room is as wanted, which it may be already. A state that passes quickly can
    /// be missed.
    #[doc(alias = "wait_for")]
    pub async fn until(
        &self,
        mut is_wanted: impl FnMut(&Room) -> bool,
    ) -> Result<Arc<Room>, Error> {
        let mut room = self.room.clone();
        let found = room
            .wait_for(|room| room.as_ref().map_or(true, |room| is_wanted(room)))
            .await;
        found.map_err(|_| Error::Closed)?.clone()
    }

    /// Every change from now on, until the client ends. A reader that falls 256 behind gets
    /// [`Change::Skipped`].
    ///
    /// ```no_run
    /// use futures::StreamExt;
    /// use parlor_client::protocol::{Event, room};
    /// use parlor_client::{Change, Client};
    ///
    /// async fn print_chat(client: &Client) {
    ///     let mut changes = client.changes();
    ///     while let Some(update) = changes.next().await {
    ///         if let Change::Event(Event::Room(room::Event::Chatted(line))) = update.change {
    ///             assert_eq!(update.room.view.room.chat.last(), Some(&line));
    ///             println!("{}: {}", line.name, line.text);
    ///         }
    ///     }
    /// }
    /// ```
    #[doc(alias = "subscribe")]
    pub fn changes(&self) -> impl Stream<Item = Update> + Send + Unpin + use<> {
        let updates = self.updates.upgrade().map(|updates| updates.subscribe());
        let next = |updates: Option<broadcast::Receiver<Update>>| async {
            let mut updates = updates?;
            let mut has_skipped = false;
            loop {
                match updates.recv().await {
                    Ok(mut update) => {
                        if has_skipped {
                            update.change = Change::Skipped;
                        }
                        return Some((update, Some(updates)));
                    }
                    Err(RecvError::Lagged(_)) => has_skipped = true,
                    Err(RecvError::Closed) => return None,
                }
            }
        };
        stream::unfold(updates, next).fuse().boxed()
    }

    async fn request_room(
        &self,
        resume_options: ResumeOptions,
        request: impl FnOnce(String) -> Request,
    ) -> Result<Arc<Room>, Error> {
        match self
            .request(Purpose::Enter(resume_options), request)
            .await?
        {
            Reply::Joined(room) => Ok(room),
            _ => Err(wrong_reply()),
        }
    }

    async fn request(
        &self,
        purpose: Purpose,
        request: impl FnOnce(String) -> Request,
    ) -> Result<Reply, Error> {
        let (pending, reply) = PendingRequest::new(purpose, request);
        self.requests
            .send(pending)
            .await
            .map_err(|_| Error::Closed)?;
        reply.await.map_err(|_| Error::Closed)?
    }
}

fn wrong_reply() -> Error {
    Error::Unreadable("it answers another kind of request".into())
}
