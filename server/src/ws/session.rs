//! One socket's conversation: `hello`, and then one request after another.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use compact_str::CompactString;

use parlor_engine::{Act, ClientMessage, Intent, parse};
use parlor_protocol::ErrorCode::{BadRequest, NotInRoom, RateLimited};
use parlor_protocol::{Message, PROTOCOL, PlayerId, Refusal, RoomCode, Token};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Message as Frame;

use super::gateway::Gateway;
use super::reader::SocketReader;
use crate::clock;
use crate::limits::{SocketBuckets, Source};
use crate::metrics::{OpenSocket, Timer};
use crate::rooms::{Caller, RoomHandle};
use crate::socket_writer::Close;

/// The longest that a socket is left unread after `rate_limited`.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

struct Session {
    gateway: Arc<Gateway>,
    reader: SocketReader,
    source: Source,
    buckets: SocketBuckets,
    /// Known once the client has said `hello`.
    identity: Option<(Token, PlayerId)>,
    room: Option<(RoomCode, RoomHandle)>,
}

/// What is left to do for a message that could not be dealt with at once.
enum Deferred {
    Handle(Option<CompactString>, ClientMessage),
    Refuse(Option<CompactString>, Refusal),
}

/// Serves a socket until it closes. `slots` keeps it counted under the connection limits.
///
/// Every idle socket holds this future, so it is kept small: what is seldom needed is boxed, and it
/// is not an `async fn`, which would hold its arguments twice.
pub fn run(
    reader: SocketReader,
    gateway: Arc<Gateway>,
    source: Source,
    slots: impl Send,
) -> impl Future<Output = ()> + Send {
    let writer = reader.writer().clone();
    let mut stopping = gateway.stopping.subscribe();
    let mut session = Session {
        gateway,
        reader,
        source,
        buckets: SocketBuckets::default(),
        identity: None,
        room: None,
    };
    async move {
        let open = OpenSocket::count();
        tokio::select! {
            biased;
            () = writer.flush_until_closed() => {}
            () = session.read_messages(&mut stopping) => {}
        }
        session.room = None;
        Box::pin(session.reader.finish()).await;
        drop((open, slots));
    }
}

/// Tells a socket why it is not served, and closes it.
pub async fn refuse(mut reader: SocketReader, refusal: Refusal) {
    reader
        .writer()
        .send_message(&Message::Error { id: None, refusal });
    reader.writer().close(Close::Resume);
    reader.finish().await;
}

impl Session {
    async fn read_messages(&mut self, stopping: &mut watch::Receiver<bool>) {
        if *stopping.borrow() {
            stopping.mark_changed();
        }
        let mut stop = pin!(stopping.changed());
        let mut hello_timer = Some(Box::pin(tokio::time::sleep(
            self.gateway.limits.hello_timeout,
        )));
        let why = loop {
            let next = poll_fn(|cx| {
                if stop.as_mut().poll(cx).is_ready() {
                    return Poll::Ready(Err(Some(Close::Resume)));
                }
                if let Some(timer) = &mut hello_timer
                    && timer.as_mut().poll(cx).is_ready()
                {
                    return Poll::Ready(Err(Some(Close::Silent)));
                }
                let receive = |cx: &mut Context| self.reader.poll_receive(cx);
                let frame = self
                    .gateway
                    .rates
                    .poll_throttled(&mut self.buckets, cx, receive);
                frame.map(|frame| frame.ok_or(None))
            });
            let rest = match next.await {
                Ok(frame) => self.on_frame(frame).map(|rest| Box::pin(self.finish(rest))),
                Err(Some(why)) => break why,
                Err(None) => return,
            };
            if let Some(rest) = { rest } {
                rest.await;
            }
            if self.identity.is_some() {
                hello_timer = None;
            }
        };
        poll_fn(|cx| self.reader.writer().poll_answered(cx)).await;
        self.reader.writer().close(why);
    }

    /// An action, which is most of the traffic, goes to the room from here with no waiting.
    fn on_frame(&mut self, frame: Frame) -> Option<Deferred> {
        let (id, message) = match frame {
            Frame::Text(text) => parse(&text, &self.gateway.engine_limits),
            _ => (None, Err(BadRequest.because("Send JSON in text frames."))),
        };
        let is_allowed = self.gateway.rates.request(&mut self.buckets);
        let outcome = match message {
            Ok(ClientMessage::Act(act)) => {
                let timer = Timer::start();
                let outcome = is_allowed.and_then(|()| self.act(act, timer));
                outcome.inspect_err(|refusal| timer.end_action(Some(refusal)))
            }
            Ok(message) if is_allowed.is_ok() => return Some(Deferred::Handle(id, message)),
            message => is_allowed.and(message.map(drop)),
        };
        outcome.err().map(|refusal| Deferred::Refuse(id, refusal))
    }

    fn act(&self, act: Act, timer: Timer) -> Result<(), Refusal> {
        let (_, player) = self.identity()?;
        let room = self.room_for_request()?;
        match act.kind.as_str() {
            "chat" => self.gateway.rates.chat(*player)?,
            "open_game" => self.gateway.rates.open_table(self.source)?,
            "subscribe_push" => self.gateway.push.check(&act)?,
            _ => {}
        }
        room.act(act, self.reader.writer().clone(), timer);
        Ok(())
    }

    async fn finish(&mut self, deferred: Deferred) {
        let (id, outcome) = match deferred {
            Deferred::Handle(id, message) => (id, self.handle(message).await),
            Deferred::Refuse(id, refusal) => (id, Err(refusal)),
        };
        let Err(refusal) = outcome else { return };
        let pause = refusal
            .retry_after_ms
            .filter(|_| refusal.code == RateLimited);
        let id = id.map(String::from);
        self.reader
            .writer()
            .send_message(&Message::Error { id, refusal });
        // Refusing costs as much as answering, so a client that does not wait is made to.
        if let Some(pause) = pause {
            tokio::time::sleep(Duration::from_millis(pause).min(LONGEST_PAUSE)).await;
        }
    }

    /// A join replaces `room` only once it has succeeded, so that a refusal changes nothing.
    async fn handle(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        let Gateway {
            rooms,
            rates,
            guesses,
            server_key: wanted_key,
            ..
        } = &*self.gateway;
        let writer = self.reader.writer();
        match message {
            ClientMessage::Ping => writer.send_message(&Message::Pong { now: clock::now() }),
            ClientMessage::Hello { token } => self.hello(token)?,
            ClientMessage::Create {
                id,
                name,
                kind,
                settings,
                server_key,
            } => {
                let &(ref token, player) = self.identity()?;
                if let Some(wanted) = wanted_key
                    .as_ref()
                    .filter(|_| parlor_engine::needs_server_key(&kind))
                {
                    guesses
                        .check_server_key(self.source, wanted, server_key.as_deref())
                        .await?;
                }
                rates.create(self.source)?;
                let caller = Caller {
                    id: &id,
                    player,
                    writer,
                };
                self.room = Some(rooms.create(caller, token, name, kind, settings).await?);
            }
            ClientMessage::Join { id, room, options } => {
                let &(_, player) = self.identity()?;
                let caller = Caller {
                    id: &id,
                    player,
                    writer,
                };
                let may_be_new = matches!(options.intent, Intent::Play { name: Some(_) });
                if may_be_new
                    && let Err(limited) = rates.check_join(self.source, room)
                    && !rooms.is_member(player, room).await?
                {
                    return Err(limited);
                }
                let joining = guesses.join(rooms, self.source, caller, room, options);
                self.room = Some((room, joining.await?));
                if may_be_new {
                    rates.count_join(self.source, player, room);
                }
            }
            ClientMessage::Act(act) => self.act(act, Timer::start())?,
            ClientMessage::Ask { id, question } => {
                self.room_for_request()?.ask(id, question, writer.clone());
            }
            ClientMessage::Background { id, background } => {
                (self.room_for_request()?).set_background(id, background, writer.clone());
            }
            ClientMessage::AskPlayer { id, question } => {
                let &(_, player) = self.identity()?;
                let answer = rooms.ask_about_player(player, question).await?.into();
                writer.send_message(&Message::Answer { id, answer });
            }
        }
        Ok(())
    }

    fn hello(&mut self, token: Option<Token>) -> Result<(), Refusal> {
        if self.identity.is_some() {
            return Err(BadRequest.because("This socket has already said hello."));
        }
        let token = token.unwrap_or_else(|| Token::from_random(rand::random()));
        let player = token.player();
        self.reader.writer().send_message(&Message::Welcome {
            protocol: PROTOCOL,
            player,
            token: token.clone(),
            now: clock::now(),
        });
        self.identity = Some((token, player));
        Ok(())
    }

    fn identity(&self) -> Result<&(Token, PlayerId), Refusal> {
        self.identity
            .as_ref()
            .ok_or_else(|| BadRequest.because("Say hello first."))
    }

    /// Counts one request to the room against the player and the address.
    fn room_for_request(&self) -> Result<&RoomHandle, Refusal> {
        let &(_, player) = self.identity()?;
        let (code, room) = (self.room.as_ref())
            .ok_or_else(|| NotInRoom.because("Create or join a room first."))?;
        (self.gateway.rates).request_in_room(self.source, player, *code)?;
        Ok(room)
    }
}
