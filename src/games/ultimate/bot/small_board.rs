//! What the search needs to know of a small board, worked out once for each of the 3⁹ ways to mark one.

use std::sync::LazyLock;

use crate::games::tic_tac_toe::{ALL_CELLS, completions, has_line};

/// A small board's number is the sum of these for the first side's marks, and of twice these for the second's.
pub(super) const POWERS: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561];

/// How often a side that gets to mark a small board is taken to pick its best cell there, and not just any.
const SKILL: f32 = 0.35;
/// The game may end before an open board is decided, so its chances count for this much less.
const STILL_OPEN: f32 = 0.85;

/// Each pair is by side. Sets of cells have a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct SmallBoard {
    /// Empty once the board is closed.
    pub free: u16,
    /// The free cells that would win the board.
    pub winning: [u16; 2],
    /// The chance of winning the board, if either side is as likely to get each next mark there.
    pub chances: [f32; 2],
}

/// By number.
pub(super) static SMALL_BOARDS: LazyLock<Vec<SmallBoard>> = LazyLock::new(|| {
    let mut boards = vec![SmallBoard::default(); 3 * usize::from(POWERS[8])];
    // A mark raises a board's number, so whatever can follow a board is known before it.
    for number in (0..boards.len()).rev() {
        boards[number] = SmallBoard::numbered(number, &boards);
    }
    for board in boards.iter_mut().filter(|board| board.free != 0) {
        board.chances = board.chances.map(|chance| chance * STILL_OPEN);
    }
    boards
});

impl SmallBoard {
    fn numbered(number: usize, known: &[Self]) -> Self {
        let (mut marks, mut digits, mut cell) = ([0; 3], number, 1);
        while cell < ALL_CELLS {
            marks[digits % 3] |= cell;
            digits /= 3;
            cell <<= 1;
        }
        let [free, first, second] = marks;
        if free == 0 || has_line(first) || has_line(second) {
            return Self { chances: [has_line(first).into(), has_line(second).into()], ..Self::default() };
        }

        let mut chances = [0.0; 2];
        for side in [0, 1] {
            let (mut untried, mut best, mut total) = (free, [0.0, 2.0], [0.0; 2]);
            while untried != 0 {
                let next = known[number + (side + 1) * usize::from(POWERS[untried.trailing_zeros() as usize])];
                let (own, other) = (next.chances[side], next.chances[1 - side]);
                if own - other > best[0] - best[1] {
                    best = [own, other];
                }
                total = [total[0] + own, total[1] + other];
                untried &= untried - 1;
            }
            let share = (1.0 - SKILL) / free.count_ones() as f32;
            chances[side] += (SKILL * best[0] + share * total[0]) / 2.0;
            chances[1 - side] += (SKILL * best[1] + share * total[1]) / 2.0;
        }
        Self { free, winning: [completions(first) & free, completions(second) & free], chances }
    }
}
