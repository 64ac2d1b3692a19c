//! One socket's conversation: hello, and then one request after another.

use std::net::IpAddr;
use std::sync::Arc;

use parlor_protocol::ErrorCode::{BadRequest, NotInRoom};
use parlor_protocol::{Message, PROTOCOL, PlayerId, Refusal, Token};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message as Frame;

use super::link::Link;
use super::parse::{Request, parse};
use super::rates::SocketRates;
use super::{Close, Frames, Outlet, Site};
use crate::room::{self, Caller, Visit};
use crate::{clock, standing};

struct Session {
    site: Arc<Site>,
    outlet: Arc<Outlet>,
    address: IpAddr,
    rates: SocketRates,
    identity: Option<(Token, PlayerId)>,
    visit: Option<Visit>,
}

pub async fn run(mut link: Box<Link>, site: Arc<Site>, address: IpAddr) {
    let (outlet, mut stopping) = (link.outlet().clone(), site.stopping.subscribe());
    let rates = site.rates.for_socket();
    let mut session = Session { site, outlet: outlet.clone(), address, rates, identity: None, visit: None };
    tokio::select! {
        () = session.converse(&mut link, &mut stopping) => {}
        () = outlet.keep_flowing() => {}
    }
    drop(session);
    Box::pin(link.finish()).await;
}

impl Session {
    async fn converse(&mut self, link: &mut Link, stopping: &mut watch::Receiver<bool>) {
        let hello_by = Instant::now() + self.site.rooms.limits.hello_timeout;
        loop {
            let frame = tokio::select! {
                biased;
                _ = stopping.wait_for(|&is_stopping| is_stopping) => return self.outlet.close(Close::Resume),
                () = async { Box::pin(tokio::time::sleep_until(hello_by)).await }, if self.identity.is_none() => {
                    return self.outlet.close(Close::Silent);
                }
                frame = link.receive() => frame,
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
        let outcome = match self.rates.request().and(request) {
            Ok(request) => self.handle(request).await,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = outcome {
            self.send(&Message::Error { id, refusal });
        }
    }

    async fn handle(&mut self, request: Request) -> Result<(), Refusal> {
        let (rooms, outlet) = (&self.site.rooms, &self.outlet);
        match (request, &self.identity) {
            (Request::Ping, _) => self.send(&Message::Pong { now: clock::now() }),
            (Request::Hello { token }, None) => {
                let token = token.unwrap_or_else(|| Token::from_random(rand::random()));
                let player = token.player();
                self.send(&Message::Welcome { protocol: PROTOCOL, player, token: token.clone(), now: clock::now() });
                self.identity = Some((token, player));
            }
            (Request::Hello { .. }, Some(_)) => return Err(BadRequest.because("This socket has already said hello.")),
            (_, None) => return Err(BadRequest.because("Say hello first.")),
            // The old room is left only once the new one has let the socket in, so that a refusal changes nothing.
            (Request::Create { id, name, kind, settings }, &Some((ref token, player))) => {
                self.site.rates.create(self.address)?;
                self.visit = Some(rooms.create(Caller { id: &id, player, outlet }, token, name, kind, settings).await?);
            }
            (Request::Join { id, room, how }, &Some((_, player))) => {
                self.visit = Some(rooms.join(Caller { id: &id, player, outlet }, room, how).await?);
            }
            (Request::Act(act), _) => self.visit()?.act(act).await?,
            (Request::Ask { id, question }, &Some((_, player))) => {
                let answer = match room::read(&question, BadRequest) {
                    Ok(own) => {
                        standing::answer(&*rooms.store, player, own).await.map_err(|_| room::unavailable())?.into()
                    }
                    Err(_) => self.visit()?.ask(question).await?,
                };
                self.send(&Message::Answer { id, answer });
            }
        }
        Ok(())
    }

    fn visit(&self) -> Result<&Visit, Refusal> {
        self.visit.as_ref().ok_or_else(|| NotInRoom.because("Create or join a room first."))
    }

    fn send(&self, message: &Message) {
        self.outlet.send(Frames::of(message).bytes());
    }
}
