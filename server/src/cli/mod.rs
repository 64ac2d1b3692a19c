//! The program as its user meets it: flags, commands, the browser that it opens, and signals.

pub mod admin;
pub mod desktop;
pub mod options;
pub mod signals;
