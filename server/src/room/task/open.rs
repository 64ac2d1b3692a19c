//! Bringing a room into memory: from its log, or from the `create` that asks for it.

use parlor_protocol::{ErrorCode, Person, Refusal};

use super::{Loaded, Task};
use crate::clock;
use crate::games::Now;
use crate::room::journal::{Batch, Journal, LoadError};
use crate::room::mail::{Entrance, Mail, Purpose, Request, unavailable};
use crate::room::placement::Place;
use crate::room::state;
use crate::store::Lists;

impl Task {
    /// Loads the room or, if there is none, creates it for the first `create` in the mailbox. Those before are refused.
    pub(super) async fn open(&mut self) -> Option<Loaded> {
        let place = match &self.rooms.placement {
            Some(placement) => placement.place(self.code, &mut self.inbox).await,
            None => Place::Here,
        };
        self.outage_until = if matches!(place, Place::TakenOver) {
            clock::now()
        } else {
            self.rooms.outage_until()
        };
        let failure = match place {
            Place::Elsewhere => return None,
            Place::Unknown => LoadError::Unavailable,
            Place::Here | Place::TakenOver => {
                match Journal::load(&*self.rooms.store, self.code).await {
                    Ok((state, journal)) => return Some(Loaded::new(state, journal)),
                    Err(failure) => failure,
                }
            }
        };
        // The room may be this server's by now, and the next try would not know that it was taken over.
        if matches!(failure, LoadError::Unavailable) {
            self.rooms.note_outage();
        }
        while let Ok(mail) = self.inbox.try_recv() {
            let refusal = match (&*mail, &failure) {
                (Mail::Branch(_), _) => {
                    self.mail.push_back(mail);
                    continue;
                }
                (Mail::Request(request, _), LoadError::Missing) => match self.create(request) {
                    Ok(room) => {
                        self.mail.push_back(mail);
                        return Some(room);
                    }
                    Err(refusal) => refusal,
                },
                (_, LoadError::Deleted) => {
                    ErrorCode::NoSuchRoom.because("This room has been deleted.")
                }
                (_, LoadError::Unavailable) => unavailable(),
                _ => ErrorCode::NoSuchRoom
                    .because("This room's record is damaged, so it cannot be opened."),
            };
            if let Mail::Request(_, reply) = *mail {
                let _ = reply.send(Err(refusal));
            }
        }
        None
    }

    fn create(&self, request: &Request) -> Result<Loaded, Refusal> {
        let Request::Enter {
            arrival,
            how:
                Entrance {
                    purpose: Purpose::TakePart { name: Some(name) },
                    ..
                },
            create: Some(create),
        } = request
        else {
            return Err(ErrorCode::NoSuchRoom
                .because("There is no room with that code. Check it, or ask for a new link."));
        };
        self.rooms.require_space()?;
        let creator = Person {
            player: arrival.player,
            name: name.clone(),
        };
        let (state, lines) =
            state::create(creator, create, Now::new(clock::now(), &self.rooms.limits))?;
        let unwritten = Batch {
            lines,
            lists: Lists {
                members: vec![(arrival.player, true)],
                ..Lists::default()
            },
        };
        Ok(Loaded {
            state,
            journal: Journal::new(self.code),
            unwritten,
        })
    }
}
