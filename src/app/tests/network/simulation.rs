//! Two programs, each with a real store, to which anything happens in any order. Once both are
//! back, they must tell the same story.

use std::collections::VecDeque;

use tempfile::TempDir;

use super::*;
use crate::record::{Finished, Score};
use crate::rng::Rng;
use crate::store::Store;

const HOST: usize = 0;
const GUEST: usize = 1;
const BOTH: [usize; 2] = [HOST, GUEST];
const STEPS: usize = 1000;
const STEPS_BETWEEN_CHECKS: usize = 200;
/// The keys that ask, answer and resign. `n` also asks for a rematch.
const TALK: [&str; 9] = ["u", "u", "=", "!y", "y", "y", "y", "n", "n"];

/// One friend's computer.
struct Computer {
    program: Option<Driver>,
    store: Store,
    _home: TempDir,
    /// What the connection has yet to report to the program.
    inbox: VecDeque<Event>,
}

struct World {
    computers: [Computer; 2],
    is_connected: bool,
    rng: Rng,
}

impl Computer {
    fn running(program: Driver) -> Self {
        let home = tempfile::tempdir().unwrap();
        let store = Store::within(home.path());
        Self { program: Some(program), store, _home: home, inbox: VecDeque::new() }
    }

    fn write(&self, request: StoreRequest) {
        match request {
            StoreRequest::Save(game) => self.store.save(&game).unwrap(),
            StoreRequest::Discard(id) | StoreRequest::Supersede { old: id, .. } => {
                self.store.discard(id);
            }
            StoreRequest::Record(game) => assert_eq!(self.store.record(&game), Ok(Vec::new())),
            StoreRequest::Retract(origin) => self.store.retract(origin).unwrap(),
            _ => {}
        }
    }

    /// Each finished game's moves and ending, from the first on.
    fn history(&self) -> Vec<SharedGame> {
        let games = self.store.history().value.into_iter().map(|game| match game.item {
            Finished::TicTacToe(summary) => summary.record.shared(),
            Finished::Crown(_) => panic!("no cards are played here"),
        });
        games.collect()
    }
}

impl World {
    /// Two friends who have just met. The seed chooses the board and the clock too.
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let clock = ["0.2+1", "1+0", "no clock"][rng.below(3)].parse().ok();
        let has_swap2 = rng.one_in(4);
        let rules = if has_swap2 { Rules::GOMOKU } else { Rules::CLASSIC };
        let Friends { host, guest } = Friends::meet(Launch { rules, has_swap2, clock, ..naive() });
        let computers = [host, guest].map(Computer::running);
        let mut world = Self { computers, is_connected: false, rng };
        for side in BOTH {
            world.carry_out(side, usize::MAX);
        }
        world.is_connected = true;
        world
    }

    fn step(&mut self) {
        let side = self.rng.below(2);
        match self.rng.below(100) {
            0..22 => self.make_a_move(side),
            22..40 => self.press_a_key(side),
            40..72 => self.hear(side),
            72..80 => self.pass_time(),
            80..82 => self.suspend(side),
            82..84 => self.cut(Event::Lost),
            84..85 => self.quit(side),
            85..92 => self.restart(side),
            _ => self.connect(),
        }
        // A kill can come between any two of the writes and messages that the step has asked for.
        if self.rng.one_in(40) {
            let effects_done = self.rng.below(8);
            self.carry_out(side, effects_done);
            self.stop(side, Event::Lost);
        }
        for side in BOTH {
            self.carry_out(side, usize::MAX);
        }
    }

    /// Carries out at most so many of the effects that a program has asked for, and drops the rest.
    fn carry_out(&mut self, side: usize, most: usize) {
        let Some(program) = &mut self.computers[side].program else { return };
        assert_ne!(status(program), Status::Failed(Failure::Illegal));
        for effect in std::mem::take(&mut program.log).into_iter().take(most) {
            if let Effect::Tell(snapshot) = &effect {
                println!("{side} tells {snapshot:?}");
            }
            match effect {
                Effect::Store(request) => self.computers[side].write(request),
                Effect::Tell(snapshot) if self.is_connected => {
                    self.computers[1 - side].inbox.push_back(Event::Heard(snapshot));
                }
                _ => {}
            }
        }
    }

    fn make_a_move(&mut self, side: usize) {
        let Some(program) = &mut self.computers[side].program else { return };
        let moves = program.board().position().legal_moves();
        if program.board().turn.is_choosing() {
            program.rush(["1", "2", "3"][self.rng.below(3)]);
        } else if program.board().turn.is_over() {
            program.rush("n");
        } else {
            program.click(moves[self.rng.below(moves.len())]);
        }
    }

    fn press_a_key(&mut self, side: usize) {
        if let Some(program) = &mut self.computers[side].program {
            program.rush(TALK[self.rng.below(TALK.len())]);
        }
    }

    fn hear(&mut self, side: usize) {
        let Computer { program, inbox, .. } = &mut self.computers[side];
        if let Some(program) = program
            && let Some(event) = inbox.pop_front()
        {
            println!("{side} hears {event:?}");
            program.act(Action::Network(event));
        }
    }

    fn pass_time(&mut self) {
        let milliseconds = self.rng.below(4000) as u64;
        for program in self.computers.iter_mut().filter_map(|computer| computer.program.as_mut()) {
            program.pass(milliseconds);
        }
    }

    /// The friend takes a long suspension for a line that has dropped.
    fn suspend(&mut self, side: usize) {
        let is_long = self.rng.one_in(2);
        if let Some(friend) = &mut self.computers[1 - side].program {
            friend.pass(3000);
        }
        if let Some(program) = &mut self.computers[side].program {
            let before = program.board().record.ending;
            program.suspend(if is_long { 600_000 } else { 3000 });
            assert_eq!(program.board().record.ending, before);
        }
        if is_long {
            self.cut(Event::Lost);
        }
    }

    /// Ends the connection. Some of what was on its way is lost, unless it ends with a goodbye.
    fn cut(&mut self, last_event: Event) {
        if !std::mem::take(&mut self.is_connected) {
            return;
        }
        for Computer { inbox, .. } in &mut self.computers {
            while last_event == Event::Lost
                && matches!(inbox.back(), Some(Event::Heard(_)))
                && !self.rng.one_in(3)
            {
                inbox.pop_back();
            }
            inbox.push_back(last_event.clone());
        }
    }

    fn connect(&mut self) {
        if !self.is_connected && self.computers.iter().all(|computer| computer.program.is_some()) {
            self.is_connected = true;
            for computer in &mut self.computers {
                computer.inbox.push_back(Event::Connected);
            }
        }
    }

    fn quit(&mut self, side: usize) {
        if let Some(program) = &mut self.computers[side].program {
            program.act(Action::Closing);
            self.carry_out(side, usize::MAX);
            self.stop(side, Event::Left);
        }
    }

    fn stop(&mut self, side: usize, last_event: Event) {
        println!("{side} stops");
        self.cut(last_event);
        self.computers[side].program = None;
        self.computers[side].inbox.clear();
    }

    /// Does what `sanmoku resume` does. A guest with nothing to resume joins anew.
    fn restart(&mut self, side: usize) {
        let computer = &mut self.computers[side];
        if computer.program.is_some() {
            return;
        }
        computer.store.tidy();
        let stored = computer.store.unfinished();
        assert_eq!(stored.warnings, []);
        let game = match stored.value.last() {
            Some(latest) => GameToStart::Resume(latest.item.clone()),
            None if side == GUEST => GameToStart::Meet(Route::Guest(invitation())),
            None => return,
        };
        let first_id = GameId(self.rng.below(1 << 30) as u64 * 1000);
        computer.program = Some(Driver::new(Launch { game, first_id, ..naive() }));
    }

    /// Brings back whoever can come back, and lets everything arrive.
    fn calm_down(&mut self) {
        for side in BOTH {
            self.restart(side);
            self.carry_out(side, usize::MAX);
        }
        self.connect();
        while let Some(side) = BOTH.into_iter().find(|&side| self.has_news_for(side)) {
            self.hear(side);
            self.carry_out(side, usize::MAX);
        }
    }

    fn has_news_for(&self, side: usize) -> bool {
        self.computers[side].program.is_some() && !self.computers[side].inbox.is_empty()
    }

    fn check_the_story(&mut self) {
        self.calm_down();
        let [host, guest] = &self.computers;
        assert_eq!(host.history(), guest.history());
        let guests_program = guest.program.as_ref().expect("a guest can always join again");
        let Some(hosts_program) = &host.program else {
            let board = guests_program.board();
            assert!(board.turn.is_over() || board.lobby().is_some(), "the guest waits for ever");
            return;
        };
        let programs = [hosts_program, guests_program];
        assert_eq!(programs.map(status), [Status::Up, Status::Up]);
        let [hosts_game, guests_game] = programs.map(|program| program.board().record.shared());
        assert_eq!(hosts_game, guests_game);
        let [hosts_score, guests_score] = programs.map(score);
        assert_eq!(hosts_score, guests_score.reversed());
        assert_eq!(host.history().len(), hosts_score.games() as usize);
        self.check_the_clocks();
    }

    /// A running clock is told at its next tick.
    fn check_the_clocks(&mut self) {
        for _ in 0..20 {
            for side in BOTH {
                self.computers[side].program.as_mut().unwrap().pass(50);
                self.carry_out(side, usize::MAX);
            }
            self.calm_down();
        }
        let [hosts, guests] = self.computers.each_ref().map(milliseconds_left);
        for (here, there) in hosts.into_iter().zip(guests) {
            assert!(here.abs_diff(there) <= 50, "{hosts:?} and {guests:?}");
        }
    }
}

fn score(program: &Driver) -> Score {
    program.board().score(&program.session)
}

fn milliseconds_left(computer: &Computer) -> [u128; 2] {
    let program = computer.program.as_ref().unwrap();
    let board = program.board();
    let Some(clock) = &board.record.clock else { return [0; 2] };
    Player::BOTH.map(|player| board.timer.left(clock, player, program.session.now).as_millis())
}

/// What is printed is shown only after a failure, where it tells how that came about.
fn simulate(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for step in 1..=STEPS {
            world.step();
            if step % STEPS_BETWEEN_CHECKS == 0 {
                world.check_the_story();
            }
        }
    }
}

#[test]
fn once_both_are_back_they_agree_on_everything() {
    simulate(0..60);
}

#[test]
#[ignore = "takes minutes"]
fn they_do_in_many_more_worlds() {
    simulate(60..2000);
}
