//! The client against a scripted server, for the faults that a real one cannot be made to show at
//! will.

mod requests;
mod resuming;
mod script;
