//! The Go programs that the server may start, and their bounds.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use parlor_gtp::CommandLine;

use super::limits::duration;

#[derive(Clone, clap::Args)]
pub struct EngineOptions {
    /// The GTP program that plays as the computer, as in 'gnugo --mode gtp', or "none" [default:
    /// GNU Go, if it is installed]
    #[arg(long, env = "PARLOR_GO_ENGINE", value_name = "COMMAND")]
    pub go_engine: Option<CommandLine>,

    /// The most copies of it that run at once. Games take turns at them
    #[arg(long, env = "PARLOR_MAX_GO_ENGINES")]
    #[arg(value_name = "N", default_value = "2")]
    pub max_go_engines: NonZeroUsize,

    /// The time in which it must start and choose a move, or be killed
    #[arg(long, env = "PARLOR_GO_ENGINE_TIMEOUT")]
    #[arg(value_name = "TIME", default_value = "30s", value_parser = duration)]
    pub go_engine_timeout: Duration,

    /// A network for the program katago, with which finished games can be evaluated
    #[arg(long, env = "PARLOR_KATAGO_MODEL", value_name = "FILE")]
    #[arg(conflicts_with = "katago")]
    pub katago_model: Option<String>,

    /// The whole command instead, as in 'katago analysis -model net.bin.gz'. Unless it has a
    /// -config, it is given a small one
    #[arg(long, env = "PARLOR_KATAGO", value_name = "COMMAND")]
    pub katago: Option<CommandLine>,

    /// How many positions KataGo reads ahead for each that it evaluates
    #[arg(long, env = "PARLOR_KATAGO_VISITS")]
    #[arg(value_name = "N", default_value = "25")]
    pub katago_visits: NonZeroU32,

    /// The time in which it must evaluate a position, or be killed
    #[arg(long, env = "PARLOR_KATAGO_TIMEOUT")]
    #[arg(value_name = "TIME", default_value = "1m", value_parser = duration)]
    pub katago_timeout: Duration,

    /// The most rooms that take turns at KataGo. Another is told to try later
    #[arg(long, env = "PARLOR_MAX_EVALUATIONS")]
    #[arg(value_name = "N", default_value = "16")]
    pub max_evaluations: NonZeroUsize,

    /// A Go program that has had nothing to do for this long is stopped
    #[arg(long, env = "PARLOR_ENGINE_IDLE")]
    #[arg(value_name = "TIME", default_value = "5m", value_parser = duration)]
    pub engine_idle: Duration,
}
