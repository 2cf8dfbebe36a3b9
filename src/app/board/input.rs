//! What each command and each reply does on the board.

use super::command::BoardCommand;
use super::question::{Proposal, Question};
use super::state::BoardScreen;
use super::turn::Turn;
use super::{keys, undo};
use crate::app::effect::Effect;
use crate::app::keys::Keymap;
use crate::app::launch::{FrontEnd, GameToStart};
use crate::app::message::Message;
use crate::app::news::{GameChange, News};
use crate::app::picker::{Picked, PickerCommand};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, GameScreen, Purpose, Screen, ToSend, Transition};
use crate::app::session::Session;
use crate::boards::{Player, Refusal, Spot};
use crate::net;
use crate::protocol::{Peer, Status};
use crate::record::{Ask, EarlyEnd, GameId, Sides, SwapChoice};
use crate::settings::{LevelChoice, Opponent};

impl Screen for BoardScreen {
    type Command = BoardCommand;

    fn keymap(&self, session: &Session) -> Keymap<BoardCommand> {
        keys::keymap(self, session)
    }

    fn handle(&mut self, command: BoardCommand, session: &mut Session) -> Transition {
        let earlier_code = self.code_to_send();
        let transition = self.carry_out(command, session);
        self.publish(session);
        // In a game by message, each new code is shown at once.
        if let Some(code) = self.code_to_send()
            && Some(&code) != earlier_code.as_ref()
            && session.is_full_screen()
        {
            return Transition::Open(Destination::Share(ToSend::Code(code)));
        }
        transition
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.turn, Turn::Machine(_, awaited) if awaited == ticket)
            || self.coach.awaits(ticket)
            || self.timer.awaits(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let transition = self.take_reply(reply, session);
        self.publish(session);
        transition
    }
}

impl GameScreen for BoardScreen {
    fn id(&self) -> GameId {
        self.record.id
    }

    fn is_under_way(&self) -> bool {
        self.record.is_begun() && !self.turn.is_over()
    }

    fn can_be_resumed(&self) -> bool {
        self.keeper.saved_as().is_some() && !self.has_only_the_machine_moved()
    }

    fn is_opponents_turn(&self) -> bool {
        matches!(self.turn, Turn::Machine(..) | Turn::Friend(_))
    }

    fn new_game(&mut self, session: &mut Session) -> Transition {
        self.handle(BoardCommand::NewGame, session)
    }

    fn hear(&mut self, event: net::Event, session: &mut Session) -> Transition {
        let transition = self.hear_friend(event, session);
        self.publish(session);
        transition
    }

    /// Gives a game at `auto` its level.
    fn take_standing(&mut self, session: &mut Session) {
        let is_unplaced = session.standing.unplaced.take() == Some(self.record.id);
        let Some(user) = self.record.sides.user() else { return };
        if !is_unplaced || self.turn.is_over() {
            return;
        }
        self.record.sides = Sides::against_machine(session.level_on(self.rules()), user);
        if self.is_opponents_turn() {
            self.turn = Turn::begin(&self.record, session);
        }
        self.publish(session);
    }

    /// Stops the clock, and saves the time that has been used.
    fn pause(&mut self, session: &mut Session) {
        self.timer.stop(&mut self.record, session);
        self.publish(session);
    }

    /// The game stays stored only if it is worth continuing.
    fn leave(&mut self, session: &mut Session) {
        self.pause(session);
        if self.peer().is_some() {
            session.request(Effect::HangUp);
        }
        let is_between_people = self.record.sides.opponent() == Opponent::Person;
        if is_between_people && self.is_between_games() {
            session.tally.score_holder = self.keeper.saved_as();
        } else if self.has_only_the_machine_moved() {
            self.keeper.discard(session);
        }
    }
}

impl BoardScreen {
    fn has_only_the_machine_moved(&self) -> bool {
        self.record.sides.level().is_some() && !self.record.is_begun()
    }

    fn take_reply(&mut self, reply: Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::Move(spot) => {
                self.play(spot, session).expect("the engines make legal moves");
                return self.play_typed_moves(session);
            }
            Reply::Offer(stones) => self.offer(stones, session),
            Reply::Colour(colour) => self.choose(SwapChoice::Colour(colour), session),
            Reply::PauseOver => self.tick(session),
            Reply::Analysis(analysis) => {
                self.coach.receive(analysis, session);
                self.point_at_tip();
            }
            other => unreachable!("the board never asks for {other:?}"),
        }
        Transition::Stay
    }

    fn carry_out(&mut self, command: BoardCommand, session: &mut Session) -> Transition {
        // A click gets past the key map. It withdraws the user's own proposal.
        if self.question().is_some_and(|question| !question.allows(command)) {
            self.proposal = None;
            return Transition::Stay;
        }
        if !matches!(command, BoardCommand::Pick(_) | BoardCommand::Menu | BoardCommand::Help) {
            self.picker.interrupt();
        }
        match command {
            BoardCommand::Pick(command) => return self.pick(command, session),
            BoardCommand::Choose(index) => return self.take_choice(index, session),
            BoardCommand::StepChoice(step) => self.step_choice(step),
            BoardCommand::Undo => return self.undo(session),
            BoardCommand::Redo => return self.redo(session),
            BoardCommand::Draw => return self.draw_game(session),
            BoardCommand::Resign => return self.propose(Proposal::Resignation),
            BoardCommand::Answer { agrees } => self.answer(agrees, session),
            BoardCommand::Tip => return self.give_tip(session),
            BoardCommand::Values => return self.give_values(session),
            BoardCommand::Review => return self.review(),
            BoardCommand::Share => return self.share(session),
            BoardCommand::EnterCode => return Transition::Open(Destination::Field(Purpose::Join)),
            BoardCommand::ToggleNumbers => session.shows_labels = !session.shows_labels,
            BoardCommand::ReadBoard => session.announce(News::BoardAsked),
            BoardCommand::NewGame => return self.play_again(session),
            BoardCommand::NextLevel => return self.play_next_level(session),
            BoardCommand::Menu if self.picker.back_out() => {}
            BoardCommand::Menu => return Transition::Open(Destination::Menu),
            BoardCommand::Statistics => return Transition::Open(Destination::Progress),
            BoardCommand::SavedGames => return Transition::Open(Destination::SavedGames),
            BoardCommand::Help => return Transition::Help,
            BoardCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    /// Lets the picker work out which cell is meant, and plays it if it can be played.
    fn pick(&mut self, command: PickerCommand, session: &mut Session) -> Transition {
        let is_ultimate_digit =
            matches!(command, PickerCommand::Digit(_)) && self.rules().is_ultimate();
        if is_ultimate_digit && !self.turn.is_at_keyboard() {
            return refuse_early_digit(self.turn);
        }
        let spot = match self.picker.handle(command, self.record.game.position(), session) {
            Picked::Spot(spot) => spot,
            Picked::Nothing(transition) => return transition,
        };
        if let Some(objection) = self.object_to(spot, session) {
            return objection;
        }
        // The cursor and the open board follow the play, so a held key would play on.
        if command == PickerCommand::Confirm {
            session.guard.await_release();
        } else if is_ultimate_digit {
            session.guard.await_release_or_second_press();
        }
        self.picker.point_at(spot);
        self.coach.dismiss_tip();
        self.undone.clear();
        self.typed_ahead.push_back(spot);
        self.play_typed_moves(session)
    }

    /// What to do in place of playing a cell, if it cannot be played.
    fn object_to(&mut self, spot: Spot, session: &Session) -> Option<Transition> {
        if self.turn.is_over() {
            return Some(Transition::Stay);
        }
        if self.turn.is_choosing() {
            return Some(Transition::Say(Message::WrongInput));
        }
        if self.is_cut_off() {
            return Some(Transition::Say(Message::NotConnected));
        }
        if self.turn.is_friends() {
            return Some(Transition::Say(Message::FriendsMove));
        }
        let position = self.record.game.position();
        // A cell that is already waiting will be taken by one side or the other before this move.
        if position.mark(spot).is_some() || self.typed_ahead.contains(&spot) {
            return Some(self.picker.refuse(spot, Refusal::Taken, position, session));
        }
        // Only in a solved game is a move worth making without having seen the reply.
        if !self.turn.is_at_keyboard() && !self.rules().is_solved() {
            self.picker.move_cursor_to(spot);
            return Some(Transition::Say(Message::MachineIsThinking));
        }
        let refusal = position.after(spot).err()?;
        Some(self.picker.refuse(spot, refusal, position, session))
    }

    /// Plays the waiting moves for as long as the turn is at this keyboard.
    fn play_typed_moves(&mut self, session: &mut Session) -> Transition {
        while self.turn.is_at_keyboard()
            && let Some(spot) = self.typed_ahead.pop_front()
        {
            // The machine may have taken the cell. That is said only of the last move typed, since
            // the next key would have cleared the error if it had been typed slowly.
            if let Err(refusal) = self.play(spot, session)
                && self.typed_ahead.is_empty()
            {
                return self.picker.refuse(spot, refusal, self.record.game.position(), session);
            }
        }
        Transition::Stay
    }

    fn take_choice(&mut self, index: usize, session: &mut Session) -> Transition {
        if self.is_cut_off() {
            return Transition::Say(Message::NotConnected);
        }
        if self.turn.is_choosing()
            && let Some(&choice) = self.record.swap_choices().get(index)
        {
            session.guard.await_release();
            self.choose(choice, session);
        }
        Transition::Stay
    }

    fn step_choice(&mut self, step: isize) {
        let last = self.record.swap_choices().len().saturating_sub(1);
        self.swap_row = self.swap_row.saturating_add_signed(step).min(last);
    }

    fn undo(&mut self, session: &mut Session) -> Transition {
        if self.peer().is_some() {
            return self.ask_friend(Ask::Undo, session);
        }
        // A move that is still waiting for its turn is the user's last one.
        if let Some(spot) = self.typed_ahead.pop_back() {
            self.picker.move_cursor_to(spot);
            return Transition::Stay;
        }
        // Only a reply that has just been made cannot have been sent yet.
        let may_be_sent = self.is_by_message() && !self.has_code_to_send();
        match undo::moves_to_keep(&self.record, self.turn) {
            Some(ply) if !may_be_sent => self.go_back_to(ply, session),
            _ => return Transition::Say(Message::NothingToUndo),
        }
        Transition::Stay
    }

    fn redo(&mut self, session: &mut Session) -> Transition {
        let Some(first) = self.undone.next() else {
            return Transition::Say(Message::NothingToRedo);
        };
        let ply = self.moves().len();
        self.picker.move_cursor_to(first);
        self.coach.dismiss_tip();
        self.timer.stop(&mut self.record, session);
        self.undone.redo(&mut self.record);
        self.record.restore_clocks();
        self.after_own_change(GameChange::Played { ply }, session);
        Transition::Stay
    }

    fn draw_game(&mut self, session: &mut Session) -> Transition {
        if self.peer().is_some() {
            return self.ask_friend(Ask::Draw, session);
        }
        if self.coach.sees_no_winner() {
            self.play_out_the_draw(session);
            return Transition::Stay;
        }
        self.propose(Proposal::Draw)
    }

    /// Against the machine it is the user who speaks, and between two people the side to move.
    fn propose(&mut self, proposal: fn(Player) -> Proposal) -> Transition {
        if self.is_cut_off() {
            return Transition::Say(Message::NotConnected);
        }
        if self.moves().is_empty() {
            return Transition::Say(Message::NothingToResign);
        }
        if let Some(mover) = self.turn.player() {
            self.proposal = Some(proposal(self.record.sides.user().unwrap_or(mover)));
        }
        Transition::Stay
    }

    fn answer(&mut self, agrees: bool, session: &mut Session) {
        let Some(question) = self.question() else { return };
        self.proposal = None;
        match question {
            Question::FromFriend(_) => self.answer_friend(agrees, session),
            Question::Proposed(_) if !agrees => {}
            Question::Proposed(Proposal::Resignation(proposer)) => {
                // The colours may have changed since a friend was left to choose them.
                let loser = self.record.sides.user().unwrap_or(proposer);
                self.end(EarlyEnd::Resigned(loser), session);
            }
            Question::Proposed(Proposal::Draw(_)) => self.end(EarlyEnd::AgreedDraw, session),
        }
    }

    /// A host whose friend is away shares the invitation, and anybody else the game's code.
    fn share(&self, session: &mut Session) -> Transition {
        let friend_away = self.peer().filter(|peer| !peer.is_up());
        let to_send = match friend_away.and_then(|peer| peer.invitations().first()) {
            Some(invitation) => ToSend::Invitation(invitation.clone()),
            None => ToSend::Code(self.code()),
        };
        session.request(Effect::Copy(to_send.text()));
        if self.lobby().is_some() {
            return Transition::Say(Message::Copied);
        }
        Transition::Open(Destination::Share(to_send))
    }

    /// A friend on the network has a say in another game.
    fn play_again(&mut self, session: &mut Session) -> Transition {
        // A listener has no menu by which to get away from a friend who has gone.
        let is_left_alone = session.front_end == FrontEnd::DescribedOnTerminal
            && self.peer().is_some_and(|peer| *peer.status() == Status::Left);
        if self.peer().is_some_and(Peer::is_alive) && !is_left_alone {
            return self.ask_friend(Ask::Rematch, session);
        }
        Transition::Play(GameToStart::Board)
    }

    fn play_next_level(&self, session: &mut Session) -> Transition {
        if let Some(level) = session.level_on_offer(&self.record) {
            session.remember_level(self.rules(), LevelChoice::Fixed(level));
        }
        Transition::Play(GameToStart::Board)
    }
}

/// Which cell a digit means in Ultimate depends on the move before, so none can be typed ahead.
fn refuse_early_digit(turn: Turn) -> Transition {
    match turn {
        Turn::Machine(..) => Transition::Say(Message::MachineIsThinking),
        Turn::Friend(_) => Transition::Say(Message::FriendsMove),
        Turn::Keyboard(_) | Turn::Choosing(_) | Turn::Over(_) => Transition::Stay,
    }
}
