//! What can be measured, and the title of its row.

use crate::options::Options;

/// In the order of the table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    CallCpu,
    CallLast,
    MoveInCall,
    Moves,
    MoveCpu,
    MovePostgres,
    MoveNats,
    EarlyPlain,
    EarlyClocked,
    LatePlain,
    LateClocked,
    Memory,
    StartedMemory,
    Join,
    TenthJoin,
    JoinBytes,
    TenthBytes,
    SlowestMark,
    MedianMark,
    RestartFew,
    RestartMany,
    FewTies,
    ManyTies,
    SmallGroups,
    LargeGroups,
    OneGroup,
    ReopenShort,
    ReopenLong,
    WinWait,
    WinQuiet,
    ProofWait,
    ProofQuiet,
    ExpiryWait,
    ExpiryQuiet,
    ExpiryFreed,
    StartAlone,
    StartWhileCounting,
    LastPass,
    LastCount,
    Sockets,
    CallGenerator,
    MovesGenerator,
    JoinGenerator,
    RoundGenerator,
}

/// What one run of a workload measured.
pub type Figures = Vec<(Figure, f64)>;

impl Figure {
    pub(super) fn title(self, options: &Options) -> String {
        let Options {
            players,
            rooms,
            balls,
            stored,
            clock_moves,
            long_game,
            ties,
            group_people,
            reopen_cards,
            reopen_rounds,
            cards,
            expiring,
            counts,
            ..
        } = options;
        let early = format!("Server CPU per move, over moves 1 to {clock_moves}");
        let late = format!("Server CPU per move, over the last {clock_moves} of {long_game} moves");
        let reopen = format!("Opening a room of {reopen_cards} paper cards");
        let wait = "Another room's longest wait";
        match self {
            Self::CallCpu => format!("A call to {players} players: server CPU per delivery, µs"),
            Self::CallLast => format!("A call to {players} players: time to the last, ms"),
            Self::MoveInCall => "A Go move's round trip during such calls, ms".to_owned(),
            Self::Moves => format!("Go moves a second in {rooms} rooms"),
            Self::MoveCpu => "Server CPU per move, µs".to_owned(),
            Self::MovePostgres => "Of that, PostgreSQL's".to_owned(),
            Self::MoveNats => "Of that, NATS's".to_owned(),
            Self::Memory => "Memory per joined player, KiB".to_owned(),
            Self::StartedMemory => "Memory per player once the round has started, KiB".to_owned(),
            Self::EarlyPlain => format!("{early}: no clock, µs"),
            Self::EarlyClocked => format!("{early}: with a clock, µs"),
            Self::LatePlain => format!("{late}: no clock, µs"),
            Self::LateClocked => format!("{late}: with a clock, µs"),
            Self::Join => format!("{players} players join, ms"),
            Self::TenthJoin => format!("{} players join, ms", players / 10),
            Self::JoinBytes => format!("Bytes to each of {players} who join"),
            Self::TenthBytes => format!("Bytes to each of {} who join", players / 10),
            Self::SlowestMark => format!("A round of {balls} balls: the slowest mark's answer, ms"),
            Self::MedianMark => format!("A round of {balls} balls: the median mark's answer, ms"),
            Self::RestartFew => format!("Restart with {} rooms, ms", stored / 100),
            Self::RestartMany => format!("Restart with {stored} rooms, ms"),
            Self::FewTies => format!("{} tied claims: server CPU for each, µs", ties / 4),
            Self::ManyTies => format!("{ties} tied claims: server CPU for each, µs"),
            Self::SmallGroups => {
                let size = group_people / 50;
                format!("A round of Nim in groups of {size}: server CPU per person, ms")
            }
            Self::LargeGroups => format!("The same in groups of {}, ms", group_people / 5),
            Self::OneGroup => format!("The same in a group of {group_people}, ms"),
            Self::ReopenShort => format!("{reopen} after {} rounds, ms", reopen_rounds / 10),
            Self::ReopenLong => format!("{reopen} after {reopen_rounds} rounds, ms"),
            Self::WinWait => format!("{wait} while a win ends a round of {cards} cards, ms"),
            Self::ProofWait => format!("{wait} while that round's proof is fetched, ms"),
            Self::ExpiryWait => format!("{wait} while {expiring} games expire, ms"),
            Self::WinQuiet | Self::ProofQuiet | Self::ExpiryQuiet => {
                "The same in an equally long quiet period, ms".to_owned()
            }
            Self::ExpiryFreed => "Share of the database that the expiry gave back, %".to_owned(),
            Self::StartAlone => format!("Start with {cards} cards, ms"),
            Self::StartWhileCounting => {
                format!("The same while {counts} games of 25x25 Go are counted, ms")
            }
            Self::LastPass => "Until the last of their passes is answered, ms".to_owned(),
            Self::LastCount => "Until the last of those is counted, ms".to_owned(),
            Self::Sockets => "Most sockets held".to_owned(),
            Self::CallGenerator => "Generator busy during a call, %".to_owned(),
            Self::MovesGenerator => "Generator busy during moves, %".to_owned(),
            Self::JoinGenerator => "Generator busy during joins, %".to_owned(),
            Self::RoundGenerator => "Generator busy during the round, %".to_owned(),
        }
    }
}
