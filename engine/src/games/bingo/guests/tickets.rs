//! Entry tickets. Each can be used once, and is worth so many cards.

use std::collections::HashMap;

use parlor_protocol::ErrorCode::{BadRequest, WrongTicket};
use parlor_protocol::{PlayerId, Refusal, RoomCode, bingo};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::MAX_HAND;
use crate::game::{Context, require};
use crate::secret::{hash, key_characters};

const MAX_TICKETS: usize = 5_000;
const MAX_SETS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Tickets {
    pub are_required: bool,
    sets: Vec<TicketSet>,
    last_number: u32,
    /// Each ticket's number by the hash of its code, so that the time of a search reveals nothing.
    #[serde(skip)]
    numbers: HashMap<u64, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TicketSet {
    first: u32,
    cards: u8,
    tickets: Vec<Ticket>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Ticket {
    code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    used: Option<Use>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Use {
    by: PlayerId,
    /// The first round that its cards were there for.
    round: u32,
}

pub struct Found {
    pub number: u32,
    pub cards: u8,
    pub used_by: Option<PlayerId>,
}

impl Tickets {
    /// A code has 57 bits, which is too many to guess at any rate that the server allows.
    pub fn make(&self, count: u32, cards: u8, context: &mut Context) -> Result<TicketSet, Refusal> {
        let why = "cards: a ticket is worth 1 to 12 cards.";
        require((1..=MAX_HAND).contains(&cards), BadRequest, why)?;
        let fits = self.numbers.len() + count as usize <= MAX_TICKETS && self.sets.len() < MAX_SETS;
        let why = "count: a room can have 1 to 5000 tickets, in at most 100 sets.";
        require(count > 0 && fits, BadRequest, why)?;
        let ticket = |_| {
            let halves = [(); 2].map(|()| RoomCode::from_number(context.rng.random()).to_string());
            let code = halves.concat();
            Ticket {
                code: [&code[..4], &code[4..8], &code[8..]].join("-"),
                used: None,
            }
        };
        Ok(TicketSet {
            first: self.last_number + 1,
            cards,
            tickets: (0..count).map(ticket).collect(),
        })
    }

    pub fn add(&mut self, set: TicketSet) {
        self.last_number += set.tickets.len() as u32;
        self.sets.push(set);
        self.rebuild_index();
    }

    pub fn has_set(&self, first: u32) -> bool {
        self.sets.iter().any(|set| set.first == first)
    }

    pub fn delete(&mut self, first: u32) {
        self.sets.retain(|set| set.first != first);
        self.rebuild_index();
    }

    pub fn rebuild_index(&mut self) {
        let all = self
            .sets
            .iter()
            .flat_map(|set| set.tickets.iter().zip(set.first..));
        self.numbers = all
            .map(|(ticket, number)| (code_hash(&ticket.code), number))
            .collect();
    }

    pub fn find(&self, code: &str) -> Result<Found, Refusal> {
        let found = self.numbers.get(&code_hash(code)).and_then(|&number| {
            let set = self.sets.iter().rfind(|set| set.first <= number)?;
            let ticket = set.tickets.get((number - set.first) as usize)?;
            Some(Found {
                number,
                cards: set.cards,
                used_by: ticket.used.map(|used| used.by),
            })
        });
        found.ok_or_else(|| WrongTicket.because("That is not a ticket for this room."))
    }

    pub fn mark_used(&mut self, number: u32, by: PlayerId, round: u32) {
        let set = self.sets.iter_mut().rfind(|set| set.first <= number);
        if let Some(ticket) = set.and_then(|set| set.tickets.get_mut((number - set.first) as usize))
        {
            ticket.used = Some(Use { by, round });
        }
    }

    pub fn replace_player(&mut self, from: PlayerId, to: PlayerId) {
        let tickets = self.sets.iter_mut().flat_map(|set| &mut set.tickets);
        for used in tickets.filter_map(|ticket| ticket.used.as_mut()) {
            if used.by == from {
                used.by = to;
            }
        }
    }

    /// For each player, what their tickets are worth that were used for this round or a later one.
    pub fn cards_from(&self, round: u32) -> HashMap<PlayerId, usize> {
        let mut cards = HashMap::new();
        for set in &self.sets {
            let uses = set.tickets.iter().filter_map(|ticket| ticket.used);
            for used in uses.filter(|used| used.round >= round) {
                *cards.entry(used.by).or_default() += usize::from(set.cards);
            }
        }
        cards
    }

    pub fn list(&self) -> Vec<bingo::TicketSet> {
        let ticket = |ticket: &Ticket| bingo::Ticket {
            code: ticket.code.clone(),
            used: ticket.used.is_some(),
        };
        let set = |set: &TicketSet| bingo::TicketSet {
            first: set.first,
            cards: set.cards,
            tickets: set.tickets.iter().map(ticket).collect(),
        };
        self.sets.iter().map(set).collect()
    }
}

fn code_hash(code: &str) -> u64 {
    hash(key_characters(code).as_bytes())
}
