//! A review in the words that a game's record keeps.

use crate::boards::Player;
use crate::boards::advisor::{Grade, Review, Verdict};
use crate::interchange::{Annotation, Annotations, Judgement};
use crate::record::Record;
use crate::settings::Naming;
use crate::text::{ReviewedMove, Text};

impl Text {
    pub fn annotations(&self, record: &Record, review: &Review, naming: Naming) -> Annotations {
        let summaries = Player::BOTH.map(|player| self.side_summary(record, review, player));
        let reviewed =
            (0..review.verdicts.len()).map(|ply| ReviewedMove { record, review, ply, naming });
        let moves = reviewed.filter_map(|reviewed| self.annotation(reviewed)).collect();
        Annotations { summary: summaries.join("\n"), moves }
    }

    /// Only a move that stands out gets one.
    fn annotation(&self, reviewed: ReviewedMove) -> Option<Annotation> {
        self.grade(reviewed)?;
        let verdict = reviewed.verdict()?;
        let mut sentences = self.review_in_sentences(reviewed);
        sentences.extend(self.line_in_full(reviewed));
        let mut better = Vec::new();
        if verdict.is_fault() {
            better.push(verdict.tip.spot);
            better.extend(verdict.tip.sequence.moves().skip(1));
        }
        let comment = self.paragraph(&sentences);
        Some(Annotation { ply: reviewed.ply, judgement: judgement(verdict), comment, better })
    }
}

fn judgement(verdict: &Verdict) -> Judgement {
    match verdict.grade {
        None if verdict.is_only_move => Judgement::Good,
        None | Some(Grade::Inaccuracy) => Judgement::Doubtful,
        Some(Grade::Mistake | Grade::MissedWin) => Judgement::Bad,
        Some(Grade::Blunder) => Judgement::VeryBad,
    }
}
