//! Changing the record on the analysis board.

use super::board::{AnalysisBoard, Mode};
use super::comment::{CommentCommand, CommentDraft};
use super::set_up::SetUp;
use crate::app::message::{Message, Notice};
use crate::app::news::News;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::Spot;
use crate::interchange::{Annotations, NodeId};

impl AnalysisBoard {
    /// Does what picking a cell does in the present mode.
    pub(super) fn take(&mut self, spot: Spot, session: &mut Session) -> Transition {
        let Mode::SetUp(set_up) = &mut self.mode else { return self.play(spot, session) };
        set_up.toggle(spot);
        self.picker.point_at(spot);
        session.announce(News::BoardAsked);
        Transition::Stay
    }

    /// A move that the record has already is followed, even if the rules forbid it.
    fn play(&mut self, spot: Spot, session: &mut Session) -> Transition {
        let position = &self.place.line.position;
        let mover = position.mover();
        if let Some(node) = self.sheet.find_move(self.place.node(), mover, spot) {
            self.go_to(node, session);
            return Transition::Stay;
        }
        if let Err(refusal) = position.after(spot) {
            return self.picker.refuse(spot, refusal, position, session);
        }
        let Some(parent) = self.node_to_add_to() else {
            return Transition::Say(Message::OfRecord(Notice::CannotAdd));
        };
        let node = self.sheet.add_move(parent, mover, spot);
        self.start_from(node, session);
        Transition::Stay
    }

    /// Whether the record could be read again with a child added to the present node.
    fn can_add(&self) -> bool {
        self.place.line.fault().is_none() && self.sheet.tree.has_room_after(self.place.node())
    }

    /// The present node, made ready for a child, if it can have one.
    fn node_to_add_to(&mut self) -> Option<NodeId> {
        if !self.can_add() {
            return None;
        }
        let node = self.place.node();
        if self.recorded_end == Some(node) && self.sheet.tree.next(node).is_none() {
            self.sheet.tree.end_line_at(node);
        }
        self.is_changed = true;
        Some(node)
    }

    pub(super) fn promote(&mut self, session: &mut Session) -> Transition {
        if !self.place.is_in_variation() {
            return Transition::Say(Message::OfRecord(Notice::IsMainLine));
        }
        if !self.sheet.promote(self.place.node()) {
            return Transition::Say(Message::OfRecord(Notice::CannotPromote));
        }
        self.is_changed = true;
        self.start_from(self.place.node(), session);
        Transition::Say(Message::OfRecord(Notice::IsMainLine))
    }

    /// Deletes the present node and all after it. The first press asks for a second.
    pub(super) fn delete(&mut self, is_confirmed: bool, session: &mut Session) -> Transition {
        let Some(depth) = self.place.depth.checked_sub(1) else {
            return Transition::Say(Message::OfRecord(Notice::NoMoveToDelete));
        };
        session.guard.await_release_or_second_press();
        let node = self.place.node();
        if !is_confirmed {
            self.is_about_to_delete = true;
            return Transition::Say(Message::AgainToDeleteMoves(self.sheet.tree.moves_from(node)));
        }
        self.sheet.remove(node);
        self.is_changed = true;
        self.start_from(self.place.nodes[depth], session);
        Transition::Stay
    }

    /// Line mode cannot edit what is there, and so adds a line to it.
    pub(super) fn begin_comment(&mut self, session: &mut Session) {
        let mut comment = self.node().comment();
        if !session.is_full_screen() {
            comment.push('\n');
        }
        self.change_mode(Mode::Comment(CommentDraft::of(&comment)), session);
    }

    pub(super) fn edit_comment(&mut self, command: CommentCommand, session: &mut Session) {
        let Mode::Comment(draft) = &mut self.mode else { return };
        match command {
            CommentCommand::MoveCaret(navigation) => draft.move_caret(navigation),
            CommentCommand::Erase => draft.erase(),
            CommentCommand::Clear => *draft = CommentDraft::default(),
            CommentCommand::Keep => self.keep_draft(session),
        }
    }

    pub(super) fn begin_set_up(&mut self, session: &mut Session) -> Transition {
        if !self.can_add() {
            return Transition::Say(Message::OfRecord(Notice::CannotAdd));
        }
        if let Some(set_up) = SetUp::of(&self.place.line.position) {
            self.engine.stop(session);
            self.change_mode(Mode::SetUp(set_up), session);
        }
        Transition::Stay
    }

    /// Puts the comment or the position that is being worked on into the record.
    pub(super) fn keep_draft(&mut self, session: &mut Session) {
        let mut node = self.place.node();
        match &self.mode {
            Mode::Comment(draft) if draft.text().trim() != self.node().comment() => {
                self.sheet.tree[node].set_comment(&draft.text());
                self.is_changed = true;
            }
            Mode::SetUp(set_up) if set_up.position() != self.place.line.position => {
                let position = set_up.position();
                if let Some(parent) = self.node_to_add_to() {
                    node = self.sheet.set_up(parent, &position);
                }
            }
            Mode::Comment(_) | Mode::SetUp(_) => {}
            Mode::Study | Mode::Save(_) => return,
        }
        self.mode = Mode::Study;
        // A node that had only a comment drops out of the line once that is cleared.
        if self.sheet.tree[node].is_empty() {
            self.start_from(node, session);
        } else {
            self.go_to(node, session);
        }
    }

    /// Adds a review of the line that is being followed.
    pub(in crate::app) fn annotate(&mut self, annotations: &Annotations, session: &mut Session) {
        let line = self.sheet.replay(&self.place.nodes);
        self.sheet.annotate(&line, annotations);
        self.is_changed = true;
        self.go_to(self.place.node(), session);
    }
}
