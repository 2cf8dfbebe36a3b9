//! Points as the Gomocup protocol writes them: `x,y`, counted from 0 at the top left.

use crate::boards::{Game, Rules, Spot};

pub fn read(rules: Rules, point: &str) -> Option<Spot> {
    let mut figures = point.trim().split(',');
    let column = figures.next()?.parse().ok()?;
    let row = figures.next()?.parse().ok()?;
    rules.spot(column, row)
}

pub fn write(rules: Rules, spot: Spot) -> String {
    let (column, row) = rules.place(spot);
    format!("{column},{row}")
}

/// Plays a line of points with spaces between. Any other line, such as a heading, gives `None`.
pub fn read_game(rules: Rules, line: &str) -> Option<Game> {
    let mut game = Game::new(rules);
    for point in line.split(' ') {
        let spot = read(rules, point)?;
        game.play(spot).ok()?;
    }
    Some(game)
}
