//! The keys that pick cards. Where the user has taken one for a command, a spare one stands in.

use crate::settings::OwnKeys;

const HAND: &str = "abcdeiv";
/// A key keeps its meaning, so these always take from a pile.
const MARKET: &str = "0123456789xyz";
const PRINCESSES: char = 'w';
/// The table's own commands. One that the user has moved leaves its letter free.
const COMMANDS: &str = "hjklpmfsutogn";
const UNUSED: &str = "r,.;/-=[]'\\`+*#@!$%&^_:<>(){}|~\"";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowKeys {
    /// After the usual ones come the spare keys, for a hand or a question with many rows.
    pub hand: Vec<char>,
    pub market: Vec<char>,
    pub princesses: char,
}

impl RowKeys {
    pub fn beside(own_keys: &[OwnKeys]) -> Self {
        let is_taken = |key: char| {
            own_keys.iter().flat_map(|keys| &keys.own).any(|own| own.to_ascii_lowercase() == key)
        };
        let freed = COMMANDS.chars().filter(|&key| own_keys.iter().any(|keys| keys.usual == key));
        let mut spare = freed.chain(UNUSED.chars()).filter(|&key| !is_taken(key));
        let mut free = |key| if is_taken(key) { spare.next().unwrap_or(key) } else { key };
        let mut hand: Vec<char> = HAND.chars().map(&mut free).collect();
        let princesses = free(PRINCESSES);
        let market = MARKET.chars().map(free).collect();
        hand.extend(spare);
        Self { hand, market, princesses }
    }

    /// Bribes take the spare keys from the end.
    pub(super) fn of_bribe(&self, number: usize) -> Option<char> {
        self.hand[HAND.len()..].iter().rev().nth(number).copied()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = char> {
        self.hand.iter().chain(&self.market).copied().chain([self.princesses])
    }

    /// The keys of a hand's first rows, as the help shows them. The usual five are written "a-e".
    pub fn of_first(&self, rows: usize) -> String {
        String::from_iter(self.hand.iter().take(rows)).replace("abcde", "a-e ").trim().to_owned()
    }
}
