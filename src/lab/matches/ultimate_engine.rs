//! The master of Ultimate, behind as much of the Gomocup protocol as the referee uses. The board is
//! 9×9, and `BOARD` lists the moves in order.

use std::time::{Duration, Instant};

use super::points;
use crate::boards::ultimate::Ultimate;
use crate::boards::ultimate::master::Master;
use crate::boards::ultimate::search::WORK_PER_STEP;
use crate::boards::{Budget, Rules};

/// The time for a move until the referee names another.
const DEFAULT_TIME: Duration = Duration::from_millis(100);

/// Plays one game over standard input and output.
pub fn serve() {
    let mut position = Ultimate::new();
    let mut master = Master::default();
    let mut time = DEFAULT_TIME;
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<&str> = line.split_whitespace().collect();
        // Both `TURN` and the lines of `BOARD` end in a move.
        if let Some(last_word) = words.last()
            && let Some(spot) = points::read(Rules::Ultimate, last_word)
        {
            position.play(spot).expect("the referee passes on only legal moves");
        }
        match words[..] {
            ["START", _] => println!("OK"),
            ["INFO", "timeout_turn", milliseconds] => {
                time = Duration::from_millis(milliseconds.parse().expect("a time is a number"));
            }
            ["TURN", _] | ["DONE"] => answer(&mut master, &mut position, time),
            _ => {}
        }
    }
}

/// Thinks for `time`, then plays its move and prints it.
fn answer(master: &mut Master, position: &mut Ultimate, time: Duration) {
    let deadline = Instant::now() + time;
    let is_late = |_| Instant::now() >= deadline;
    let mut budget = Budget::new(u64::MAX, &is_late);
    let spot = master.choose(position, 0, &mut budget).expect("the game goes on");
    *position = position.after(spot);
    println!("MESSAGE nodes {}", budget.spent() / WORK_PER_STEP);
    println!("{}", points::write(Rules::Ultimate, spot));
}
