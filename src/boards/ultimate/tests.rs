use super::endgame::Solver;
use super::network::TRAINED;
use super::search::Search;
use super::*;
use crate::boards::basics::{Budget, Level, Value};
use crate::rng::Rng;

fn budget() -> Budget<'static> {
    Budget::new(Budget::SECOND, &|_| false)
}

fn perft(position: &Ultimate, depth: usize) -> u64 {
    match depth {
        1 => position.legal_moves().count() as u64,
        _ => position.legal_moves().map(|spot| perft(&position.after(spot), depth - 1)).sum(),
    }
}

/// The value, and the plies to the end with the winner hurrying.
fn minimax(position: &Ultimate) -> (Value, usize) {
    let unplayed =
        if position.outcome() == Some(Outcome::Drawn) { Value::Draw } else { Value::Loss };
    let merit = |&(value, plies): &(Value, usize)| {
        (value, if value == Value::Win { 81 - plies } else { plies })
    };
    let replies = position.legal_moves().map(|spot| minimax(&position.after(spot)));
    replies
        .map(|(value, plies)| (value.reversed(), plies + 1))
        .max_by_key(merit)
        .unwrap_or((unplayed, 0))
}

#[test]
fn the_sample_positions_have_their_results_and_move_counts() {
    let rows: Vec<_> =
        include_str!("../../../tests/samples/ultimate-perft.tsv").lines().skip(2).collect();
    assert!(rows.len() > 50);
    for row in rows {
        let [moves, result, counts] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let spots =
            moves.split(' ').flat_map(|digits| usize::from_str_radix(digits, 9)).map(Spot::new);
        let position = spots.fold(Ultimate::new(), |position, spot| position.after(spot));
        let outcomes = [
            ("1", Outcome::Won(Player::X)),
            ("-1", Outcome::Won(Player::O)),
            ("0", Outcome::Drawn),
        ];
        assert_eq!(
            position.outcome(),
            outcomes.iter().find(|known| known.0 == result).map(|known| known.1),
            "{row}"
        );
        for (depth, count) in (1..).zip(counts.split(',')) {
            assert_eq!(perft(&position, depth).to_string(), count, "{row}");
        }
    }
}

#[test]
#[ignore = "a minute in a debug build"]
fn the_published_counts_at_depths_7_and_8() {
    assert_eq!([7, 8].map(|depth| perft(&Ultimate::new(), depth)), [33_782_544, 281_067_408]);
}

#[test]
fn what_the_search_and_the_solver_prove_agrees_with_plain_minimax() {
    let mut values = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let (mut position, mut rng) = (Ultimate::new(), Rng::new(seed));
        while position.outcome().is_none()
            && position.free.iter().map(|&free| bits::count(free)).sum::<usize>() > 8
        {
            position =
                position.after(rng.pick(&position.legal_moves().collect::<Vec<_>>()).unwrap());
        }
        if position.outcome().is_some() {
            continue;
        }
        let (value, plies) = minimax(&position);
        let value_of = |spot| minimax(&position.after(spot)).0.reversed();
        let mut search = Search::new(position, &TRAINED);
        search.run(&mut budget());
        assert_eq!(value_of(search.best(0.0, &mut rng, |_| ())), value);
        for (spot, worth) in search.worths() {
            assert!(worth.proved().is_none_or(|proved| proved == value_of(spot)));
        }
        // With a table of one entry too, in which every position collides.
        for mut solver in [0, 1 << 20].map(|memory| Solver::new(&position, memory)) {
            assert_eq!(solver.value(&position, &mut budget()), Some(value));
            assert_eq!(
                solver.keeping_move(&position, value, &mut budget()).map(value_of),
                Some(value)
            );
            let winner = Player::at_ply(position.ply() + usize::from(value != Value::Win));
            assert_eq!(
                solver.distance(&position, winner, &mut budget()),
                (value != Value::Draw).then_some(plies)
            );
        }
        values.insert(value);
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn a_small_drawn_endgame_is_solved_in_little_memory() {
    let moves = "05 57 78 81 10 07 76 68 80 01 13 31 16 63 36 65 51 56 60 00 08 88 86 61 75 52 20 02 \
                 26 64 44 40 21 47 72 22 24 46 30 53 33 85 55 58";
    let spots = moves.split(' ').flat_map(|digits| usize::from_str_radix(digits, 9)).map(Spot::new);
    let position = spots.fold(Ultimate::new(), Ultimate::after);
    assert_eq!(Solver::new(&position, 1 << 20).value(&position, &mut budget()), Some(Value::Draw));
}

#[test]
fn medium_clearly_beats_easy() {
    let is_won = |&seed: &u64| {
        let (mut position, side) = (Ultimate::new(), Player::BOTH[seed as usize % 2]);
        while position.outcome().is_none() {
            let level =
                if Player::at_ply(position.ply()) == side { Level::Medium } else { Level::Easy };
            let seed = seed * 100 + position.ply() as u64;
            let spot = levels::choose(&position, level, seed, &mut budget());
            position = position.after(spot.unwrap());
        }
        position.outcome() == Some(Outcome::Won(side))
    };
    assert!((0..20).filter(is_won).count() >= 15);
}
