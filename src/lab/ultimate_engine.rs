//! The master of Ultimate, behind as much of the Gomocup protocol as the referee uses. The board is
//! 9×9, and `BOARD` lists the moves in order.

use std::time::{Duration, Instant};

use crate::boards::ultimate::search::WORK_PER_STEP;
use crate::boards::ultimate::{Ultimate, levels};
use crate::boards::{Budget, Level, Rules};
use crate::lab::openings::{point_of, spot_at};

pub fn serve() {
    let (mut position, mut time) = (Ultimate::new(), Duration::from_millis(100));
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let Some(spot) = words.last().and_then(|point| spot_at(Rules::Ultimate, point)) {
            position.play(spot).unwrap();
        }
        match words[..] {
            ["START", _] => println!("OK"),
            ["INFO", "timeout_turn", ms] => time = Duration::from_millis(ms.parse().unwrap()),
            ["TURN", _] | ["DONE"] => {
                let deadline = Instant::now() + time;
                let is_late = |_| Instant::now() >= deadline;
                let mut budget = Budget::new(u64::MAX, &is_late);
                let spot = levels::choose(&position, Level::Master, 0, &mut budget).unwrap();
                position.play(spot).unwrap();
                println!(
                    "MESSAGE nodes {}\n{}",
                    budget.spent() / WORK_PER_STEP,
                    point_of(Rules::Ultimate, spot)
                );
            }
            _ => {}
        }
    }
}
