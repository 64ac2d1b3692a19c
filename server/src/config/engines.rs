//! The Go programs that the server may start, and their bounds.

use std::num::NonZeroUsize;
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

    /// A Go program that has had nothing to do for this long is stopped
    #[arg(long, env = "PARLOR_ENGINE_IDLE")]
    #[arg(value_name = "TIME", default_value = "5m", value_parser = duration)]
    pub engine_idle: Duration,
}
