//! What tips say of Ultimate.

use strum::VariantNames;

use super::Seen;
use crate::boards::advisor::testing::random_game;
use crate::boards::advisor::{Amends, Deed, Detail, Gain, Prize, Sending, Tip};
use crate::boards::tictactoe::Line;
use crate::boards::ultimate::{Ultimate, join, split};
use crate::boards::{Outcome, Player, Position, Spot, Worth};
use crate::rng::Rng;

fn lines_through(index: usize) -> impl Iterator<Item = Vec<usize>> {
    let lines = Line::ALL.map(|line| line.cells().map(|cell| cell.index()).collect::<Vec<_>>());
    lines.into_iter().filter(move |line| line.contains(&index))
}

fn owns(position: &Ultimate, player: Player, board: usize) -> bool {
    position.outcome_of(board) == Some(Outcome::Won(player))
}

/// Whether a mark on a free spot would make a line in its small board.
fn completes(position: &Ultimate, player: Player, spot: Spot) -> bool {
    let (board, cell) = split(spot);
    let is_held =
        |&other: &usize| other == cell || position.mark(join(board, other)) == Some(player);
    position.mark(spot).is_none() && lines_through(cell).any(|line| line.iter().all(is_held))
}

fn threatens(position: &Ultimate, player: Player, board: usize) -> bool {
    position.outcome_of(board).is_none()
        && (0..9).any(|cell| completes(position, player, join(board, cell)))
}

fn can_ever_own(position: &Ultimate, player: Player, board: usize) -> bool {
    let is_open = |&cell: &usize| position.mark(join(board, cell)) != Some(player.opponent());
    let has_open_line = (0..9).flat_map(lines_through).any(|line| line.iter().all(is_open));
    owns(position, player, board) || (position.outcome_of(board).is_none() && has_open_line)
}

fn replies(position: &Ultimate) -> Vec<Ultimate> {
    position.legal_moves().map(|spot| position.after(spot)).collect()
}

/// Whether the side to move can take a small board with its move.
fn can_take(position: &Ultimate, board: usize) -> bool {
    position.outcome_of(board).is_none()
        && replies(position).iter().any(|next| owns(next, position.mover(), board))
}

pub fn can_take_any(position: &Ultimate) -> bool {
    (0..9).any(|board| can_take(position, board))
}

pub fn has_free_move(position: &Ultimate) -> bool {
    let mut boards = position.legal_moves().map(|spot| split(spot).0);
    boards.next().is_some_and(|first| boards.any(|board| board != first))
}

fn is_sent_to(position: &Ultimate, board: usize) -> bool {
    position.legal_moves().all(|spot| split(spot).0 == board)
}

fn has_gain(before: &Ultimate, spot: Spot, gain: Gain) -> bool {
    let player = before.mover();
    let after = before.after(spot);
    let (board, _) = split(spot);
    let lacks_one_board = |line: Vec<usize>| {
        line.iter().filter(|&&other| owns(&after, player, other)).count() == 2
            && line.iter().any(|&other| after.outcome_of(other).is_none())
    };
    match gain {
        Gain::Nothing => !owns(&after, player, board),
        Gain::ThreatensBoard => threatens(&after, player, board),
        Gain::BlocksBoard => completes(before, player.opponent(), spot),
        Gain::WinsBoard => owns(&after, player, board),
        Gain::SecondInARow => {
            owns(&after, player, board) && lines_through(board).any(lacks_one_board)
        }
    }
}

pub fn does(before: &Ultimate, spot: Spot, deed: Deed) -> bool {
    let player = before.mover();
    let after = before.after(spot);
    match deed {
        Deed::Wins => after.outcome() == Some(Outcome::Won(player)),
        Deed::TakesBoard(board) => split(spot).0 == board && owns(&after, player, board),
        Deed::ThreatensBoard(board) => split(spot).0 == board && threatens(&after, player, board),
        _ => false,
    }
}

fn has_prize(position: &Ultimate, prize: Prize) -> bool {
    let won = Some(Outcome::Won(position.mover()));
    match prize {
        Prize::Game => replies(position).iter().any(|next| next.outcome() == won),
        Prize::Board(board) => can_take(position, board),
        Prize::SomeBoard => can_take_any(position),
        Prize::FreeMove => has_free_move(position),
    }
}

fn has_amends(before: &Ultimate, after: &Ultimate, board: usize, amends: Amends) -> bool {
    let opponent = after.mover();
    let mut takings = replies(after).into_iter().filter(|next| owns(next, opponent, board));
    let is_possible = |line: Vec<usize>| line.iter().all(|&it| can_ever_own(after, opponent, it));
    match amends {
        Amends::Useless => !lines_through(board).any(is_possible),
        Amends::WinsBack(other) => takings.all(|next| can_take(&next, other)),
        Amends::FreeMove => takings.all(|next| has_free_move(&next)),
        Amends::Unavoidable => replies(before).iter().all(can_take_any),
    }
}

fn has_sending(before: &Ultimate, spot: Spot, sending: Sending) -> bool {
    let after = &before.after(spot);
    let opponent = after.mover();
    match sending {
        Sending::GivesBoard { board, amends } => {
            can_take(after, board) && amends.is_none_or(|it| has_amends(before, after, board, it))
        }
        Sending::Trap { board, prize } => {
            is_sent_to(after, board) && replies(after).iter().all(|next| has_prize(next, prize))
        }
        Sending::NearTrap { board, escape } => {
            let is_as_said = |reply| can_take_any(&after.after(reply)) == (reply != escape);
            is_sent_to(after, board) && after.legal_moves().all(is_as_said)
        }
        Sending::FreeMove => has_free_move(after) && !can_take_any(after),
        Sending::KeepsOut { board } => threatens(after, opponent, board) && !can_take(after, board),
        Sending::Hopeless { board } => {
            is_sent_to(after, board) && !can_ever_own(after, opponent, board)
        }
        Sending::Harmless { board } => {
            let is_threat = |next: &Ultimate| threatens(next, opponent, board);
            is_sent_to(after, board) && !replies(after).iter().any(is_threat)
        }
        Sending::Empty { board } => is_sent_to(after, board) && after.legal_moves().count() == 9,
    }
}

fn check_move(position: &Position, spot: Spot, seen: &mut Seen) {
    let Position::Ultimate(before) = position else { panic!("{position}") };
    if let Some(deed) = Deed::of(position, spot) {
        assert!(does(before, spot, deed), "{position} {spot:?} {deed:?}");
    }
    let tip = Tip::new(position, spot, Worth::Unknown);
    let Some(Detail::Trade { gain, sending, .. }) = tip.detail else {
        assert!(before.after(spot).outcome().is_some(), "{position} {tip:?}");
        return;
    };
    assert!(has_gain(before, spot, gain), "{position} {tip:?}");
    seen.note(gain);
    let Some(sending) = sending else { return };
    assert!(has_sending(before, spot, sending), "{position} {tip:?}");
    seen.note(sending);
    match sending {
        Sending::GivesBoard { amends: Some(amends), .. } => seen.note(amends),
        Sending::Trap { prize, .. } => seen.note(prize),
        _ => {}
    }
}

#[test]
fn every_claim_about_a_move_of_ultimate_is_true() {
    let mut rng = Rng::new(1);
    let mut seen = Seen::default();
    let mut positions = 0;
    while positions < 5_000 {
        let game = random_game("ultimate".parse().unwrap(), &mut rng);
        for position in (0..game.moves().len()).map(|ply| game.position_at(ply)) {
            for spot in position.legal_moves() {
                check_move(&position, spot, &mut seen);
            }
            positions += 1;
        }
    }
    for claims in [Gain::VARIANTS, Sending::VARIANTS, Amends::VARIANTS, Prize::VARIANTS] {
        seen.assert_all(claims);
    }
}
