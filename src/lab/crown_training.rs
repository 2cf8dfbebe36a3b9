//! Trains the card game's network on two-player games: first on those of the planner, which are
//! quick to play, and then on its own.

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::crown::bots::inputs::{INPUTS, Inputs, describe};
use crate::crown::bots::lookahead::{Lookahead, Progress, choices};
use crate::crown::bots::network::{
    BIAS_ROW, Network, OUTPUT_ROW, Row, STORED_ONE, WIDTH, add, chance,
};
use crate::crown::bots::planner::best_by;
use crate::crown::{Answer, Bot, Game, Question, Seat, Set, Setup, Type};
use crate::lab::adam::Adam;
use crate::rng::{self, Rng};

const GAMES_PER_ROUND: u64 = 200;
/// Targets come from the network that played, so old ones would hold the learning back.
const KEPT_ROUNDS: usize = 12;
const STYLES: [Bot; 5] = [Bot::Money, Bot::Planner, Bot::Rush, Bot::Engine, Bot::Attack];
/// A target is this much of the next turn's, and for the rest that turn's chance: TD(λ).
const LAMBDA: f32 = 0.75;
/// The final lead counts for this much of a result, so that a decided game is still played well.
const LEAD_SHARE: f32 = 0.04;
const LONGEST_GAME: usize = 100;
const BATCH: usize = 512;
const BATCHES_PER_ROUND: usize = 14;
const WARM_UP_ROUNDS: f32 = 20.0;
const LAST_RATE: f32 = 0.00003;

/// The network must also learn what other plans are worth, so the players stray now and then.
struct Stage {
    is_self_play: bool,
    first_rate: f32,
    /// One player in so many opens in a style.
    styled: usize,
    /// One player in so many backs a princess drawn by lot.
    drawn_princess: usize,
    /// One choice in so many is drawn by lot.
    drawn_choice: usize,
}

const STAGES: [Stage; 2] = [
    Stage {
        is_self_play: false,
        first_rate: 0.002,
        styled: 3,
        drawn_princess: 3,
        drawn_choice: 12,
    },
    Stage { is_self_play: true, first_rate: 0.001, styled: 8, drawn_princess: 6, drawn_choice: 25 },
];

/// Two players, of whom the first has just ended a turn, and what its chance should be.
struct Sample {
    players: [Inputs; 2],
    target: f32,
}

/// Each stage has this many rounds. Hands the weights to `save` after each.
pub fn train(seed: u64, rounds: u64, save: impl Fn(&[u8])) {
    let mut rng = Rng::new(seed);
    let mut random = |_| (rng.below(2001) as f32 - 1000.0) / 1e4;
    let mut adam = Adam::new((0..=OUTPUT_ROW).map(|_| std::array::from_fn(&mut random)).collect());
    let mut samples: VecDeque<Vec<Sample>> = VecDeque::new();
    for count in 0..rounds * STAGES.len() as u64 {
        let (stage, round) = (&STAGES[(count / rounds) as usize], (count % rounds) as f32);
        let (network, seed) = (Network(adam.weights.clone()), rng::branch(seed, count));
        let play = |game| stage.play(&network, rng::branch(seed, game));
        samples.push_front((0..GAMES_PER_ROUND).into_par_iter().flat_map_iter(play).collect());
        samples.truncate(KEPT_ROUNDS);

        let rate = stage.first_rate + (LAST_RATE - stage.first_rate) * round / rounds as f32;
        let rate = rate * ((round + 1.0) / WARM_UP_ROUNDS).min(1.0);
        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let mut pick = |_| {
                let games = &samples[rng.below(samples.len())];
                &games[rng.below(games.len())]
            };
            error += learn(&mut adam, &Vec::from_iter((0..BATCH).map(&mut pick)), rate);
        }
        let error = error / (BATCH * BATCHES_PER_ROUND) as f32;
        let turns = samples[0].len() as f32 / GAMES_PER_ROUND as f32;
        println!("round {count}: mean squared error {error:.4}, {turns:.1} turns a game");
        let stored = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
        save(&Vec::from_iter(adam.weights.as_flattened().iter().flat_map(stored)));
    }
}

/// How one player strays.
struct Habit {
    style: Bot,
    /// For how many turns of the game it plays that style.
    styled_turns: usize,
    princess: Option<Answer>,
}

struct Turn {
    seat: Seat,
    players: [Inputs; 2],
    /// If it strayed from the network's choice: its chance had it not.
    forgone: Option<f32>,
}

impl Stage {
    fn play(&self, network: &Network, seed: u64) -> Vec<Sample> {
        let mut rng = Rng::new(seed);
        let sets = Vec::from_iter(Set::all());
        let mut game = Game::new(Setup::default().with_set(rng.pick(&sets).unwrap()), seed);
        let princesses = Vec::from_iter(Type::Princess.cards().iter().map(Answer::Back));
        let habits = [(); 2].map(|()| Habit {
            style: rng.pick(&STYLES).unwrap(),
            styled_turns: if rng.one_in(self.styled) { rng.below(16) } else { 0 },
            princess: rng.pick(&princesses).filter(|_| rng.one_in(self.drawn_princess)),
        });
        let mut turns: Vec<Turn> = Vec::new();
        while let Some(seat) = game.asking().filter(|_| turns.len() < LONGEST_GAME) {
            let (mut progress, mut forgone) = (Progress::new(seat), None);
            while let Some(asked) = game.asking().filter(|_| !progress.is_over(&game)) {
                let (view, habit) = (game.view(asked), &habits[asked.index()]);
                let is_turn = view.question() == Some(Question::Turn);
                let choices = if is_turn { choices(view) } else { Vec::new() };
                let is_open = choices.len() > 1;
                let (best, chance) = if self.is_self_play && is_open {
                    let deal = view.imagine(rng.below(usize::MAX) as u64);
                    let rated = Lookahead::new(network, seat).rate(&deal, &choices);
                    let (best, chance) = best_by(rated.into_iter(), |rating| rating.1).unwrap();
                    (best, Some(chance))
                } else {
                    let planned = || Bot::Planner.choose(view, 0).unwrap();
                    (if let [only] = choices[..] { only } else { planned() }, None)
                };
                let answer = match (best, habit.princess) {
                    _ if !is_open => best,
                    _ if turns.len() < habit.styled_turns => habit.style.choose(view, 0).unwrap(),
                    (Answer::Back(_), Some(other)) if view.allows(other) => other,
                    _ if rng.one_in(self.drawn_choice) => rng.pick(&choices).unwrap(),
                    _ => best,
                };
                forgone = forgone.or(chance.filter(|_| answer != best));
                progress.give(&mut game, answer);
            }
            let rival = game.seats().find(|&other| other != seat).unwrap();
            let players = [progress.describe(&game), describe(game.view(seat), rival, &[])];
            turns.push(Turn { seat, players, forgone });
        }
        samples_of(network, &game, turns)
    }
}

/// Works back from the result. Chances are the first seat's until they are stored.
fn samples_of(network: &Network, game: &Game, turns: Vec<Turn>) -> Vec<Sample> {
    let view = game.view(Seat(0));
    let lead = chance([(view.points(Seat(0)) - view.points(Seat(1))) as f32 / 8.0]);
    let winner = game.ending().and_then(|ending| ending.winner);
    let result = winner.map_or(0.5, |winner| (winner == Seat(0)).into());
    let mut later = result + LEAD_SHARE * (lead - result);
    let last = turns.len() - 1;
    let sample = |(index, Turn { seat, players, forgone })| {
        let turned = |chance: f32| if seat == Seat(0) { chance } else { 1.0 - chance };
        let target = turned(later);
        let judged = if index == last { target } else { judge(network, &players) };
        later = turned(forgone.unwrap_or(judged + LAMBDA * (target - judged)));
        (index < last).then_some(Sample { players, target })
    };
    turns.into_iter().enumerate().rev().filter_map(sample).collect()
}

fn judge(network: &Network, players: &[Inputs; 2]) -> f32 {
    chance([network.log_odds(players.each_ref())])
}

/// One step of Adam. Returns the sum of the squared errors.
fn learn(adam: &mut Adam<WIDTH>, batch: &[&Sample], rate: f32) -> f32 {
    let network = Network(adam.weights.clone());
    // Two halves on any machine, so that the sums come out the same.
    let (first, second) = batch.split_at(batch.len() / 2);
    let (first, second) = rayon::join(|| gradient(&network, first), || gradient(&network, second));
    adam.step(first.0.as_flattened().iter().zip(second.0.as_flattened()).map(|(a, b)| a + b), rate);
    first.1 + second.1
}

/// The slope of the cross-entropy for each weight.
fn gradient(network: &Network, batch: &[&Sample]) -> (Vec<Row>, f32) {
    let (weights, mut errors) = (&network.0, 0.0);
    let mut gradient = vec![[0.0; WIDTH]; weights.len()];
    for sample in batch {
        let players = sample.players.each_ref().map(|inputs| network.sum_up(inputs));
        let comparison = network.compare(&players);
        let error = chance([network.output(&comparison)]) - sample.target;
        errors += error * error;
        add(&mut gradient[OUTPUT_ROW], &comparison, error);
        let slopes: Row = std::array::from_fn(|unit| {
            if comparison[unit] > 0.0 { error * weights[OUTPUT_ROW][unit] } else { 0.0 }
        });
        add(&mut gradient[BIAS_ROW], &slopes, 1.0);
        for ((first, sums), inputs) in
            [INPUTS, INPUTS + WIDTH].iter().zip(players).zip(&sample.players)
        {
            let mut back = [0.0; WIDTH];
            for unit in (0..WIDTH).filter(|&unit| sums[unit] > 0.0) {
                add(&mut gradient[first + unit], &slopes, sums[unit]);
                back[unit] = dot(&weights[first + unit], &slopes);
            }
            for &(row, amount) in inputs {
                add(&mut gradient[usize::from(row)], &back, amount);
            }
        }
    }
    (gradient, errors)
}

/// In eight lanes, which the compiler can add side by side.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
