mod problems;
mod progress;

use super::*;
use crate::boards::Rules;

fn rules(name: &str) -> Rules {
    table::read(&format!("{name} | | hold | | win | 1")).rules()
}
