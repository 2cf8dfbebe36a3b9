//! The moves of the line that is being followed, and the variations that begin on the board.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::SIDES;
use crate::app::Command;
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::interchange::{Judgement, Markup, Node, NodeId};
use crate::settings::Naming;
use crate::text::{RecordMsg, judgement_sign, padded, quoted, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;
use crate::ui::list::List;

const MOVE_WIDTH: u16 = 17;
const MOST_MOVES_IN_ROW: u16 = 2;
const LEAST_BRANCH_WIDTH: u16 = 18;
/// The columns for a move's label and the gap after it.
const LABEL_WIDTH: u16 = 4;

pub struct TreeView<'a> {
    pub board: &'a AnalysisBoard,
    pub naming: Naming,
}

impl TreeView<'_> {
    /// At a fork the variations get the right side, or all of a narrow area.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.board.place.branches.is_empty() {
            self.draw_moves(canvas, area);
        } else if area.width < MOVE_WIDTH + LEAST_BRANCH_WIDTH {
            self.draw_branches(canvas, area);
        } else {
            let [left, right] =
                Layout::horizontal([Constraint::Length(MOVE_WIDTH), Constraint::Fill(1)])
                    .areas(area);
            self.draw_moves(canvas, left);
            self.draw_branches(canvas, right);
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.board.sheet.tree[id]
    }

    /// The root is no move, so the list begins at depth 1.
    fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let place = &self.board.place;
        let in_row = usize::from((area.width / MOVE_WIDTH).clamp(1, MOST_MOVES_IN_ROW));
        let rows = (place.nodes.len() - 1).div_ceil(in_row);
        // The next move is worth seeing too, since it shows where the line goes.
        let in_sight = place.depth.min(place.nodes.len().saturating_sub(2)) / in_row;
        List::new("line", rows, in_sight).draw(canvas, area, |canvas, row, index| {
            let depths = (1 + index * in_row..place.nodes.len()).take(in_row);
            for (depth, x) in depths.zip((row.x..).step_by(MOVE_WIDTH.into())) {
                let entry = Rect { x, width: row.width.min(MOVE_WIDTH - 1), ..row };
                canvas.put(entry, self.entry(canvas, depth));
                canvas.clickable(entry, going_to(place.nodes[depth]));
            }
        });
    }

    /// A move's number in its side's colour, its label, and signs for what else the record has there.
    fn entry(&self, canvas: &Canvas, depth: usize) -> Line<'static> {
        let theme = canvas.theme;
        let place = &self.board.place;
        let node = self.node(place.nodes[depth]);
        let number = place.nodes[..=depth].iter().filter(|&&id| self.node(id).has_move()).count();
        let mut line = match node.played(self.naming.rules) {
            Some(played) => {
                Line::from(format!("{number:>3}. ").set_style(theme.side(SIDES.who(played.player))))
            }
            None => Line::from("     "),
        };
        let ink = if depth < place.in_main_line { Style::new() } else { theme.accent.italic() };
        line.push_span(canvas.text.node_in_a_word(node, self.naming).set_style(ink));
        line.extend(judged(canvas, node));
        let others = self.others_beside(depth);
        if others > 0 {
            line.push_span(format!(" +{others}").set_style(theme.accent));
        }
        if !node.comment().is_empty() {
            line.push_span(" \"".set_style(theme.hint));
        }
        if depth == place.depth { Line::styled(line.to_string(), theme.selection()) } else { line }
    }

    /// How many other ways there are to go on from the node before. The game's end counts as one.
    fn others_beside(&self, depth: usize) -> usize {
        let tree = &self.board.sheet.tree;
        let before = self.board.place.nodes[depth - 1];
        tree.branches(before).len() - usize::from(tree.next(before).is_some())
    }

    fn draw_branches(&self, canvas: &mut Canvas, mut area: Rect) {
        let place = &self.board.place;
        let chosen = place.branches.iter().position(|&branch| Some(branch) == place.next());
        let heading = take_rows(&mut area, 1);
        let count = match chosen {
            Some(row) => format!("{}/{}", row + 1, place.branches.len()),
            None => place.branches.len().to_string(),
        };
        canvas.put(heading, format!(" {}", canvas.text.say(RecordMsg::Variations)).bold());
        canvas.put(heading, Line::from(count.set_style(canvas.theme.faint)).right_aligned());
        List::new("branches", place.branches.len(), chosen.unwrap_or(0)).draw(
            canvas,
            area,
            |canvas, row, index| {
                self.draw_branch(canvas, row, place.branches[index], chosen == Some(index));
            },
        );
    }

    /// A variation's first move, what the record calls it, and how many moves it has.
    fn draw_branch(&self, canvas: &mut Canvas, row: Rect, branch: NodeId, is_chosen: bool) {
        let theme = canvas.theme;
        let node = self.node(branch);
        let pointer = if is_chosen { canvas.glyphs.pointer } else { " " };
        let label = padded(&canvas.text.node_in_a_word(node, self.naming), LABEL_WIDTH - 1);
        let mut line = Line::from(format!("{pointer}{label}").set_style(theme.accent).bold());
        line.extend(judged(canvas, node));
        let size = self.board.sheet.tree.moves_from(branch).to_string();
        let room = row.width.saturating_sub(line.width() as u16 + width(&size) + 2);
        line.push_span(format!(" {}", canvas.shortened(&self.name_of(node), room)));
        canvas.put(row, line);
        canvas.put(row, Line::from(size.set_style(theme.faint)).right_aligned());
        canvas.clickable(row, going_to(branch));
    }

    /// The label that lies on a variation's first move, or else the start of its comment.
    fn name_of(&self, node: &Node) -> String {
        let rules = self.naming.rules;
        let markup = self.board.node().markup(rules);
        match markup.iter().rfind(|&&(spot, _)| Some(spot) == node.spot(rules)) {
            Some((_, Markup::Label(label))) => quoted(label),
            _ => quoted(&node.comment()),
        }
    }
}

fn judged(canvas: &Canvas, node: &Node) -> Option<Span<'static>> {
    let judgement = node.judgement()?;
    let ink = match judgement {
        Judgement::Good => canvas.theme.good,
        Judgement::Interesting | Judgement::Doubtful => canvas.theme.accent,
        Judgement::Bad | Judgement::VeryBad => canvas.theme.bad,
    };
    Some(format!(" {}", judgement_sign(judgement)).set_style(ink).bold())
}

fn going_to(node: NodeId) -> Command {
    Command::Analysis(AnalysisCommand::GoTo(node))
}
