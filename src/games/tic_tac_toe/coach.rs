//! Tic-tac-toe is solved, so every verdict here is exact.

use crate::games::tic_tac_toe::bot::Position;
use crate::games::tic_tac_toe::{Cell, TicTacToe};
use crate::rules::{Game, Outcome, Seat, Step, Turn};

/// How the game ends for the seat to move, if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

/// What each free cell leads to; nothing once the game is over.
pub fn prospects(board: &TicTacToe) -> Vec<(Cell, Prospect)> {
    let Some(position) = Position::of(board) else { return Vec::new() };
    let prospect = |cell| match position.value_of(cell) {
        ..0 => Prospect::Loss,
        0 => Prospect::Draw,
        1.. => Prospect::Win,
    };
    position.moves().map(|cell| (cell, prospect(cell))).collect()
}

/// A mark that gave up a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many marks were made before it.
    pub step: usize,
    pub seat: Seat,
    pub played: Cell,
    /// The cells that would have kept what the seat `had`. Where some win at once, only those.
    pub better: Vec<Cell>,
    pub had: Prospect,
    pub left: Prospect,
}

/// Both seats' slips in order, from the empty `board` of a solved game, as far as the marks are legal.
pub fn slips<G: Game<Move = Cell>>(
    mut board: G,
    marks: &[Cell],
    prospects: impl Fn(&G) -> Vec<(Cell, Prospect)>,
) -> Vec<Slip> {
    let after = |board: &G, cell| {
        let mut next = board.clone();
        next.play(&Step::One(cell)).ok().map(|()| next)
    };
    let mut slips = Vec::new();
    for (step, &played) in marks.iter().enumerate() {
        let (Turn::Seat(seat), Some(next)) = (board.turn(), after(&board, played)) else { break };
        let prospects = prospects(&board);
        let had = prospects.iter().fold(Prospect::Loss, |best, (_, prospect)| best.max(*prospect));
        if let Some(&(_, left)) = prospects.iter().find(|(cell, prospect)| *cell == played && *prospect < had) {
            let keeping = prospects.iter().filter(|(_, prospect)| *prospect == had).map(|(cell, _)| *cell);
            let wins =
                |cell: &Cell| after(&board, *cell).is_some_and(|end| end.turn() == Turn::Over(Outcome::Win(seat)));
            let (at_once, later): (Vec<_>, _) = keeping.partition(wins);
            let better = if at_once.is_empty() { later } else { at_once };
            slips.push(Slip { step, seat, played, better, had, left });
        }
        board = next;
    }
    slips
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::games::tic_tac_toe::Options;

    /// Plain minimax through the rules, which checks [`prospects`] at each position on the way.
    fn solve(board: TicTacToe, solved: &mut BTreeMap<Vec<Option<usize>>, Outcome>) -> Outcome {
        let key: Vec<_> = Cell::all().map(|cell| board.owner(cell).map(Seat::index)).collect();
        if let Some(outcome) = solved.get(&key) {
            return *outcome;
        }
        let (outcome, expected) = match board.turn() {
            Turn::Seat(seat) => {
                let outcomes = [Outcome::Win(seat.other()), Outcome::Draw, Outcome::Win(seat)];
                let mut prospect = |cell| match solve(board.after(cell).unwrap(), solved).winner() {
                    None => Prospect::Draw,
                    Some(winner) if winner == seat => Prospect::Win,
                    Some(_) => Prospect::Loss,
                };
                let cells: Vec<_> = board.free_cells().map(|cell| (cell, prospect(cell))).collect();
                (outcomes[cells.iter().map(|(_, prospect)| *prospect as usize).max().unwrap()], cells)
            }
            Turn::Over(outcome) => (outcome, Vec::new()),
            turn => panic!("{turn:?}"),
        };
        assert_eq!(prospects(&board), expected);
        solved.insert(key, outcome);
        outcome
    }

    #[test]
    fn prospects_match_plain_minimax_in_every_position() {
        let mut solved = BTreeMap::new();
        assert_eq!(solve(TicTacToe::new(&Options::default()), &mut solved), Outcome::Draw);
        assert_eq!(solved.len(), 5_478);
    }

    #[test]
    fn slips_name_the_losing_mark_and_the_missed_win() {
        let cells = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Cell>>();
        let slips = |marks: &[Cell]| slips(TicTacToe::new(&Options { opener: Seat::Two }), marks, prospects);
        let marks = cells("A1 A2 A3");
        let slip = |step: usize, seat, better, had, left| Slip { step, seat, played: marks[step], better, had, left };
        let expected = [
            slip(1, Seat::One, cells("B2"), Prospect::Draw, Prospect::Loss),
            slip(2, Seat::Two, cells("B1 C1 B2"), Prospect::Win, Prospect::Draw),
        ];
        assert_eq!(slips(&marks), expected);
        assert_eq!(slips(&cells("B2 A1 C3 C1 B1 B3 A2 C2 A3")), []);
        assert_eq!(slips(&cells("B2 B2 B1")), []);
        assert_eq!(slips(&cells("A2 A1 B2 B1 C3")).last().unwrap().better, cells("C2"));
    }
}
