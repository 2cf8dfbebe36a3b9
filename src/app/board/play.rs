//! The ways in which the game changes, and what follows every change.

use std::time::Duration;

use super::state::BoardScreen;
use super::turn::Turn;
use super::{keeper, keys};
use crate::app::keys::Key;
use crate::app::keys::shortcut::PLAY_AGAIN;
use crate::app::news::{GameChange, News};
use crate::app::session::Session;
use crate::boards::{Refusal, Spot};
use crate::record::{EarlyEnd, SwapChoice};

/// Enter cannot start the next game for this long, if it may have been meant for the last.
const RESULT_ON_SHOW: Duration = Duration::from_millis(700);

impl BoardScreen {
    /// Makes a move for the side to move, unless its time is up.
    pub(super) fn play(&mut self, spot: Spot, session: &mut Session) -> Result<(), Refusal> {
        if self.end_if_out_of_time(session) {
            return Ok(());
        }
        let ply = self.moves().len();
        let mover = self.record.actor();
        self.record.game.play(spot)?;
        self.timer.press(&mut self.record, mover, session);
        self.record.begin_turn();
        self.after_own_change(GameChange::Played { ply }, session);
        self.moved_at = Some(session.now);
        Ok(())
    }

    /// Places the three stones with which the machine opens Swap2.
    pub(super) fn offer(&mut self, stones: [Spot; 3], session: &mut Session) {
        for spot in stones {
            self.record.game.play(spot).expect("the engines make legal moves");
        }
        self.after_own_change(GameChange::Played { ply: 0 }, session);
        self.moved_at = Some(session.now);
    }

    pub(super) fn choose(&mut self, choice: SwapChoice, session: &mut Session) {
        if self.end_if_out_of_time(session) {
            return;
        }
        // The clocks may be about to change sides.
        self.timer.stop(&mut self.record, session);
        self.record.choose(choice);
        self.record.begin_turn();
        self.swap_row = 0;
        self.after_own_change(GameChange::Chosen, session);
    }

    pub(super) fn end(&mut self, ending: EarlyEnd, session: &mut Session) {
        self.record.ending = Some(ending);
        self.undone.clear();
        self.after_own_change(GameChange::Result, session);
    }

    /// Says whether it has ended the game. A friend's own program says when their time is up.
    pub(super) fn end_if_out_of_time(&mut self, session: &mut Session) -> bool {
        match self.timer.fallen(&self.record, session.now) {
            Some(player) if !self.turn.is_friends() => {
                self.end(EarlyEnd::OutOfTime(player), session);
                true
            }
            _ => false,
        }
    }

    pub(super) fn tick(&mut self, session: &mut Session) {
        if !self.end_if_out_of_time(session) {
            self.timer.tick(&mut self.record, session);
        }
    }

    /// Any order of moves now draws. Playing one out keeps the record a whole game.
    pub(super) fn play_out_the_draw(&mut self, session: &mut Session) {
        let ply = self.moves().len();
        while let Some(&spot) = self.position().legal_moves().first() {
            self.record.game.play(spot).expect("the move is among the legal ones");
        }
        self.undone.clear();
        self.after_own_change(GameChange::Played { ply }, session);
    }

    /// Goes back to the first `ply` moves.
    pub(in crate::app) fn go_back_to(&mut self, ply: usize, session: &mut Session) {
        self.timer.stop(&mut self.record, session);
        let taken_back = self.record.rewind(ply);
        session.tally.reopen(self.record.origin);
        if let Some(&first) = taken_back.first() {
            self.picker.move_cursor_to(first);
        }
        self.undone.keep(&taken_back);
        if self.record.is_in_opening() || self.is_by_message() {
            self.undone.clear();
        }
        // Changing a reply before it is sent does not make the game a helped one.
        if !self.is_by_message() {
            self.record.helped = true;
        }
        self.typed_ahead.clear();
        self.coach.dismiss_tip();
        let change = if taken_back.is_empty() { GameChange::Result } else { GameChange::TakenBack };
        self.after_own_change(change, session);
    }

    /// Follows a change that was made here, which a friend elsewhere has yet to learn of.
    pub(super) fn after_own_change(&mut self, change: GameChange, session: &mut Session) {
        self.after_any_change(change, session);
        if let Some(friend) = &mut self.friend {
            friend.note_own_change(self.turn);
        }
    }

    /// Does what every change calls for: hands on the turn, or ends the game.
    pub(super) fn after_any_change(&mut self, change: GameChange, session: &mut Session) {
        self.timer.stop(&mut self.record, session);
        self.moved_at = None;
        self.turn = Turn::begin(&self.record, session);
        self.ready_parts(session);
        if self.turn.is_over() {
            self.finish(session);
        }
        session.announce(News::Game(change));
    }

    /// Readies the clock, the picker and the coach for a turn that has just begun.
    pub(super) fn ready_parts(&mut self, session: &mut Session) {
        self.turn_began = session.now;
        self.start_clock(session);
        match self.turn {
            Turn::Keyboard(_) => self.picker.follow(self.record.game.position()),
            Turn::Choosing(_) | Turn::Over(_) => self.picker.stop_typing(),
            Turn::Machine(..) | Turn::Friend(_) => {}
        }
        self.coach.look_at(&mut self.record, self.turn, session);
    }

    /// The first move is free, so that nobody's time goes before the game has begun. Nor does any
    /// go while the connection is down.
    pub(super) fn start_clock(&mut self, session: &mut Session) {
        let is_down = self.peer().is_some_and(|peer| !peer.is_up());
        if let Some(player) = self.turn.player()
            && !self.moves().is_empty()
            && !is_down
        {
            self.timer.start(&self.record, player, session);
        }
    }

    pub(super) fn finish(&mut self, session: &mut Session) {
        self.typed_ahead.clear();
        self.proposal = None;
        if self.peer().is_none() {
            session.tally.count(&self.record);
        }
        keep_result_on_show(session);
    }

    /// Ends every action: the store, and then a friend on the network, get what has changed.
    pub(in crate::app) fn publish(&mut self, session: &mut Session) {
        let wanted = keeper::to_be_continued(self, session);
        self.keeper.update(&self.record, wanted, session);
        self.tell_friend(session);
    }
}

/// If the game has ended on an Enter or a yes, an Enter that follows at once is only a habit.
fn keep_result_on_show(session: &mut Session) {
    let plays_again = PLAY_AGAIN.keys_with(session.own_keys());
    let may_be_followed = |key: Key| plays_again.contains(&key) || keys::YES.keys.contains(&key);
    if session.guard.last_key().is_some_and(may_be_followed) {
        session.guard.rest_until(plays_again, session.now + RESULT_ON_SHOW);
    }
}
