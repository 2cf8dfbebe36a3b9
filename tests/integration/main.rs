//! The tests of the built program and of the public library. They are one binary, which links once.

#[path = "../support/mod.rs"]
mod support;

mod analyze;
mod boards;
mod crown_commands;
mod crown_play;
mod friends;
mod layers;
mod learn;
mod line_mode;
mod listener;
mod manual;
mod memory;
mod records;
mod review;
mod rules;
mod stored;
mod terminal;
mod tools;
