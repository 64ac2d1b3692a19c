//! Steps that the decisions of several games share.

use parlor_protocol::{ErrorCode, Person, PlayerId, Refusal};

/// Refuses unless a condition holds.
pub fn require(condition: bool, code: ErrorCode, otherwise: &str) -> Result<(), Refusal> {
    if condition {
        Ok(())
    } else {
        Err(code.because(otherwise))
    }
}

/// A move names its number, so that a double tap or an outdated screen cannot make a second one.
pub fn require_number(number: usize, moves: usize) -> Result<(), Refusal> {
    let why = "The game has moved on. Look at it again before you move.";
    require(number == moves + 1, ErrorCode::Stale, why)
}

/// What `Game::join_with_key` returns for a host's key. A newcomer takes the host's name.
pub fn move_host<C>(
    host: &Person,
    player: PlayerId,
    name: Option<String>,
    change: impl FnOnce(Person) -> C,
) -> (String, Vec<C>) {
    let name = name.unwrap_or_else(|| host.name.clone());
    let to = Person {
        player,
        name: name.clone(),
    };
    let changes = Vec::from_iter((player != host.player).then(|| change(to)));
    (name, changes)
}
