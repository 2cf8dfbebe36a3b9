//! The options of a game in the gallery, and the values that each steps through.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::family::Family;
use crate::app::session::Matchup;
use crate::boards::Rules;
use crate::boards::grid::Shape;
use crate::crown::{Seat, Setup};
use crate::record::TimeControl;
use crate::settings::{Choice, CrownLevel, CrownStyle, Opponent, stepped};

const CLOCKS: [TimeControl; 5] = [
    TimeControl::new(1, 0),
    TimeControl::new(3, 2),
    TimeControl::new(5, 3),
    TimeControl::new(10, 5),
    TimeControl::new(30, 30),
];
const SHORTEST_LINE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GameOption {
    Size,
    Rule,
    Swap2,
    Clock,
    Width,
    Height,
    Line,
    Misere,
    Opponent,
    Level,
    Opener,
    Guided,
    CrownLevel,
    Style,
    Players,
    People,
    Seat,
    Set,
    OwnCards,
    Rares,
    ChosenHands,
}

/// The options of a board game that mean something with the choices made so far.
pub fn of_board(family: Family, matchup: &Matchup) -> Vec<GameOption> {
    use GameOption::{Height, Line, Misere, Rule, Size, Swap2, Width};
    let mut options = match family {
        Family::AnySize => vec![Width, Height, Line, Misere],
        Family::Four => vec![Size],
        Family::Gomoku => vec![Size, Rule, Swap2],
        Family::Classic | Family::Misere | Family::Ultimate | Family::Crown => Vec::new(),
    };
    options.push(GameOption::Opponent);
    if matchup.opponent == Opponent::Machine {
        options.extend([GameOption::Level, GameOption::Opener]);
    }
    if matchup.opponent != Opponent::Message {
        options.push(GameOption::Clock);
    }
    options
}

/// The same for the card game.
pub fn of_crown(matchup: &Matchup) -> Vec<GameOption> {
    use GameOption::{ChosenHands, Guided, OwnCards, People, Players, Rares, Set, Style};
    let mut options = vec![Guided];
    let has_bots = matchup.crown_company.people < matchup.crown_setup.players;
    if has_bots {
        options.extend([GameOption::CrownLevel, Style]);
    }
    options.extend([Players, People]);
    // With chosen hands, the hands decide who sits where.
    if !matchup.crown_setup.chosen_hands {
        options.push(GameOption::Seat);
    }
    options.extend([Set, OwnCards, Rares, ChosenHands]);
    options
}

/// The next of a family's sizes, under the same rule where that is possible.
pub fn resized(family: Family, rules: Rules, step: isize) -> Rules {
    let size = stepped(&family.boards(), &rules.freestyle(), step);
    size.under(rules.rule()).unwrap_or(size)
}

/// A grid with one of its measures changed. The line shrinks with the board.
pub fn reshaped(rules: Rules, option: GameOption, step: isize) -> Option<Rules> {
    let shape = rules.shape()?;
    let mut width = shape.width();
    let mut height = shape.height();
    let mut line = shape.line();
    let mut is_misere = shape.is_misere();
    match option {
        GameOption::Width => width = counted(Shape::SIDES, width, step),
        GameOption::Height => height = counted(Shape::SIDES, height, step),
        GameOption::Line => line = counted(SHORTEST_LINE..=width.max(height), line, step),
        GameOption::Misere => is_misere = !is_misere,
        _ => return None,
    }
    let line = line.min(width.max(height));
    Shape::new(width, height, Some(line), is_misere).ok().map(Rules::Grid)
}

impl Matchup {
    pub(super) fn step_clock(&mut self, step: isize) {
        // A clock from a flag may lie between those on offer.
        let mut clocks = BTreeSet::from(CLOCKS.map(Some));
        clocks.extend([None, self.clock]);
        self.clock = stepped(&Vec::from_iter(clocks), &self.clock, step);
    }

    /// A level and a style exclude each other.
    pub(super) fn step_crown_level(&mut self, step: isize) {
        self.crown_level = self.crown_level.stepped(step);
        self.crown_company.style = None;
    }

    pub(super) fn step_style(&mut self, step: isize) {
        let styles = none_or(CrownStyle::ALL.iter().copied());
        self.crown_company.style = stepped(&styles, &self.crown_company.style, step);
        self.crown_level = CrownLevel::Medium;
    }

    /// The people and the seat must fit the table.
    pub(super) fn step_players(&mut self, step: isize) {
        let players = counted(Setup::PLAYERS, self.crown_setup.players, step);
        self.crown_setup.players = players;
        self.crown_company.people = self.crown_company.people.min(players);
        self.crown_company.seat.take_if(|seat| seat.index() >= players);
    }

    pub(super) fn step_people(&mut self, step: isize) {
        let range = 1..=self.crown_setup.players;
        self.crown_company.people = counted(range, self.crown_company.people, step);
    }

    pub(super) fn step_seat(&mut self, step: isize) {
        let seats = none_or((0..self.crown_setup.players as u8).map(Seat));
        self.crown_company.seat = stepped(&seats, &self.crown_company.seat, step);
    }

    pub(super) fn toggle_chosen_hands(&mut self) {
        self.crown_setup.chosen_hands = !self.crown_setup.chosen_hands;
        self.crown_company.seat = None;
    }
}

/// The next number of a range, going round at its ends.
fn counted(range: RangeInclusive<usize>, current: usize, step: isize) -> usize {
    stepped(&Vec::from_iter(range), &current, step)
}

fn none_or<T>(values: impl Iterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.map(Some)).collect()
}
