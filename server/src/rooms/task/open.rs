//! Bringing a room into memory: from its log, or from the `create` that asks for it.

use parlor_engine::{Context, Create, Intent, Opening, Request, room};
use parlor_protocol::ErrorCode::{NoSuchRoom, RoomDamaged, ServerFull};
use parlor_protocol::{Person, Refusal};

use super::{Loaded, RoomTask};
use crate::clock;
use crate::rooms::journal::{Journal, LoadError};
use crate::rooms::mailbox::{RoomMessage, unavailable};
use crate::rooms::placement::Place;

/// What a request gives for making a room.
enum NewRoom<'a> {
    Created(Person, &'a Create),
    Table(&'a Opening),
}

impl<'a> NewRoom<'a> {
    fn of(request: &'a Request) -> Option<Self> {
        match request {
            Request::OpenTable { opening, .. } => Some(Self::Table(opening)),
            Request::Join(join) => {
                let Intent::Play { name } = &join.options.intent else {
                    return None;
                };
                let creator = Person {
                    player: join.player,
                    name: name.clone()?,
                };
                Some(Self::Created(creator, join.create.as_ref()?))
            }
            _ => None,
        }
    }
}

impl RoomTask {
    /// Loads the room. If there is none, the first valid `create` in the mailbox makes it, and the
    /// requests before that one are refused.
    pub(super) async fn open(&mut self) -> Option<Loaded> {
        let place = match &self.shared.placement {
            Some(placement) => placement.place(self.code, &mut self.inbox).await,
            None => Place::Here,
        };
        self.downtime_until = match place {
            Place::TakenOver => clock::uptime(),
            _ => self.shared.downtime_until(),
        };
        let failure = match place {
            Place::Elsewhere => return None,
            Place::Unknown => LoadError::Unavailable,
            Place::Here | Place::TakenOver => {
                match Journal::load(&*self.shared.store, self.code).await {
                    Ok((room, journal)) => return Some(Loaded::new(room, journal)),
                    Err(failure) => failure,
                }
            }
        };
        // This node may own the room by now, and the next attempt would not see a takeover.
        if matches!(failure, LoadError::Unavailable) {
            self.shared.note_downtime();
        }
        while let Ok(message) = self.inbox.try_recv() {
            let refusal = match (&*message, &failure) {
                (RoomMessage::AddNode(_), _) => {
                    self.received.push_back(message);
                    continue;
                }
                (RoomMessage::Request { request, .. }, LoadError::Missing) => {
                    match self.create(request).await {
                        Ok(loaded) => {
                            self.received.push_back(message);
                            return Some(loaded);
                        }
                        Err(refusal) => refusal,
                    }
                }
                (_, LoadError::Deleted) => NoSuchRoom.because("This room has been deleted."),
                (_, LoadError::Unavailable) => unavailable(),
                _ => RoomDamaged.because(
                    "This room's record is damaged, so it cannot be opened. Whoever runs the \
                     server may have a backup.",
                ),
            };
            if let RoomMessage::Request { responder, .. } = *message {
                responder.respond(Err(refusal));
            }
        }
        None
    }

    async fn create(&self, request: &Request) -> Result<Loaded, Refusal> {
        let Some(new_room) = NewRoom::of(request) else {
            let why = "There is no room with that code. Check it, or ask for a new link.";
            return Err(NoSuchRoom.because(why));
        };
        let shared = &*self.shared;
        // This room's mailbox is already counted.
        if shared.is_storage_full() || shared.mailboxes.len() > shared.limits.max_rooms {
            return Err(
                ServerFull.because("This server has no space for another room. Try again later.")
            );
        }
        let workload = match new_room {
            NewRoom::Created(_, create) => create.workload(),
            NewRoom::Table(_) => None,
        };
        let make = || {
            let context = Context {
                now: clock::now(),
                rng: &mut rand::rng(),
                limits: &shared.engine_limits,
                programs: shared.worker.programs(),
                is_storage_full: false,
            };
            match new_room {
                NewRoom::Created(creator, create) => room::create(creator, create, context),
                NewRoom::Table(opening) => room::create_table(opening, context),
            }
        };
        let (room, batch) = match workload {
            Some(workload) => {
                let _permit = shared.permit_for(workload).await;
                tokio::task::block_in_place(make)?
            }
            None => make()?,
        };
        Ok(Loaded {
            batch,
            ..Loaded::new(room, Journal::new(self.code))
        })
    }
}
