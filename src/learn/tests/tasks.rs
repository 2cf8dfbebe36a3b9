//! The tasks that no solver can judge, checked against what they ask for.

use super::*;
use crate::boards::advisor::{Amends, Deed, Detail, Gain, Prize, Sending, Tip};
use crate::boards::{Position, Spot, Worth};

const CENTRE: usize = 4;

fn does_what_is_asked(task: &str, position: &Position, spot: Spot) -> bool {
    if task == "keep-busy" {
        let (_, row) = position.rules().place(spot);
        return row == 1 && Deed::of(position, spot) == Some(Deed::Four);
    }
    let tip = Tip::new(position, spot, Worth::Unknown);
    let Some(Detail::Trade { gain, board, sending }) = tip.detail else { return false };
    let sent_to = position.after(spot).unwrap().open_boards();
    let takes_board = gain >= Gain::WinsBoard;
    let amends = match sending {
        Some(Sending::GivesBoard { amends, .. }) => amends,
        _ => None,
    };
    match task {
        "send-away" => sent_to == [8],
        "send-back" => sent_to == [board],
        "take-board" | "use-free-move" => takes_board,
        "deny-free-move" => sent_to.len() == 1,
        "safe-board" => !matches!(sending, Some(Sending::GivesBoard { .. })),
        "trap-board" => {
            matches!(sending, Some(Sending::Trap { prize: Prize::Board(_) | Prize::SomeBoard, .. }))
        }
        "useless-board" => amends == Some(Amends::Useless),
        "swap-boards" => matches!(amends, Some(Amends::WinsBack(_))),
        "centre-board" => takes_board && board == CENTRE,
        "two-boards" => gain == Gain::SecondInARow,
        _ => panic!("nothing says what {task} asks for"),
    }
}

#[test]
fn the_answers_are_exactly_the_moves_that_do_what_the_task_asks() {
    let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
    for step in steps.filter(|step| step.problem.aim == Aim::Find) {
        let position = step.problem.game.position();
        let mut moves = position.legal_moves();
        moves.retain(|&spot| does_what_is_asked(step.task, position, spot));
        assert_eq!(moves, step.problem.solutions, "{}", step.task);
    }
}
