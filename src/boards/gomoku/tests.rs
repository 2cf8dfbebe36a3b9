use super::*;
use crate::boards::grid::Grid;
use crate::rng::Rng;

/// Unfinished games with their stones crowded into one corner or another, so that threats abound.
fn positions() -> impl Iterator<Item = Grid> {
    let (shape, mut rng) = (Shape::new(20, 20, None, false).unwrap(), Rng::new(3));
    let random = move || {
        let shape = shape.under(rng.pick(&[Rule::Freestyle, Rule::Standard, Rule::Renju])?).ok()?;
        let (mut grid, left, top) = (Grid::new(shape), 13 * rng.below(2), 13 * rng.below(2));
        for _ in 0..12 + rng.below(24) {
            let spot = shape.spot(left + rng.below(7), top + rng.below(7))?;
            if grid.legal_moves().any(|legal| legal == spot) {
                grid.play(spot).ok()?;
            }
        }
        grid.outcome().is_none().then_some(grid)
    };
    std::iter::repeat_with(random).flatten()
}

#[test]
fn the_board_sees_a_five_exactly_where_the_rules_do() {
    for grid in positions().take(300) {
        let (board, mover) = (Board::new(&Stones::of(&grid).unwrap()), grid.to_move().unwrap());
        for (side, player) in [(Player::X, mover), (Player::O, mover.opponent())] {
            let seen = board.points_of(side, Threat::Five).map(|point| point.spot(grid.shape()));
            assert!(seen.eq(grid.free().filter(|&spot| grid.completes_line(player, spot))));
            for spot in grid.free() {
                assert_eq!(
                    board.is_forbidden(side, Point::of(grid.shape(), spot)),
                    grid.foul(player, spot).is_some()
                );
            }
        }
    }
}

#[test]
fn every_move_that_is_not_among_the_defences_loses() {
    let mut four_threes = 0;
    for grid in positions().take(600) {
        let mut board = Board::new(&Stones::of(&grid).unwrap());
        let (Situation::Open, Some(defences)) = (board.situation(), board.defences()) else {
            continue;
        };
        four_threes += usize::from(board.count(Player::O, Threat::OpenFour) == 0);
        let before = (board.hash(), board.evaluate());
        for point in board.free().iter().filter(|&point| !defences.contains(point)) {
            board.play(point);
            assert!(matches!(board.situation(), Situation::Won(_)), "{point:?} in {grid:?}");
            board.undo();
        }
        assert_eq!((board.hash(), board.evaluate()), before);
    }
    assert!(four_threes > 0);
}

#[test]
fn the_updated_evaluation_is_that_of_a_board_set_up_afresh() {
    for mut grid in positions().take(100) {
        let mut board = Board::new(&Stones::of(&grid).unwrap());
        for plies in 1..=4 {
            let point = MovePicker::new(&board, board.candidates()).next().unwrap();
            board.play(point);
            grid.play(point.spot(grid.shape())).unwrap();
            let Some(stones) = Stones::of(&grid) else { break };
            assert_eq!(board.evaluate(), Board::new(&stones).evaluate(), "{plies} after {grid:?}");
        }
    }
}
