//! The console front end: the same reducer, with no escape codes and no pause.
//!
//! It mirrors the full screen. There is one [`event_loop`], and each screen tells its news through
//! a [`Narrator`](narrator::Narrator), as it draws itself through a `View`.

mod analysis;
mod board;
mod card_review;
mod drill;
mod event_loop;
mod exercise;
mod input;
mod menu;
mod narrator;
mod replay;
mod review;
mod table;
mod warnings;

pub use event_loop::run;
pub use warnings::warn;
