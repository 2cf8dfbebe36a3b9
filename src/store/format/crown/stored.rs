//! The names under which a card game's state and events are stored.
//!
//! Each type here is serde's remote definition of a type in `crown`, as `StoredTable` is of
//! `Table`, and does not compile unless the two agree. When a field or a variant is renamed there,
//! rename it here and keep the stored name with `#[serde(rename = "...")]`. The tests spell out
//! every such name.
//!
//! A card and a set are stored as their ids, and a seat as its number.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::crown::{self, Card, CardSet, Seat, Set, state};
use crate::record;
use crate::rng::hexadecimal;

/// Defines a module for `#[serde(with)]` that stores a list, since serde does not apply a remote
/// definition inside a `Vec`.
macro_rules! list {
    ($module:ident, $item:ty, $definition:literal) => {
        pub mod $module {
            use super::*;

            #[derive(Serialize, Deserialize)]
            struct Item(#[serde(with = $definition)] $item);

            pub fn serialize<S: Serializer>(items: &[$item], to: S) -> Result<S::Ok, S::Error> {
                to.collect_seq(items.iter().cloned().map(Item))
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<$item>, D::Error> {
                let items: Vec<Item> = Vec::deserialize(from)?;
                Ok(items.into_iter().map(|Item(item)| item).collect())
            }
        }
    };
}

list!(players, state::Player, "StoredPlayer");
list!(deck_cards, state::DeckCard, "StoredDeckCard");
list!(steps, state::Step, "StoredStep");
list!(events, crown::Event, "StoredEvent");

/// Stores an optional ending, since serde does not apply a remote definition inside an `Option`.
mod ending {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Item(#[serde(with = "StoredEnding")] crown::Ending);

    pub fn serialize<S: Serializer>(
        ending: &Option<crown::Ending>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        ending.map(Item).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<crown::Ending>, D::Error> {
        let item: Option<Item> = Option::deserialize(from)?;
        Ok(item.map(|Item(ending)| ending))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Table")]
pub struct StoredTable {
    set: Set,
    dukes_only: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_rares: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chosen_hands: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chairs: Vec<Seat>,
    #[serde(with = "players")]
    players: Vec<state::Player>,
    #[serde(with = "StoredMarket")]
    market: state::Market,
    #[serde(with = "StoredTurn")]
    turn: state::Turn,
    #[serde(with = "steps")]
    pending: Vec<state::Step>,
    declared: Vec<Seat>,
    is_overtime: bool,
    #[serde(default, with = "ending")]
    ending: Option<crown::Ending>,
    answered: u32,
    #[serde(skip)]
    events: Option<Vec<crown::Event>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Player")]
struct StoredPlayer {
    #[serde(with = "StoredField")]
    field: crown::Field,
    debt: u32,
    turns: u32,
    ramparts: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Field")]
struct StoredField {
    #[serde(with = "StoredDomain")]
    domain: state::Domain,
    hand: Vec<Card>,
    #[serde(with = "deck_cards")]
    deck: Vec<state::DeckCard>,
    discard: Vec<Card>,
    #[serde(with = "hexadecimal")]
    shuffle_seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Domain")]
struct StoredDomain {
    princess: Option<Card>,
    cards: Vec<Card>,
    kept: Vec<Card>,
    estate_counters: u8,
    twin_counters: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::DeckCard")]
struct StoredDeckCard {
    card: Card,
    face_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Market")]
struct StoredMarket {
    piles: Vec<(Card, u8)>,
    supply: Vec<Card>,
    curses: u8,
    princesses: CardSet,
    outskirts: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Turn")]
struct StoredTurn {
    seat: Seat,
    #[serde(with = "StoredPhase")]
    phase: crown::Phase,
    #[serde(with = "StoredChain")]
    chain: crown::Chain,
    is_extra: bool,
    has_extra_coming: bool,
    has_studied: bool,
    estates_used: u8,
    just_kept: CardSet,
    has_rich_villages: bool,
    may_bribe: bool,
    has_delivery: bool,
    resupplies: u8,
    borrowed: u32,
    charmed: CardSet,
    #[serde(with = "deck_cards")]
    looking_at: Vec<state::DeckCard>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Phase", rename_all = "kebab-case")]
enum StoredPhase {
    Main,
    Buying,
    Setting,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Chain")]
struct StoredChain {
    coins: u32,
    links: u32,
    played: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::Step", rename_all = "kebab-case")]
enum StoredStep {
    Coins(Card),
    Draw(u8),
    Ask(#[serde(with = "StoredQuestion")] crown::Question),
    Grant(#[serde(with = "StoredTurnEffect")] state::TurnEffect),
    OfferDefense(Card),
    EachOpponent(#[serde(with = "StoredOpponentEffect")] state::OpponentEffect),
    Strike(Seat, #[serde(with = "StoredOpponentEffect")] state::OpponentEffect),
    TakeCurse,
    TakeFaceUpRun,
    RevealEveryTop,
    DigUpTreasure,
    LookAtTop,
    CollectInterest,
    CleanUp,
    TakeSeats,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::TurnEffect", rename_all = "kebab-case")]
enum StoredTurnEffect {
    RichVillages,
    Bribes,
    Delivery,
    Resupply,
    Loan,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "state::OpponentEffect", rename_all = "kebab-case")]
enum StoredOpponentEffect {
    DiscardKept,
    DiscardTerritory,
    DiscardDearCard,
    Charm,
    CurseUnderDeck,
    CurseToDiscard,
    SiftTop,
    Gossip,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Question", rename_all = "kebab-case")]
enum StoredQuestion {
    Turn,
    Trade,
    Contribute,
    Wish { discarded: u8 },
    Draft,
    Pawn,
    Shelve { shelved: u8 },
    Develop,
    Imitate,
    Venture,
    Discover { max_cost: u32 },
    GazeDiscard,
    GazeReturn { returned: u8 },
    Treasure(Card),
    Deliver(Card),
    Resupply,
    Scout(Seat),
    Ram(Seat),
    Charm,
    Sacrifice,
    Guard { target: Seat, revealed: u8 },
    Gossip(Seat),
    Maids { left: u8 },
    Recruit { left: u8 },
    Study,
    Fetch,
    Defend { seat: Seat, attack: Card, refuge_shown: bool },
    Shelter(Seat),
    Surrender(Seat),
    Flee(Seat),
    OpeningHand(Seat),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Event", rename_all = "kebab-case")]
enum StoredEvent {
    TurnBegan(Seat),
    ExtraTurnBegan(Seat),
    Did(Seat, #[serde(with = "StoredDeed")] crown::Deed, Card),
    Drew(Seat, u8),
    Looked(Seat, u8),
    Shuffled(Seat),
    Gained(Seat, u32),
    ShowedHand(Seat, Vec<Card>),
    Stocked(Card),
    Declared(Seat),
    Cancelled(Seat),
    Overtime,
    Ended,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Deed", rename_all = "kebab-case")]
enum StoredDeed {
    Played,
    Imitated,
    Kept,
    Recalled,
    Used,
    Bought,
    LostToBribe,
    Acquired,
    Backed,
    Set,
    Discarded,
    Banished,
    Revealed,
    Defended,
    PutOnDeck,
    PutUnderDeck,
    TookIntoHand,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Ending")]
struct StoredEnding {
    winner: Option<Seat>,
    #[serde(with = "StoredVictory")]
    by: crown::Victory,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crown::Victory", rename_all = "kebab-case")]
pub enum StoredVictory {
    Coronation,
    Overtime,
    Judgement,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "record::CrownResult", rename_all = "kebab-case")]
pub enum StoredCrownResult {
    Won,
    Drawn,
    Lost,
}
