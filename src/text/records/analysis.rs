//! Words for the analysis board, and for what a record says.

use super::RecordMsg;
use crate::app::overlay::AnalysisBoard;
use crate::app::overlay::analysis::{Answer, SetUp, Verdict};
use crate::boards::advisor::TIME_TO_SOLVE;
use crate::boards::{Outcome, Player, Rules, Worth};
use crate::interchange::{Judgement, Markup, Node, ScoreSheet, Target};
use crate::record::{Sides, Who};
use crate::settings::Naming;
use crate::text::{CoachMsg, Msg, Text, name, printable};

/// The most characters of a name or a label that are shown.
const LONGEST_NAME: usize = 40;

/// The start of some text from a record, on one line and safe to print.
pub fn quoted(text: &str) -> String {
    on_one_line(&text.chars().take(LONGEST_NAME).collect::<String>())
}

fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    printable(&words.join(" "))
}

/// The sign of a judgement, as players write it.
pub fn judgement_sign(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Good => "!",
        Judgement::Interesting => "!?",
        Judgement::Doubtful => "?!",
        Judgement::Bad => "?",
        Judgement::VeryBad => "??",
    }
}

/// Any record is told as a game between two people.
fn who(rules: Rules, player: Player) -> Who {
    Sides::TWO_PEOPLE.who_on(rules, player)
}

impl Text {
    /// Each side, with its name and rank if the record has them.
    pub fn players(&self, sheet: &ScoreSheet) -> [String; 2] {
        Player::BOTH.map(|player| {
            let side = self.player(who(sheet.rules, player));
            let name = quoted(&format!("{} {}", sheet.name(player), sheet.rank(player)));
            if name.is_empty() { side } else { format!("{side}: {name}") }
        })
    }

    /// The event and the date, if the record has either.
    pub fn occasion(&self, sheet: &ScoreSheet) -> Option<String> {
        let mut facts = ["EV", "DT"].map(|property| quoted(&sheet.root().text(property))).to_vec();
        facts.retain(|fact| !fact.is_empty());
        (!facts.is_empty()).then(|| self.list(&facts))
    }

    /// Which move is on the board, or where the variation left the main line.
    pub fn place_in_game(&self, board: &AnalysisBoard) -> String {
        let AnalysisBoard { place, sheet, .. } = board;
        if place.is_in_variation() {
            return self.counted(RecordMsg::InVariation, place.moves_before_variation(&sheet.tree));
        }
        let total = place.moves_in_line(&sheet.tree);
        self.fill(
            RecordMsg::AtMove,
            [("number", place.line.length.into()), ("total", total.into())],
        )
    }

    /// The same for the status bar, which also says where one can go.
    pub fn place_in_tree(&self, board: &AnalysisBoard) -> String {
        let place = &board.place;
        let mut sentences = if place.is_in_variation() {
            vec![self.counted(RecordMsg::MoveOfVariation, place.line.length)]
        } else if board.node().is_set_up()
            && let Some(mover) = place.line.position.to_move()
        {
            vec![self.fill(RecordMsg::WillMove, [("who", self.who(who(board.sheet.rules, mover)))])]
        } else {
            vec![self.place_in_game(board)]
        };
        if !place.branches.is_empty() {
            sentences.push(self.counted(RecordMsg::AtFork, place.branches.len()));
        } else if place.is_in_variation() {
            sentences.push(self.say(RecordMsg::EscReturns));
        }
        self.paragraph(&sentences)
    }

    /// The paragraphs of the record's comment on the position.
    pub fn comment(&self, board: &AnalysisBoard) -> Vec<String> {
        let comment = board.node().comment();
        comment.lines().map(on_one_line).filter(|paragraph| !paragraph.is_empty()).collect()
    }

    /// What a node does, in a word: its move's label, or that it passes or sets stones up.
    pub fn node_in_a_word(&self, node: &Node, naming: Naming) -> String {
        let step = match node.played(naming.rules).map(|played| played.target) {
            Some(Target::Spot(spot)) => return naming.of(spot),
            Some(Target::OffBoard) => return "?".to_owned(),
            Some(Target::Pass) => "pass",
            None if node.is_set_up() => "set-up",
            None => "note",
        };
        self.fill(RecordMsg::Step, [("step", step.into())])
    }

    /// The ways to go on from a fork.
    pub fn variations_here(&self, board: &AnalysisBoard, naming: Naming) -> Option<String> {
        let branches = board.place.branches.iter();
        let steps: Vec<String> =
            branches.map(|&id| self.node_in_a_word(&board.sheet.tree[id], naming)).collect();
        (!steps.is_empty())
            .then(|| self.fill(RecordMsg::VariationsHere, [("moves", self.list(&steps).into())]))
    }

    /// The labels and marks on the board, for those who cannot see them.
    pub fn markup_here(&self, board: &AnalysisBoard, naming: Naming) -> Option<String> {
        let markup = board.node().markup(naming.rules).into_iter();
        let marks: Vec<String> = markup
            .map(|(spot, mark)| format!("{} {}", naming.of(spot), self.markup(&mark)))
            .collect();
        (!marks.is_empty())
            .then(|| self.fill(RecordMsg::MarkupHere, [("marks", self.list(&marks).into())]))
    }

    fn markup(&self, markup: &Markup) -> String {
        match markup {
            Markup::Label(label) => quoted(label),
            shape => self.fill(RecordMsg::Shape, [("shape", name(shape))]),
        }
    }

    /// The result, if the game or the variation ends here, or else why it cannot go on.
    pub fn result_here(&self, board: &AnalysisBoard) -> Option<String> {
        let AnalysisBoard { place, sheet, .. } = board;
        let who = |player| who(sheet.rules, player);
        let result = |outcome| match outcome {
            Outcome::Won(winner) => self.won_by(Some(who(winner))),
            Outcome::Drawn => self.won_by(None),
        };
        if let Some(fault) = place.line.fault() {
            return Some(self.fill(RecordMsg::BadLine, [("error", self.fault(fault).into())]));
        }
        if let Some(outcome) = place.line.position.outcome() {
            let mut sentences = Vec::new();
            if let Some((_, foul)) = place.line.foul {
                sentences
                    .push(self.fill(RecordMsg::EndsInFoul, [("foul", self.foul(foul).into())]));
            }
            sentences.push(result(outcome));
            return Some(self.paragraph(&sentences));
        }
        if place.is_in_variation() || sheet.tree.next(place.node()).is_some() {
            return None;
        }
        let result = result(sheet.result()?);
        match sheet.early_end() {
            Some(ending) => Some(self.paragraph(&[self.ending(ending, who), result])),
            None => Some(result),
        }
    }

    /// What the solver has found, once it has been asked.
    pub fn solution(&self, board: &AnalysisBoard, naming: Naming) -> Option<String> {
        let seconds = TIME_TO_SOLVE.as_secs();
        let solution = match board.engine.verdict.as_ref()? {
            Verdict::Awaited => return Some(self.counted(RecordMsg::Solving, seconds)),
            Verdict::Unknown => return Some(self.counted(RecordMsg::Unsolved, seconds)),
            Verdict::Proved(solution) => solution,
        };
        let mover = self.who(who(naming.rules, board.place.line.position.mover()));
        let score = self.worth(Worth::of(solution.value));
        let value = self.fill(Msg::PositionValue, [("who", mover), ("score", score.into())]);
        let labels: Vec<String> = solution.line.iter().map(|&spot| naming.of(spot)).collect();
        let play = match &labels[..] {
            [] => return Some(value),
            [only] => self.fill(Msg::SolvedMove, [("cell", only.into())]),
            _ => self.fill(CoachMsg::SolvedLine, [("moves", labels.join(" ").into())]),
        };
        Some(self.paragraph(&[value, play]))
    }

    /// Whose stones are being placed, and whose turn it will be.
    pub fn set_up(&self, set_up: &SetUp, rules: Rules) -> [String; 2] {
        [(RecordMsg::Placing, set_up.colour), (RecordMsg::WillMove, set_up.mover)]
            .map(|(msg, player)| self.fill(msg, [("who", self.who(who(rules, player)))]))
    }

    pub fn save_answer(&self, answer: Answer, sheet: &ScoreSheet) -> String {
        let file = sheet.file().and_then(|path| path.file_name()).unwrap_or_default();
        let file = quoted(&file.to_string_lossy());
        self.fill(RecordMsg::SaveAnswer, [("answer", name(answer)), ("file", file.into())])
    }
}
