//! Two-player games of the card game, as samples to learn from.

use crate::crown::bots::inputs::{Inputs, describe};
use crate::crown::bots::lookahead::{self, Lookahead, Progress};
use crate::crown::bots::network::{Network, chance};
use crate::crown::{Answer, Bot, Game, Question, Seat, Set, Setup, Type, View};
use crate::lab::training::replay::td_target;
use crate::rng::Rng;

const STYLES: [Bot; 5] = [Bot::Money, Bot::Planner, Bot::Rush, Bot::Engine, Bot::Attack];
/// A player who opens in a style keeps to it for up to this many turns of the game.
const MOST_STYLED_TURNS: usize = 15;
/// A target is this much of the next turn's, and for the rest that turn's chance.
const LAMBDA: f32 = 0.75;
/// The final lead counts for this much of a result, so that a decided game is still played well.
const LEAD_SHARE: f32 = 0.04;
/// A final lead of this many points multiplies the odds that it stands for by e.
const LEAD_SCALE: f32 = 8.0;
/// A game is cut off after this many turns.
const LONGEST_GAME: usize = 100;
const FIRST_SEAT: Seat = Seat(0);
const SECOND_SEAT: Seat = Seat(1);

/// How both sides play. The network must also learn what other plans are worth, so they stray now
/// and then.
pub struct Players {
    pub chooser: Chooser,
    /// One player in so many opens in a style.
    pub styled: usize,
    /// One player in so many backs a princess drawn by lot.
    pub drawn_princess: usize,
    /// One choice in so many is drawn by lot.
    pub drawn_choice: usize,
}

/// Who makes the choices of a player that does not stray.
#[derive(PartialEq, Eq)]
pub enum Chooser {
    Planner,
    Network,
}

/// Two players, of whom the first has just ended a turn, and what its chance should be.
pub struct Sample {
    pub players: [Inputs; 2],
    pub target: f32,
}

/// How one player strays.
struct Habit {
    style: Bot,
    /// For how many turns of the game it plays that style.
    styled_turns: usize,
    /// The answer that it gives in place of backing any other princess.
    backing: Option<Answer>,
}

impl Habit {
    fn draw(players: &Players, rng: &mut Rng) -> Self {
        let style = rng.pick(&STYLES).expect("there are styles");
        let is_styled = rng.one_in(players.styled);
        let styled_turns = if is_styled { rng.below(MOST_STYLED_TURNS + 1) } else { 0 };
        let backings: Vec<Answer> = Type::Princess.cards().iter().map(Answer::Back).collect();
        let drawn = rng.pick(&backings);
        let backing = if rng.one_in(players.drawn_princess) { drawn } else { None };
        Self { style, styled_turns, backing }
    }
}

struct Turn {
    seat: Seat,
    /// The seat and its rival, as the turn left them.
    players: [Inputs; 2],
    /// If the seat strayed from the network's choice, the chance that it would have had otherwise.
    forgone: Option<f32>,
}

struct Decision {
    answer: Answer,
    /// If the answer is not the network's choice, the chance that the network gave its own.
    forgone: Option<f32>,
}

/// One game in progress.
struct SelfPlay<'a> {
    players: &'a Players,
    network: &'a Network,
    rng: Rng,
    /// Each seat's habit.
    habits: [Habit; 2],
    turns: Vec<Turn>,
}

/// Plays a game with a random set of cards.
pub fn play(players: &Players, network: &Network, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::new(seed);
    let sets = Set::all();
    let set = rng.pick(&sets).expect("there are sets");
    let mut game = Game::new(Setup::default().with_set(set), seed);
    let habits = [Habit::draw(players, &mut rng), Habit::draw(players, &mut rng)];
    let mut play = SelfPlay { players, network, rng, habits, turns: Vec::new() };
    while play.turns.len() < LONGEST_GAME
        && let Some(seat) = game.asking()
    {
        play.take_turn(&mut game, seat);
    }
    with_targets(play.turns, result_of(&game), network)
}

impl SelfPlay<'_> {
    fn take_turn(&mut self, game: &mut Game, seat: Seat) {
        let mut progress = Progress::new(seat);
        let mut forgone = None;
        while let Some(asked) = game.asking()
            && !progress.is_over(game)
        {
            let decision = self.decide(game.view(asked), seat);
            // Only the first straying of a turn counts.
            forgone = forgone.or(decision.forgone);
            progress.give(game, decision.answer);
        }
        let rival = if seat == FIRST_SEAT { SECOND_SEAT } else { FIRST_SEAT };
        let players = [progress.describe(game), describe(game.view(seat), rival, &[])];
        self.turns.push(Turn { seat, players, forgone });
    }

    /// Answers the question in `view`, during the turn of the `active` seat.
    fn decide(&mut self, view: View, active: Seat) -> Decision {
        let is_turn = view.question() == Some(Question::Turn);
        let choices = if is_turn { lookahead::choices(view) } else { Vec::new() };
        match choices[..] {
            [] => return Decision { answer: answer_of(Bot::Planner, view), forgone: None },
            [only] => return Decision { answer: only, forgone: None },
            _ => {}
        }
        if self.players.chooser == Chooser::Planner {
            let planned = answer_of(Bot::Planner, view);
            return Decision { answer: self.stray_from(planned, view, &choices), forgone: None };
        }

        let deal = view.imagine(self.rng.below(usize::MAX) as u64);
        let rated = Lookahead::new(self.network, active).rate(&deal, &choices);
        let (best, chance) =
            rated.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).expect("there are choices");
        let answer = self.stray_from(best, view, &choices);
        let forgone = if answer == best { None } else { Some(chance) };
        Decision { answer, forgone }
    }

    /// The answer that the player gives, which most often is `best`.
    fn stray_from(&mut self, best: Answer, view: View, choices: &[Answer]) -> Answer {
        let habit = &self.habits[view.seat().index()];
        if self.turns.len() < habit.styled_turns {
            return answer_of(habit.style, view);
        }
        if matches!(best, Answer::Back(_))
            && let Some(backing) = habit.backing
            && view.allows(backing)
        {
            return backing;
        }
        if self.rng.one_in(self.players.drawn_choice) {
            return self.rng.pick(choices).expect("there are choices");
        }
        best
    }
}

fn answer_of(bot: Bot, view: View) -> Answer {
    bot.choose(view, 0).expect("this seat is being asked")
}

/// The first seat's result, from 0 to 1.
fn result_of(game: &Game) -> f32 {
    let winner = game.ending().and_then(|ending| ending.winner);
    let result = match winner {
        Some(FIRST_SEAT) => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    };
    let view = game.view(FIRST_SEAT);
    let lead = view.points(FIRST_SEAT) - view.points(SECOND_SEAT);
    let result_by_lead = chance([lead as f32 / LEAD_SCALE]);
    result + LEAD_SHARE * (result_by_lead - result)
}

/// Works back from the first seat's `result`. The last turn gives no sample, as the game is over.
fn with_targets(turns: Vec<Turn>, result: f32, network: &Network) -> Vec<Sample> {
    let mut samples = Vec::new();
    // The first seat's chance, as the later turns show it.
    let mut later = result;
    for (turns_left, Turn { seat, players, forgone }) in turns.into_iter().rev().enumerate() {
        let target = swap_for(seat, later);
        let mut hindsight = target;
        if turns_left > 0 {
            let judged = chance([network.log_odds(players.each_ref())]);
            hindsight = td_target(judged, target, LAMBDA);
            samples.push(Sample { players, target });
        }
        later = swap_for(seat, forgone.unwrap_or(hindsight));
    }
    samples
}

/// Turns the first seat's chance into that of `seat`, or the other way round.
fn swap_for(seat: Seat, chance: f32) -> f32 {
    if seat == FIRST_SEAT { chance } else { 1.0 - chance }
}
