//! The machine's levels of play.

/// How well the machine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes the first free cell from the top left.
    Naive,
    /// Plays at random, and notices only half of its own wins.
    Easy,
    /// Always completes or blocks a line, but sees no fork coming.
    #[default]
    Medium,
    /// Plays perfectly, but now and then takes a natural-looking cell without thinking.
    Hard,
    /// Never loses, wins as fast as it can, and sets the best traps.
    Master,
}
