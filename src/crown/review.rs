//! Where a game was won or lost: by one player's choices, or by their luck.
//!
//! A choice is judged as the `search` bot would make it, from that seat's view alone. So it costs
//! the same however the hidden cards lay.

use super::bots::lookahead::{Lookahead, choices, spendings};
use super::bots::network::TRAINED;
use super::bots::planner::{self, best_by};
use super::bots::search::{self, Rating};
use super::bots::weights::PLANNER;
use super::{Answer, Game, Question, Seat, View};
use crate::rng;

/// The most mistakes that are listed, and the least that one of them costs.
const MOST_MISTAKES: usize = 5;
const LEAST_COST: f32 = 0.015;
/// A draw is compared with so many others that could have come.
const DEALS_FOR_LUCK: u64 = 96;
/// The seeds of the deals that find the better answer, and of those that then measure it. The best
/// of many answers is partly the luckiest, so its lead is measured on deals of its own.
const FINDING_SEED: u64 = 0;
const MEASURING_SEEDS: [u64; 2] = [1, 2];

/// An answer that was given.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub answers_before: usize,
    /// How many turns, of any seat, came before.
    pub turn: usize,
    pub game: Game,
    pub answer: Answer,
}

/// Every chance is that of winning among strong players, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The chance before the first hand was seen.
    pub at_start: f32,
    /// The chance after each of the player's turns.
    pub course: Vec<Moment>,
    /// What all the choices have cost together.
    pub cost: f32,
    /// What the player's own draws have added or taken away.
    pub luck: f32,
    /// The choices that have cost the most, from the dearest down.
    pub worst: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub turn: usize,
    pub round: u32,
    pub chance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub answers_before: usize,
    /// When it was made, and the chance after it.
    pub moment: Moment,
    pub chose: Answer,
    pub better: Answer,
    pub cost: f32,
}

impl Decision {
    fn view(&self) -> View<'_> {
        self.game.view(self.game.asking().expect("somebody has answered"))
    }

    fn is_in_own_turn(&self) -> bool {
        self.view().active() == self.view().seat()
    }

    /// Whether cards have come off the player's deck between this decision and a later one.
    fn has_drawn_by(&self, later: &Self) -> bool {
        let deck_size = |decision: &Self| decision.view().deck(decision.view().seat()).len();
        deck_size(self) != deck_size(later)
    }

    /// The chance before the answer. Luck is measured by this and [`Self::chance_after`], which play
    /// the turn out in the same way, so that no skill is taken for luck.
    fn chance(&self) -> f32 {
        mean_chance(self.view(), self.view().seat(), usual_answers)
    }

    /// The chance after the answer, before anything that it draws has been seen.
    fn chance_after(&self) -> f32 {
        mean_chance(self.view(), self.view().seat(), |_| vec![self.answer])
    }

    fn moment(&self, chance: f32) -> Moment {
        Moment { turn: self.turn, round: self.view().round(), chance }
    }
}

impl Review {
    /// Judges one seat's decisions, or gives up soon after `is_cancelled` says yes.
    pub fn of(decisions: &[Decision], is_cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let mut review = Self::default();
        for turn in decisions.chunk_by(|one, next| one.turn == next.turn) {
            if is_cancelled() {
                return None;
            }
            review.add_turn(turn);
        }
        review.worst.retain(|mistake| mistake.cost >= LEAST_COST);
        review.worst.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        review.worst.truncate(MOST_MISTAKES);
        Some(review)
    }

    fn add_turn(&mut self, turn: &[Decision]) {
        let mistakes: Vec<Mistake> = turn.iter().filter_map(mistake_in).collect();
        self.cost += mistakes.iter().map(|mistake| mistake.cost).sum::<f32>();
        self.worst.extend(mistakes);

        let is_of_turn =
            |it: &&Decision| it.is_in_own_turn() && it.view().question() == Some(Question::Turn);
        let (Some(first), Some(last)) = (turn.iter().find(is_of_turn), turn.last()) else { return };
        let expected = chance_before_drawing(first);
        if self.course.is_empty() {
            self.at_start = expected;
        }
        self.luck += first.chance() - expected;
        for pair in turn.windows(2) {
            if pair[0].has_drawn_by(&pair[1]) {
                self.luck += pair[1].chance() - pair[0].chance_after();
            }
        }
        let chance = search::rate(last.view(), &[last.answer], FINDING_SEED)[0].chance;
        self.course.push(last.moment(chance));
    }
}

fn mistake_in(decision: &Decision) -> Option<Mistake> {
    let view = decision.view();
    let chose = decision.answer;
    let candidates = candidates_beside(view, chose);
    if candidates.len() == 1 || !search::can_judge(view) {
        return None;
    }
    let found = search::rate(view, &candidates, FINDING_SEED);
    let better = best_by(found.iter(), |rating| rating.chance)?.answer;
    if chance_of(&found, better) <= chance_of(&found, chose) {
        return None;
    }
    let measured = MEASURING_SEEDS.map(|seed| search::rate(view, &candidates, seed));
    let mean = |answer| {
        measured.iter().map(|ratings| chance_of(ratings, answer)).sum::<f32>()
            / measured.len() as f32
    };
    let cost = mean(better) - mean(chose);
    let moment = decision.moment(mean(chose));
    (cost > 0.0).then_some(Mistake {
        answers_before: decision.answers_before,
        moment,
        chose,
        better,
        cost,
    })
}

/// A purchase is rated together with what the change would buy, so it needs the others beside it.
fn candidates_beside(view: View, chose: Answer) -> Vec<Answer> {
    let mut candidates = search::candidates(view);
    let mut wanted = vec![chose];
    if matches!(chose, Answer::Buy(_) | Answer::Bribe(..)) {
        wanted.extend(spendings(view));
    }
    for answer in wanted {
        if !candidates.contains(&answer) {
            candidates.push(answer);
        }
    }
    candidates
}

fn chance_of(ratings: &[Rating], answer: Answer) -> f32 {
    ratings.iter().find(|rating| rating.answer == answer).map_or(0.0, |rating| rating.chance)
}

/// The chance at the start of a turn, over all the hands that a rival could think possible.
fn chance_before_drawing(first: &Decision) -> f32 {
    let seat = first.view().seat();
    let rival = first.view().rivals().next().unwrap_or(seat);
    mean_chance(first.game.view(rival), seat, usual_answers)
}

/// A seat's chance after the best of some answers, over the deals that an onlooker could imagine.
fn mean_chance(onlooker: View, seat: Seat, answers: impl Fn(View) -> Vec<Answer>) -> f32 {
    let mut lookahead = Lookahead::new(&TRAINED, seat);
    let mut sum = 0.0;
    for deal in 0..DEALS_FOR_LUCK {
        let game = onlooker.imagine(rng::branch(onlooker.answered().into(), deal));
        sum += lookahead.best_chance(&game, &answers(game.view(seat)));
    }
    sum / DEALS_FOR_LUCK as f32
}

/// The answers among which a [`Lookahead`] would choose here.
fn usual_answers(view: View) -> Vec<Answer> {
    if view.question() == Some(Question::Turn) {
        choices(view)
    } else {
        vec![planner::choose(view, &PLANNER)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crown::{Bot, Card, Setup};
    use crate::record::{Company, CrownRecord, GameId};
    use crate::settings::CrownLevel;

    /// The decisions of a bot in the user's seat, against the planner.
    fn played_by(bot: Bot, deal: u64) -> Vec<Decision> {
        let mut record = CrownRecord::dealt(
            GameId(0),
            deal,
            Setup::default(),
            Company::default(),
            CrownLevel::Medium,
        );
        while let Some(seat) = record.game.asking() {
            let answer = record.bot(seat).unwrap_or(bot).choose(record.game.view(seat), 5);
            record.answer(answer.unwrap()).unwrap();
        }
        record.decisions().unwrap()
    }

    #[test]
    fn a_wasted_turn_is_a_mistake_wherever_the_hidden_cards_lie() {
        let mut game = Game::guided();
        for _ in 0..3 {
            game.answer(Answer::Play(Card::FarmingVillage)).unwrap();
        }
        let wasted =
            |game| mistake_in(&Decision { answers_before: 3, turn: 0, game, answer: Answer::Done });
        let mistake = wasted(game.view(Seat(0)).imagine(1)).unwrap();
        assert!(matches!(mistake.better, Answer::Buy(_)));
        assert_eq!(wasted(game), Some(mistake));
    }

    #[test]
    #[ignore = "it reviews 300 games, and prints the figures of the manual"]
    fn weaker_players_lose_more_by_their_choices_and_have_no_worse_luck() {
        const GAMES: u64 = 100;
        let mut costs = Vec::new();
        let mut lucks = Vec::new();
        for bot in [Bot::Search, Bot::Planner, Bot::Money] {
            let games: Vec<_> = (0..GAMES).map(|deal| played_by(bot, deal)).collect();
            let start = std::time::Instant::now();
            let reviews: Vec<Review> =
                games.iter().map(|game| Review::of(game, &|| false).unwrap()).collect();
            let mean = |of: fn(&Review) -> f32| reviews.iter().map(of).sum::<f32>() / GAMES as f32;
            let (cost, luck) = (mean(|review| review.cost), mean(|review| review.luck));
            println!(
                "{bot}: cost {cost:.3}, luck {luck:.3}, {:.2?} each",
                start.elapsed() / GAMES as u32
            );
            costs.push(cost);
            lucks.push(luck);
        }
        assert!(costs.is_sorted());
        assert!(lucks.iter().all(|luck| luck.abs() < 0.1));
    }
}
