//! A board's rules, wherever they are stored.

use serde::{Deserialize, Serialize};

use crate::boards::Rules;
use crate::boards::grid::{Rule, Shape};
use crate::settings::Choice;

#[derive(Serialize, Deserialize)]
pub struct StoredRules {
    board: String,
    /// How many in a row make a line. If this is absent, the board's default is taken.
    line: Option<usize>,
    #[serde(default)]
    misere: bool,
    /// The rule is absent for freestyle, as in version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
}

impl StoredRules {
    pub fn of(rules: Rules) -> Self {
        let rule = match rules.rule() {
            Rule::Freestyle => None,
            rule => Some(rule.name().to_owned()),
        };
        Self {
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            rule,
        }
    }

    /// The rules, or `None` if no game can have them.
    pub fn rules(&self) -> Option<Rules> {
        let rule = match &self.rule {
            Some(name) => Rule::from_name(name)?,
            None => Rule::Freestyle,
        };
        let board: Rules = self.board.parse().ok()?;
        let varied = board.varied(self.line, self.misere).ok()?;
        varied.under(rule).ok()
    }
}
