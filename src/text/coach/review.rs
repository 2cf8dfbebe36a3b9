//! Words for the review of a game.

use super::{CoachMsg, percent, value_name};
use crate::boards::advisor::{Deed, Detail, Grade, Review, Sequence, Verdict};
use crate::boards::{Player, Worth};
use crate::record::{Record, Who};
use crate::settings::Naming;
use crate::text::{Msg, Text, accuracy_figure, name};

/// One move of a game that is being reviewed.
#[derive(Clone, Copy)]
pub struct ReviewedMove<'a> {
    pub record: &'a Record,
    pub review: &'a Review,
    pub ply: usize,
    pub naming: Naming,
}

/// What kind of sentence it is, so that a screen can give it a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Better,
    Rule,
}

impl<'a> ReviewedMove<'a> {
    pub fn verdict(self) -> Option<&'a Verdict> {
        self.review.verdicts.get(self.ply)
    }

    pub fn is_turning_point(self) -> bool {
        self.review.turning_point == Some(self.ply)
    }

    fn label(self) -> String {
        self.naming.of(self.record.game.moves()[self.ply])
    }

    fn who(self, ply: usize) -> Who {
        self.record.sides.who_on(self.record.game.rules(), self.record.game.mover_at(ply))
    }
}

impl Text {
    /// What to call a move that stands out.
    pub fn grade(&self, reviewed: ReviewedMove) -> Option<String> {
        let verdict = reviewed.verdict()?;
        let grade = if reviewed.is_turning_point() {
            "turning-point".into()
        } else if verdict.is_only_move {
            "only-move".into()
        } else {
            name(verdict.grade?)
        };
        Some(self.fill(CoachMsg::Grade, [("grade", grade)]))
    }

    /// How the game stands for a side, in one word or figure.
    pub fn chance_in_brief(&self, worth: Worth) -> String {
        let value = worth.proved().map_or("", value_name);
        let blanks = [("value", value.into()), ("count", percent(worth.chance()).into())];
        self.fill(CoachMsg::Standing, blanks)
    }

    /// Who made the move, and in the classic game what it threw away.
    pub fn move_taken(&self, reviewed: ReviewedMove) -> String {
        let verdict = reviewed
            .verdict()
            .filter(|verdict| reviewed.record.game.rules().is_solved() || verdict.slip.is_some());
        self.verdict(reviewed.who(reviewed.ply), &reviewed.label(), verdict)
    }

    /// All that there is to say of a move, for those who cannot see the screen.
    pub fn review_in_sentences(&self, reviewed: ReviewedMove) -> Vec<String> {
        let mut sentences = vec![self.move_taken(reviewed)];
        if let Some(grade) = self.grade(reviewed)
            && let Some(verdict) = reviewed.verdict()
            && !verdict.is_only_move
        {
            let before = self.chance_in_brief(verdict.before);
            let after = self.chance_in_brief(verdict.worth);
            let msg = if before == after { CoachMsg::GradedAlone } else { CoachMsg::Graded };
            let blanks =
                [("grade", grade.into()), ("before", before.into()), ("after", after.into())];
            sentences.push(self.fill(msg, blanks));
        }
        sentences.extend(self.comments(reviewed).into_iter().map(|(words, _)| words));
        sentences
    }

    /// What a move that stands out allowed, and what was better. Other moves get no comment.
    pub fn comments(&self, reviewed: ReviewedMove) -> Vec<(String, Tone)> {
        let Some(verdict) = reviewed.verdict() else { return Vec::new() };
        if verdict.is_only_move {
            let praise = self.fill(CoachMsg::OnlyMove, [("played", reviewed.label().into())]);
            return vec![(praise, Tone::Plain)];
        }
        let mut comments =
            Vec::from_iter(self.consequence(reviewed, verdict).map(|it| (it, Tone::Plain)));
        if verdict.is_fault() && matches!(verdict.tip.detail, Some(Detail::SecondThreat(_))) {
            // Against two threats no move was much better.
            comments.push((self.reason(&verdict.tip, reviewed.naming), Tone::Plain));
        } else if verdict.is_fault() {
            let reason = self.paragraph(&self.what_it_does(&verdict.tip, reviewed.naming));
            let better = self.fill(CoachMsg::Better, [("reason", in_mid_sentence(reason).into())]);
            comments.push((better, Tone::Better));
        } else if reviewed.is_turning_point() {
            comments.push((self.say(CoachMsg::NeverHadAChance), Tone::Plain));
        }
        // Other boards have only a few general maxims, so one is told only at the turning point.
        let wants_rule = reviewed.is_turning_point() || reviewed.record.game.rules().is_solved();
        if let Some(maxim) = verdict.maxim
            && wants_rule
        {
            comments.push((self.rule_to_remember(maxim), Tone::Rule));
        }
        comments
    }

    fn consequence(&self, reviewed: ReviewedMove, verdict: &Verdict) -> Option<String> {
        let played = ("played", reviewed.label().into());
        let steps_of = |sequence| {
            let steps = self.steps_from_the_first(sequence, reviewed.naming);
            steps.unwrap_or_else(|| "none".to_owned())
        };
        if verdict.is_about_the_missed_win() {
            // The first move alone is told with the better move, which follows.
            let sequence = &verdict.tip.sequence;
            let has_more = !sequence.highlights(1).is_empty();
            let steps = if has_more { steps_of(sequence) } else { "none".to_owned() };
            return Some(self.fill(CoachMsg::MissedWin, [played, ("steps", steps.into())]));
        }
        let allowed = &verdict.allowed;
        let reply = allowed.steps.first()?;
        let first = ("cell", reviewed.naming.of(reply.spot).into());
        let who = ("who", self.who(reviewed.who(reviewed.ply + 1)));
        let msg = if allowed.is_forced_win { CoachMsg::AllowsWin } else { CoachMsg::Allows };
        let wins_at_once = allowed.is_forced_win && reply.deed == Some(Deed::Wins);
        let steps = if wins_at_once { "at-once".to_owned() } else { steps_of(allowed) };
        Some(self.fill(msg, [played, who, first, ("steps", steps.into())]))
    }

    /// The telling moves of a line, after its first move if that is a quiet one.
    fn steps_from_the_first(&self, sequence: &Sequence, naming: Naming) -> Option<String> {
        let steps = self.steps(sequence, 0, naming)?;
        let first = sequence.moves().next()?;
        if sequence.highlights(0).iter().any(|&(told, _)| told == first) {
            return Some(steps);
        }
        Some(self.fill(
            CoachMsg::FirstThen,
            [("cell", naming.of(first).into()), ("steps", steps.into())],
        ))
    }

    /// Every move of the forced win that the comments speak of, if there is one.
    pub fn line_in_full(&self, reviewed: ReviewedMove) -> Option<String> {
        let verdict = reviewed.verdict()?;
        let is_own_win = verdict.is_about_the_missed_win();
        let sequence = if is_own_win { &verdict.tip.sequence } else { &verdict.allowed };
        let labels: Vec<String> = sequence.moves().map(|spot| reviewed.naming.of(spot)).collect();
        let is_worth_telling = sequence.is_forced_win && labels.len() > 1;
        is_worth_telling
            .then(|| self.fill(CoachMsg::SolvedLine, [("moves", labels.join(" ").into())]))
    }

    /// A side's accuracy, its mistakes and blunders, and its missed wins.
    pub fn side_figures(&self, review: &Review, player: Player) -> [String; 3] {
        let count = |grades: &[Grade]| {
            let graded = review.verdicts_on(player).filter_map(|verdict| verdict.grade);
            graded.filter(|grade| grades.contains(grade)).count().to_string()
        };
        let accuracy = match review.accuracy(player) {
            Some(share) => accuracy_figure(share.into()),
            None => "-".to_owned(),
        };
        [accuracy, count(&[Grade::Mistake, Grade::Blunder]), count(&[Grade::MissedWin])]
    }

    pub fn side_summary(&self, record: &Record, review: &Review, player: Player) -> String {
        let [accuracy, mistakes, missed] = self.side_figures(review, player);
        let who = self.player(record.sides.who_on(record.game.rules(), player));
        let blanks = [
            ("who", who.into()),
            ("accuracy", accuracy.into()),
            ("mistakes", mistakes.into()),
            ("missed", missed.into()),
        ];
        self.fill(CoachMsg::SideSummary, blanks)
    }

    /// Says that a finished review has nothing to show, if that is so.
    pub fn clean_sheet(&self, review: &Review) -> Option<String> {
        let is_clean =
            review.turning_point.is_none() && !review.verdicts.iter().any(Verdict::is_fault);
        is_clean.then(|| self.say(Msg::NoMistakes))
    }
}

/// The same words without the capital that they begin with.
fn in_mid_sentence(mut words: String) -> String {
    if let Some(initial) = words.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    words
}
