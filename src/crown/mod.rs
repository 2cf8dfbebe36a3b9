//! Heart of Crown, a deck-building game whose action phase is a chain.
//!
//! # The chain
//!
//! Each card is a step. It takes the coins so far and the player's [`Field`], and then either
//! leaves a link open for another card or ends the chain. Ending is no failure: the later cards
//! do not run, and the coins and the field are kept.
//!
//! ```
//! use sanmoku::crown::Card::{Alchemist, City, Duke, FarmingVillage, PostHorse, Stop};
//! use sanmoku::crown::{Field, Flow, Rehearsal};
//!
//! let hand = [FarmingVillage, FarmingVillage, Alchemist, Stop];
//! let mut turn = Rehearsal::new(Field::new(&hand, &[City, Duke], &[]), 0);
//!
//! assert_eq!(turn.play(FarmingVillage), Ok(Flow::Continue)); // a coin
//! assert_eq!(turn.play(Alchemist), Ok(Flow::Continue)); // draws the City and the Duke
//! assert_eq!(turn.play(City), Ok(Flow::Continue)); // just drawn, and two more coins
//! assert_eq!(turn.play(Stop), Ok(Flow::End)); // no link
//! assert!(turn.play(FarmingVillage).is_err()); // so this one does not run
//!
//! assert_eq!(turn.chain().coins(), 3);
//! assert_eq!(turn.field().hand(), [FarmingVillage, Duke]);
//!
//! // A card with two links forks the chain, and then Stop ends only one branch.
//! let mut turn = Rehearsal::new(Field::new(&[PostHorse, Stop, City], &[], &[]), 0);
//! turn.play(PostHorse)?;
//! assert_eq!(turn.play(Stop), Ok(Flow::Continue));
//! # Ok::<(), sanmoku::crown::Illegal>(())
//! ```
//!
//! # The whole game
//!
//! A [`Game`] asks one seat one [`Question`] at a time. A [`Bot`] answers from that seat's
//! [`View`], which has no hidden cards in it.
//!
//! ```
//! use sanmoku::crown::{Bot, Game, Setup};
//!
//! let mut game = Game::new(Setup::new(2)?, 7);
//! while let Some(seat) = game.asking() {
//!     let answer = Bot::Planner.choose(game.view(seat), 1).expect("this seat is being asked");
//!     game.answer(answer)?;
//! }
//! assert!(game.ending().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the source, start with `chain.rs` and `step.rs`, then `table/resolve.rs`.

pub(crate) mod best_order;
pub(crate) mod bots;
mod card;
mod card_set;
mod chain;
pub(crate) mod chain_puzzle;
mod decision;
mod domain;
mod event;
mod facts;
mod field;
mod game;
mod market;
mod names;
mod rehearsal;
pub(crate) mod review;
mod setup;
pub(crate) mod simulation;
mod staged;
pub(crate) mod state;
mod step;
mod table;

pub use bots::Bot;
pub use card::Card;
pub(crate) use card_set::CardSet;
pub(crate) use card_set::count;
pub use chain::{Chain, Flow};
pub(crate) use chain::{Node, Slot};
pub use decision::{Answer, Illegal, Place, Question, Seat};
pub use event::{Deed, Ending, Event, Victory};
pub(crate) use facts::{Group, Type};
pub use field::Field;
pub use game::Game;
pub use names::UnknownName;
pub(crate) use rehearsal::PlayedCard;
pub use rehearsal::Rehearsal;
pub use setup::{PlayerCountError, Set, Setup};
pub(crate) use staged::Holdings;
pub(crate) use step::{FEE, VENTURE_GAIN};
pub use table::View;
pub(crate) use table::{
    CORONATION_POINTS, Development, HAND_SIZE, OVERTIME_POINTS, Phase, founding_territories,
};
