//! Minimax on bitboards, small enough to solve the empty board afresh within one slice.

use crate::games::tic_tac_toe::{ALL_CELLS, Cell, TicTacToe, completions};
use crate::rules::{Game, Turn};

/// Beyond every value.
const LIMIT: i32 = 10;

/// A board as the seat to move sees it, a bit for each cell.
#[derive(Clone, Copy)]
pub struct Position {
    own: u16,
    other: u16,
}

impl Position {
    /// `None` once the game is over.
    pub fn of(board: &TicTacToe) -> Option<Self> {
        let Turn::Seat(seat) = board.turn() else { return None };
        let held = |seat| Cell::all().filter(|cell| board.owner(*cell) == Some(seat)).map(bit).sum();
        Some(Self { own: held(seat), other: held(seat.other()) })
    }

    pub fn moves(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |cell| self.free() & bit(*cell) != 0)
    }

    pub(super) fn after(self, cell: Cell) -> Self {
        self.marked(bit(cell))
    }

    pub(super) fn wins(self, cell: Cell) -> bool {
        self.completions(self.own) & bit(cell) != 0
    }

    pub(super) fn blocks(self, cell: Cell) -> bool {
        self.completions(self.other) & bit(cell) != 0
    }

    pub(super) fn is_threatened(self) -> bool {
        self.completions(self.other) != 0
    }

    /// What marking `cell` leads to under best play: above zero a win, and the sooner the higher; below zero a loss.
    pub fn value_of(self, cell: Cell) -> i32 {
        if self.wins(cell) { self.free().count_ones() as i32 } else { -self.after(cell).value(-LIMIT, LIMIT) }
    }

    /// Alpha-beta negamax, for a position in which nobody has a line yet.
    fn value(self, mut floor: i32, ceiling: i32) -> i32 {
        if self.free() == 0 || self.completions(self.own) != 0 {
            return self.free().count_ones() as i32;
        }
        let threats = self.completions(self.other);
        let mut untried = if threats == 0 { self.free() } else { threats };
        while untried != 0 && floor < ceiling {
            let mark = untried & untried.wrapping_neg();
            untried ^= mark;
            floor = floor.max(-self.marked(mark).value(-ceiling, -floor));
        }
        floor
    }

    fn marked(self, mark: u16) -> Self {
        Self { own: self.other, other: self.own | mark }
    }

    fn free(self) -> u16 {
        ALL_CELLS & !(self.own | self.other)
    }

    /// The free cells that would give `marks` a line.
    fn completions(self, marks: u16) -> u16 {
        completions(marks) & self.free()
    }
}

fn bit(cell: Cell) -> u16 {
    1 << cell.index()
}
