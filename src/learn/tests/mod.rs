mod problems;
mod progress;

use super::*;
use crate::tictactoe::Rules;

fn rules(name: &str) -> Rules {
    table::read(&format!("{name} | | hold | | win | 1")).rules()
}
