//! The engine for gomoku, which is five in a row.
//!
//! [`pattern`] names what a stone would make on one line, and [`point_eval`] on the [`crossing`] of
//! all four. [`board`] keeps those up to date for every free point, which makes [`tactics`] almost
//! free. A [`network`] judges positions and ranks moves. [`search`] looks for the best move, with as
//! much [`selectivity`] as pays, and [`vct`] and [`guided`] prove wins. The rest of the program
//! reaches them through [`engine`] and [`proof`].

pub mod board;
mod crossing;
mod engine;
mod guided;
mod history;
pub mod inputs;
pub mod lookup;
pub mod network;
mod order;
mod pattern;
pub mod point;
mod point_eval;
mod proof;
mod search;
mod selectivity;
mod strategy;
mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
mod vcf;
mod vct;

pub use engine::GomokuEngine;
pub use lookup::warm_up;
pub use proof::{Prover, ProverTables};
pub use transposition::TranspositionTable;
