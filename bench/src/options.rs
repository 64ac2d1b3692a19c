//! The command line.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum, value_parser};

use crate::drivers::{Driver, bun, colyseus, floor, parlor, socketio};

/// Measures Parlor beside its peers and the bare socket. Linux only.
#[derive(Parser)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    /// What to measure
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "crowd,tenth,moves,clocks,round,restart,\
                         ties,reopen,neighbour,expiry,counting,groups,sockets"
    )]
    pub works: Vec<Workload>,
    /// Whom to measure
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "parlor,tls,floor,bun,colyseus,socketio"
    )]
    pub servers: Vec<Program>,
    /// How often to measure each, with a fresh process
    #[arg(long, default_value_t = 7, value_parser = at_least(1))]
    pub rounds: usize,
    /// The players in the big room
    #[arg(long, default_value_t = 10_000, value_parser = at_least(10))]
    pub players: usize,
    /// Timed calls to the crowd. As many again have a Go move beside them. With 0 the crowd only
    /// joins
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u32).range(0..=35))]
    pub calls: u32,
    /// Go games played at once
    #[arg(long, default_value_t = 1_000, value_parser = at_least(1))]
    pub rooms: usize,
    /// How long their moves are counted
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u64).range(1..=3600))]
    pub seconds: u64,
    /// Go games with a clock whose first moves are measured. As many again have no clock
    #[arg(long, default_value_t = 200, value_parser = at_least(1))]
    pub clock_rooms: usize,
    /// The moves measured at the start of those games, and at the end of the long ones
    #[arg(long, default_value_t = 300, value_parser = between(1, 400))]
    pub clock_moves: usize,
    /// Long Go games with a clock. As many again have no clock
    #[arg(long, default_value_t = 16, value_parser = at_least(1))]
    pub long_rooms: usize,
    /// The moves in a long game
    #[arg(long, default_value_t = 3_000, value_parser = between(1, 5_000))]
    pub long_game: usize,
    /// The balls in the real round. A whole one has 75
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=75))]
    pub balls: u32,
    /// The time between those balls
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..))]
    pub interval_ms: u32,
    /// The rooms in the larger folder to restart with. The smaller has a hundredth
    #[arg(long, default_value_t = 100_000, value_parser = at_least(100))]
    pub stored: usize,
    /// The claims in the larger tie. The smaller has a quarter
    #[arg(long, default_value_t = 1_600, value_parser = between(4, 30_000))]
    pub ties: usize,
    /// People in groups: a multiple of 100. The smaller groups have a fifth and a fiftieth
    #[arg(long, default_value_t = 1_000, value_parser = between(100, 1_000))]
    pub group_people: usize,
    /// The paper cards in the rooms to reopen
    #[arg(long, default_value_t = 10_000, value_parser = between(1, 30_000))]
    pub reopen_cards: usize,
    /// The bingo rounds played in the older of those rooms. The other has a tenth
    #[arg(long, default_value_t = 200, value_parser = at_least(10))]
    pub reopen_rounds: usize,
    /// The paper cards in the big room of `neighbour` and `counting`
    #[arg(long, default_value_t = 30_000, value_parser = between(1, 30_000))]
    pub cards: usize,
    /// The Go games that expire together
    #[arg(long, default_value_t = 600, value_parser = at_least(20))]
    pub expiring: usize,
    /// The 25x25 Go games that are counted at once
    #[arg(long, default_value_t = 10, value_parser = at_least(1))]
    pub counts: usize,
    /// The most sockets to try to hold, if the limit on open files allows
    #[arg(long, default_value_t = 100_000, value_parser = at_least(10))]
    pub sockets: usize,
    /// Parlor's server [default: parlor-server beside this program]
    #[arg(long, env = "PARLOR_SERVER", value_name = "FILE")]
    pub parlor: Option<PathBuf>,
    /// Where to make temporary data folders: on a real disk [default: beside this program]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// A program to run beside each fresh server, as in "perf record -g -p {pid}". It is
    /// interrupted after the workload
    #[arg(long, value_name = "COMMAND")]
    pub attach: Option<String>,
    #[command(
        flatten,
        next_help_heading = "For --servers cluster (scripts/bench-cluster gives these)"
    )]
    pub services: Services,
}

#[derive(clap::Args)]
pub struct Services {
    #[arg(long, value_name = "URL", requires_all = ["postgres_pid", "nats", "nats_pid"])]
    pub postgres: Option<String>,
    #[arg(long, value_name = "PID")]
    pub postgres_pid: Option<u32>,
    #[arg(long, value_name = "URL")]
    pub nats: Option<String>,
    #[arg(long, value_name = "PID")]
    pub nats_pid: Option<u32>,
}

fn at_least(least: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..)
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Serves as the floor: one write a socket, and nothing else
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Workload {
    /// One big room: joining, memory, calls, and a Go move during calls
    Crowd,
    /// Joining with a tenth of the crowd
    Tenth,
    /// Go moves a second in many rooms
    Moves,
    /// CPU per Go move with a clock and without, early and late in a game
    Clocks,
    /// A real round, in which everyone marks
    Round,
    /// From starting the server to the first join, with few stored rooms and with many
    Restart,
    /// CPU per claim, when few cards tie on one ball and when many do
    Ties,
    /// Opening a big bingo room after a crash, with few rounds played and with many
    Reopen,
    /// Another room's longest wait while a big round is won, and while its proof is fetched
    Neighbour,
    /// Another room's longest wait while many games expire
    Expiry,
    /// A big bingo room's Start, alone and while Go games are being counted
    Counting,
    /// CPU per person in a round of Nim, in small groups and in large ones
    Groups,
    /// The most sockets held at once
    Sockets,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Program {
    Parlor,
    /// Parlor with a certificate of its own, over wss
    Tls,
    /// Three nodes of Parlor. One owns every room and has its creator, and the other two have the
    /// guests
    Cluster,
    Floor,
    Bun,
    Colyseus,
    Socketio,
}

impl Program {
    pub fn driver(self) -> &'static dyn Driver {
        match self {
            Self::Parlor => &parlor::Parlor::PLAIN,
            Self::Tls => &parlor::Parlor::TLS,
            Self::Cluster => &parlor::Parlor::CLUSTER,
            Self::Floor => &floor::Floor,
            Self::Bun => &bun::Bun,
            Self::Colyseus => &colyseus::Colyseus,
            Self::Socketio => &socketio::SocketIo,
        }
    }
}
