//! Moving through the record on the analysis board.

use super::board::AnalysisBoard;
use super::place::Place;
use crate::app::keys::{Direction, Navigation};
use crate::app::message::{Message, Notice};
use crate::app::news::News;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::Spot;
use crate::interchange::{NodeId, Tree};

impl AnalysisBoard {
    pub(super) fn go_to(&mut self, node: NodeId, session: &mut Session) {
        match self.place.nodes.iter().position(|&other| other == node) {
            Some(depth) => self.go_along(depth, session),
            None => self.start_from(node, session),
        }
    }

    /// Goes to a node, and looks anew for the line that leads through it.
    pub(super) fn start_from(&mut self, node: NodeId, session: &mut Session) {
        self.place = Place::at(&self.sheet, node);
        self.arrive(session);
    }

    /// The full screen shows which line a step forward would follow, and so keeps to it. In line
    /// mode, stepping back out of a variation returns to the main line.
    fn go_along(&mut self, depth: usize, session: &mut Session) {
        let mut nodes = self.place.nodes.clone();
        if depth < self.place.in_main_line && !session.is_full_screen() {
            nodes = self.sheet.tree.line_through(Tree::ROOT);
        }
        self.place = Place::along(&self.sheet, nodes, depth);
        self.arrive(session);
    }

    pub(super) fn arrive(&mut self, session: &mut Session) {
        if let Some(spot) = self.chosen_branch().or(self.place.last_move(&self.sheet)) {
            self.picker.point_at(spot);
        }
        self.picker.follow(&self.place.line.position);
        self.engine.restart(&self.place.line.position, session);
        session.announce(News::Stepped);
    }

    /// At a fork, the move that a step forward would make.
    pub(super) fn chosen_branch(&self) -> Option<Spot> {
        if self.place.branches.is_empty() {
            return None;
        }
        self.sheet.tree[self.place.next()?].spot(self.sheet.rules)
    }

    pub(super) fn step_back(&mut self, session: &mut Session) {
        if self.place.depth > 0 {
            self.go_along(self.place.depth - 1, session);
        }
    }

    pub(super) fn step_on(&mut self, session: &mut Session) {
        if self.place.next().is_some() {
            self.go_along(self.place.depth + 1, session);
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation, session: &mut Session) {
        match navigation {
            Navigation::Step(Direction::Left) => self.step_back(session),
            Navigation::Step(Direction::Right) => self.step_on(session),
            Navigation::Step(up_or_down) => self.choose(up_or_down.rows()),
            Navigation::Scroll(scroll) => {
                self.go_along(scroll.of_cursor(self.place.depth, usize::MAX), session);
            }
        }
    }

    /// Moves the cursor through the variations that begin here, or else through the best moves.
    fn choose(&mut self, step: isize) {
        if let Some(branch) = self.place.other_branch(step) {
            let nodes = self.sheet.tree.line_through(branch);
            self.place = Place::along(&self.sheet, nodes, self.place.depth);
            self.picker.point_at(self.chosen_branch().unwrap_or(self.picker.cursor()));
        } else if let Some(spot) = self.engine.other_move(self.picker.cursor(), step) {
            self.picker.point_at(spot);
        }
    }

    /// Goes to the variation beside this one. At the first fork, it takes one that begins there.
    pub(super) fn sidestep(&mut self, step: isize, session: &mut Session) -> Transition {
        let beside = self.place.other_variation(&self.sheet.tree, step);
        let Some(node) = beside.or(self.place.other_branch(step)) else {
            return Transition::Say(Message::OfRecord(Notice::NoVariation));
        };
        self.start_from(node, session);
        Transition::Stay
    }

    pub(super) fn return_to_main_line(&mut self, session: &mut Session) {
        if self.place.is_in_variation() {
            self.start_from(self.place.nodes[self.place.in_main_line - 1], session);
        }
    }
}
