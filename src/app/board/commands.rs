//! What each command and reply does on the board.

use std::time::Duration;

use super::coach::COACHING;
use super::peer::{Peer, Status};
use super::state::{BoardScreen, Proposal, Turn};
use crate::app::command::Command;
use crate::app::effect::Effect;
use crate::app::keymap::Keymap;
use crate::app::launch::{FrontEnd, GameToStart};
use crate::app::message::Message;
use crate::app::picker::Picked;
use crate::app::query::{Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Purpose, Screen, Transition};
use crate::app::session::Session;
use crate::boards::Level;
use crate::boards::rules::Labels;
use crate::net::Ask;
use crate::record::{Invitation, SwapChoice};
use crate::settings::Setting;

/// A held key starts to repeat within the first of these, and then repeats within the second.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_INTERVAL: Duration = Duration::from_millis(200);

impl Screen for BoardScreen {
    fn keymap(&self, session: &Session) -> Keymap {
        self.keys(session)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let before = self.is_by_message().then(|| self.play_so_far());
        let transition = self.carry_out(command, session);
        self.tell_friend(session);
        let is_handed_over = matches!(self.turn, Turn::Friend(_) | Turn::Over(_));
        if before.is_some_and(|before| before != self.play_so_far()) && is_handed_over {
            self.has_replied = true;
            return Transition::Open(Destination::Code);
        }
        transition
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.turn, Turn::Machine(_, awaited) if awaited == ticket)
            || self.coach.awaited == Some(ticket)
            || self.timer.is_some_and(|timer| timer.awaits(ticket))
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::Move(spot) if self.play(spot, session).is_ok() => {
                return self.play_typed_moves(session);
            }
            Reply::Offer([first, second, third]) => {
                let _ = self
                    .board
                    .play(first)
                    .and(self.board.play(second))
                    .and(self.play(third, session));
            }
            Reply::Colour(colour) => self.choose(SwapChoice::Colour(colour), session),
            Reply::PauseOver if self.end_if_out_of_time(session) => self.tell_friend(session),
            Reply::Analysis(analysis) => {
                (self.coach.analysis, self.coach.awaited) = (Some(analysis), None);
                self.point_at_tip();
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl BoardScreen {
    fn carry_out(&mut self, command: Command, session: &mut Session) -> Transition {
        // A click meant for the board must not answer a question that has just come in.
        let is_answer = matches!(command, Command::Accept | Command::Decline);
        if matches!(self.proposal, Some(Proposal::Asked(..))) && !is_answer {
            return Transition::Stay;
        }
        if let Some(proposal) = self.proposal.take() {
            self.answer(proposal, command == Command::Accept, session);
            // The Enter that ended the game must not start the next one too.
            if self.turn.is_over() {
                (self.confirmed_at, self.moved_at) = (Some(session.now), Some(session.now));
            }
            return Transition::Stay;
        }
        // Where the cursor or the open board follows the play, a held key would play on.
        self.awaits_release &= match (command, self.rules().labels()) {
            (Command::Confirm, _) => session.press != Press::Fresh,
            (Command::Digit(_), Labels::TwoDigits) => session.press == Press::Held,
            _ => false,
        };
        if self.awaits_release {
            self.confirmed_at = Some(session.now);
            return Transition::Stay;
        }
        let is_repeat = self.is_enter_repeating(session.now);
        let is_enter = matches!(command, Command::Confirm | Command::PlayAgain);
        self.confirmed_at = is_enter.then_some(session.now);
        // Which cell a digit means in Ultimate depends on the move that is still to come.
        match (command, self.rules().labels(), self.turn) {
            (Command::Digit(_), Labels::TwoDigits, Turn::Over(_)) => return Transition::Stay,
            (Command::Digit(_), Labels::TwoDigits, Turn::Machine(..)) => {
                return Transition::Say(Message::MachineIsThinking);
            }
            (Command::Digit(_), Labels::TwoDigits, Turn::Friend(_)) => {
                return Transition::Say(Message::FriendsMove);
            }
            _ => {}
        }
        if let Turn::Choosing(_) = self.turn
            && let Some(transition) = self.handle_choice(command, session)
        {
            self.awaits_release = true;
            return transition;
        }
        if let (Command::Confirm, Turn::Friend(_), true) =
            (command, self.turn, self.is_by_message())
        {
            return Transition::Open(Destination::Field(Purpose::Join));
        }
        let keymap = self.keymap(session);
        match self.picker.handle(command, self.board.position(), keymap, session) {
            Some(Picked::Spot(spot)) => return self.place(spot, session),
            Some(Picked::Nothing(transition)) => return transition,
            None => {}
        }
        let is_networked = self.peer.as_deref().is_some_and(Peer::is_alive);
        match command {
            Command::PlayAgain if is_repeat => {}
            Command::PlayAgain | Command::NewGame if is_networked => {
                return self.ask_friend(Ask::Rematch, session);
            }
            Command::Undo if self.peer.is_some() => return self.ask_friend(Ask::Undo, session),
            Command::Draw if self.peer.is_some() => return self.ask_friend(Ask::Draw, session),
            _ if COACHING.contains(&command) && self.is_coach_silent() => {
                return Transition::Say(Message::NoCoachWithFriend);
            }
            Command::Export | Command::Copy => return self.share(session),
            Command::PlayAgain => return Transition::Play(GameToStart::Board),
            Command::NextLevel => {
                session.settings.level = self.next_level(session).unwrap_or(session.settings.level);
                session.remember(Setting::Level);
                return Transition::Play(GameToStart::Board);
            }
            Command::Draw if self.is_dead => self.end_in_draw(session),
            Command::Draw => return self.propose(Proposal::Draw),
            Command::Resign => return self.propose(Proposal::Resignation),
            Command::Menu => return Transition::Open(Destination::Menu),
            Command::ToggleKeys => session.shows_labels = !session.shows_labels,
            Command::Undo => return self.undo(session),
            Command::Redo => return self.redo(session),
            Command::Tip | Command::Values if self.turn.is_over() => {
                return Transition::Say(Message::GameIsOver);
            }
            Command::Tip | Command::Values if self.is_in_opening() => {
                return Transition::Say(Message::CoachWaitsForColours);
            }
            Command::Tip => {
                self.coach.wants_tip = true;
                self.note_help(session);
                self.consult_coach(session);
                self.point_at_tip();
            }
            Command::Values => {
                // Read aloud, the values are told once, and so are never switched off by their key.
                self.coach.wants_values =
                    !self.coach.wants_values || session.front_end != FrontEnd::FullScreen;
                self.note_help(session);
                self.consult_coach(session);
            }
            Command::Review if self.board.moves().is_empty() => {
                return Transition::Say(Message::NothingToReview);
            }
            Command::Review => {
                self.note_help(session);
                return Transition::Open(Destination::Review(self.record()));
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Copies the invitation while a friend is awaited, and otherwise shows and copies the code.
    fn share(&self, session: &mut Session) -> Transition {
        let awaited = self.peer.as_ref().filter(|peer| peer.status != Status::Up);
        let invitation = awaited.and_then(|peer| peer.invitations.first());
        session.request(Effect::Copy(invitation.map_or_else(|| self.code(), Invitation::command)));
        if invitation.is_some() {
            Transition::Say(Message::Copied)
        } else {
            Transition::Open(Destination::Code)
        }
    }

    /// With a friend elsewhere, advice would be unfair until the game is over.
    pub fn is_coach_silent(&self) -> bool {
        self.sides.has_friend() && !self.turn.is_over()
    }

    /// The level to suggest, if this game has ended a run of wins.
    pub fn next_level(&self, session: &Session) -> Option<Level> {
        session.form.next_level(&self.record())
    }

    /// Whether an Enter now would be the key that ended the game, held or pressed twice.
    fn is_enter_repeating(&self, now: Duration) -> bool {
        self.confirmed_at.is_some_and(|pressed| {
            now < pressed + REPEAT_INTERVAL
                || self.moved_at.is_some_and(|ended| now < ended + REPEAT_DELAY)
        })
    }

    /// Enter then takes the tip. On a larger board its cell could otherwise be out of sight.
    fn point_at_tip(&mut self) {
        self.picker.cursor =
            self.coach.tip().map_or(self.picker.cursor, |analysis| analysis.tip.spot);
    }
}
