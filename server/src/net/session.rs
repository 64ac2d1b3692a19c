//! One socket's conversation: hello, and then one request after another.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parlor_protocol::ErrorCode::{BadRequest, NotInRoom, RateLimited};
use parlor_protocol::{Message, PROTOCOL, PlayerId, Refusal, Token};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message as Frame;

use super::Site;
use super::gate::Connection;
use super::link::Link;
use super::parse::{Request, parse};
use super::rates::SocketTabs;
use super::sockets::Share;
use super::source::Source;
use crate::metrics::{OpenSocket, Timer};
use crate::outlet::{Close, Frames, Outlet};
use crate::room::{self, Act, Caller, Visit};
use crate::{clock, games, standing};

/// The longest that a socket is left unread after `rate_limited`.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

struct Session {
    site: Arc<Site>,
    outlet: Arc<Outlet>,
    source: Source,
    tabs: SocketTabs,
    identity: Option<(Token, PlayerId)>,
    visit: Option<Visit>,
}

/// `_counted` keeps the socket's place under the limits until it has closed.
pub async fn run(
    mut link: Box<Link>,
    site: Arc<Site>,
    source: Source,
    _counted: (Arc<Connection>, Option<Share>),
) {
    let _open = OpenSocket::count();
    let (outlet, mut stopping) = (link.outlet().clone(), site.stopping.subscribe());
    let tabs = SocketTabs::default();
    let mut session = Session {
        site,
        outlet: outlet.clone(),
        source,
        tabs,
        identity: None,
        visit: None,
    };
    tokio::select! {
        () = session.converse(&mut link, &mut stopping) => {}
        () = outlet.keep_flowing() => {}
    }
    drop(session);
    Box::pin(link.finish()).await;
}

pub async fn turn_away(link: Link, refusal: Refusal) {
    link.outlet()
        .send(Frames::of(&Message::Error { id: None, refusal }).bytes());
    link.outlet().close(Close::Resume);
    link.finish().await;
}

impl Session {
    async fn converse(&mut self, link: &mut Link, stopping: &mut watch::Receiver<bool>) {
        let hello_by = Instant::now() + self.site.rooms.limits.hello_timeout;
        let mut stop = pin!(stopping.wait_for(|&is_stopping| is_stopping).map(drop));
        loop {
            let frame = tokio::select! {
                biased;
                () = &mut stop => return self.outlet.close(Close::Resume),
                () = async { Box::pin(tokio::time::sleep_until(hello_by)).await }, if self.identity.is_none() => {
                    return self.outlet.close(Close::Silent);
                }
                frame = self.site.rates.receive(link, &mut self.tabs) => frame,
            };
            let Some(frame) = frame else { return };
            // Boxed, so that an idle socket does not carry the room that a request needs.
            Box::pin(self.answer(frame)).await;
        }
    }

    /// The next request is not read until this one is answered. That keeps the order, and bounds every mailbox.
    async fn answer(&mut self, frame: Frame) {
        let (id, request) = match frame {
            Frame::Text(text) => parse(&text, &self.site.rooms.limits),
            _ => (None, Err(BadRequest.because("Send JSON in text frames."))),
        };
        let timer = matches!(request, Ok(Request::Act(_))).then(Timer::start);
        let outcome = match self.site.rates.request(&mut self.tabs).and(request) {
            // A move, which is most of the traffic, does not carry the room that a join needs.
            Ok(Request::Act(act)) if self.identity.is_some() => self.act(act).await,
            Ok(request) => Box::pin(self.handle(request)).await,
            Err(refusal) => Err(refusal),
        };
        if let Some(timer) = timer {
            timer.end_action(&outcome);
        }
        if let Err(refusal) = outcome {
            let pause = refusal
                .retry_after_ms
                .filter(|_| refusal.code == RateLimited);
            self.send(&Message::Error { id, refusal });
            // Refusing costs as much as answering, so a client that will not wait is made to.
            if let Some(pause) = pause {
                Box::pin(tokio::time::sleep(
                    Duration::from_millis(pause).min(LONGEST_PAUSE),
                ))
                .await;
            }
        }
    }

    async fn handle(&mut self, request: Request) -> Result<(), Refusal> {
        let (
            Site {
                rooms,
                rates,
                guesses,
                access,
                ..
            },
            outlet,
        ) = (&*self.site, &self.outlet);
        match (request, &self.identity) {
            (Request::Ping, _) => self.send(&Message::Pong { now: clock::now() }),
            (Request::Hello { token }, None) => {
                let token = token.unwrap_or_else(|| Token::from_random(rand::random()));
                let player = token.player();
                self.send(&Message::Welcome {
                    protocol: PROTOCOL,
                    player,
                    token: token.clone(),
                    now: clock::now(),
                });
                self.identity = Some((token, player));
            }
            (Request::Hello { .. }, Some(_)) => {
                return Err(BadRequest.because("This socket has already said hello."));
            }
            (_, None) => return Err(BadRequest.because("Say hello first.")),
            // The old room is left only once the new one has let the socket in, so that a refusal changes nothing.
            (
                Request::Create {
                    id,
                    name,
                    kind,
                    settings,
                    server_key,
                },
                &Some((ref token, player)),
            ) => {
                if let Some(wanted) = access
                    .server_key
                    .as_ref()
                    .filter(|_| !games::is_solo(&kind))
                {
                    guesses
                        .server_key(self.source, wanted, server_key.as_deref())
                        .await?;
                }
                rates.create(self.source)?;
                self.visit = Some(
                    rooms
                        .create(
                            Caller {
                                id: &id,
                                player,
                                outlet,
                            },
                            token,
                            name,
                            kind,
                            settings,
                        )
                        .await?,
                );
            }
            (Request::Join { id, room, how }, &Some((_, player))) => {
                self.visit = Some(
                    guesses
                        .join(
                            rooms,
                            self.source,
                            Caller {
                                id: &id,
                                player,
                                outlet,
                            },
                            room,
                            how,
                        )
                        .await?,
                );
            }
            (Request::Act(act), _) => self.act(act).await?,
            (Request::Ask { id, question }, &Some((_, player))) => {
                let answer = match room::read(&question, BadRequest) {
                    Ok(own) => standing::answer(&*rooms.store, player, own)
                        .await
                        .map_err(|_| room::unavailable())?
                        .into(),
                    Err(_) => self.visit()?.ask(question).await?,
                };
                self.send(&Message::Answer { id, answer });
            }
        }
        Ok(())
    }

    async fn act(&self, act: Act) -> Result<(), Refusal> {
        let visit = self.visit()?;
        if let Some((_, player)) = self
            .identity
            .as_ref()
            .filter(|_| act.action["kind"] == "chat")
        {
            self.site.rates.chat(*player)?;
        }
        visit.act(act).await
    }

    fn visit(&self) -> Result<&Visit, Refusal> {
        self.visit
            .as_ref()
            .ok_or_else(|| NotInRoom.because("Create or join a room first."))
    }

    fn send(&self, message: &Message) {
        self.outlet.send(Frames::of(message).bytes());
    }
}
