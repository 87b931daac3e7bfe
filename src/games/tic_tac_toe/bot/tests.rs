use super::*;
use crate::rules::{Game, Outcome, Seat, Turn};

fn board(marks: &str) -> TicTacToe {
    let empty = TicTacToe::new(&Default::default());
    marks.split_whitespace().fold(empty, |board, mark| board.after(mark.parse().unwrap()).unwrap())
}

fn options(level: Level, marks: &str) -> String {
    let mut cells = choices(level, Position::of(&board(marks)).unwrap());
    cells.dedup();
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// The games that `level` loses in `seat`, over all its choices and every line of play open to the other seat.
fn losses(level: Level, seat: Seat, board: TicTacToe) -> u32 {
    let cells = match board.turn() {
        Turn::Over(outcome) => return u32::from(outcome == Outcome::Win(seat.other())),
        turn if turn == Turn::Seat(seat) => choices(level, Position::of(&board).unwrap()),
        _ => board.free_cells().collect(),
    };
    cells.into_iter().map(|cell| losses(level, seat, board.after(cell).unwrap())).sum()
}

#[test]
fn expert_never_loses_and_casual_can_be_forked() {
    for seat in Seat::BOTH {
        assert_eq!(losses(Level::Expert, seat, board("")), 0);
        assert!(losses(Level::Casual, seat, board("")) > 0);
    }
}

#[test]
fn casual_and_expert_win_before_they_block() {
    for level in [Level::Casual, Level::Expert] {
        assert_eq!(options(level, "A1 A2 B1 B2"), "C1");
        assert_eq!(options(level, "A1 B2 B1"), "C1");
    }
}

#[test]
fn expert_sets_the_most_traps() {
    // Seven of the eight replies to a corner lose, and four of those to any other opening.
    assert_eq!(options(Level::Expert, ""), "A1 C1 A3 C3");
    // Each of these leaves two losing replies, and no threat that points to the right one.
    assert_eq!(options(Level::Expert, "A1 B2"), "C2 B3 C3");
}

#[test]
fn expert_varies_with_its_seed() {
    let opening = |game| TicTacToeBot::new(Level::Expert, Seeds { game, run: 0 }).choose(&board(""));
    assert_eq!((0..40).map(opening).collect::<std::collections::BTreeSet<_>>().len(), 4);
}
