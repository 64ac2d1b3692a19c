//! The program as its user meets it: flags, commands, what it prints, and how it is stopped.

pub mod admin;
pub mod banner;
pub mod desktop;
pub mod options;
pub mod signals;
