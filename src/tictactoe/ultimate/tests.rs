use super::search::Search;
use super::*;
use crate::rng::Rng;
use crate::tictactoe::engine::{Budget, Level, Value, Worth};

fn budget() -> Budget<'static> {
    Budget::new(Budget::SECOND, &|_| false)
}

fn after(position: &Ultimate, spot: Spot) -> Ultimate {
    let mut next = *position;
    next.play(spot).unwrap();
    next
}

fn perft(position: &Ultimate, depth: usize) -> u64 {
    match depth {
        1 => position.legal_moves().count() as u64,
        _ => position.legal_moves().map(|spot| perft(&after(position, spot), depth - 1)).sum(),
    }
}

fn minimax(position: &Ultimate) -> Value {
    let unplayed =
        if position.outcome() == Some(Outcome::Drawn) { Value::Draw } else { Value::Loss };
    position
        .legal_moves()
        .map(|spot| minimax(&after(position, spot)).reversed())
        .max()
        .unwrap_or(unplayed)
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
        let position = spots.fold(Ultimate::new(), |position, spot| after(&position, spot));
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
fn what_the_search_proves_agrees_with_plain_minimax() {
    let mut values = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let (mut position, mut rng) = (Ultimate::new(), Rng::new(seed));
        while position.outcome().is_none()
            && position.free.iter().map(|&free| bits::count(free)).sum::<usize>() > 8
        {
            position =
                after(&position, rng.pick(&position.legal_moves().collect::<Vec<_>>()).unwrap());
        }
        if position.outcome().is_some() {
            continue;
        }
        let mut search = Search::new(position, seed, 1 << 24);
        search.run(&mut budget());
        assert_eq!(search.proof(), Some(minimax(&position)));
        assert_eq!(search.proof(), Some(minimax(&after(&position, search.best())).reversed()));
        for (spot, worth) in search.worths(&mut budget()) {
            let Worth::Proved { value, .. } = worth else { panic!("{worth:?}") };
            assert_eq!(value, minimax(&after(&position, spot)).reversed());
            values.insert(value);
        }
    }
    assert_eq!(values.len(), 3);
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
            position = after(&position, spot.unwrap());
        }
        position.outcome() == Some(Outcome::Won(side))
    };
    assert!((0..20).filter(is_won).count() >= 15);
}
