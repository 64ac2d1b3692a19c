//! Any script of messages goes through the server's parser and a room, and breaks none of the rig's promises.
//!
//! The server is a program with no Rust API, so its modules are compiled in here. Sockets and the store are left out.

#![no_main]
#![allow(dead_code)]

#[path = "../../server/src/games/mod.rs"]
mod games;
#[path = "../../server/src/limits.rs"]
mod limits;
#[path = "../../server/src/text.rs"]
mod text;

#[path = "../../server/src/net"]
mod net {
    mod parse;

    pub use self::parse::{Request, parse};
}

#[path = "../../server/src/outlet"]
mod outlet {
    mod visit_id;

    pub use self::visit_id::VisitId;

    /// A room's mail names it, and nothing here sends any.
    pub struct Outlet;
}

#[path = "../../server/src/room"]
mod room {
    mod delivery {
        pub struct Delivery;
    }
    mod door;
    mod entry;
    mod kept;
    mod mail;
    mod members;
    mod referee;
    mod shape;
    mod space;
    mod state;

    pub mod trials {
        pub mod rig;
    }

    pub use self::mail::{Act, Entrance, Purpose};
    pub use self::shape::read;
}

/// The parts of the store's types that a room's state touches.
mod store {
    use parlor_protocol::{Millis, PlayerId, Recap};

    pub struct Credit {
        pub player: PlayerId,
        pub started_at: Millis,
        pub round: u32,
        pub played: Recap,
    }

    pub struct Stored {
        pub summary: Summary,
        pub checkpoint: Option<String>,
        pub batches: Vec<String>,
    }

    pub struct Summary {
        pub kind: String,
    }
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut rig = room::trials::rig::Rig::new(0, &[]);
    String::from_utf8_lossy(script)
        .lines()
        .for_each(|line| drop(rig.run(line)));
    rig.check_loading();
});
