//! The game on bitboards, for searching. A test checks it against the plain rules.
//!
//! The search spends its time here, so the loops are plain: the site's build inlines very little.

use super::small_board::{POWERS, SMALL_BOARDS, SmallBoard};
use crate::games::tic_tac_toe::{ALL_CELLS, completions, has_line};
use crate::games::ultimate::{Cell, Ultimate, place_of, small_board_of};

/// A small board's index times nine, plus the index of a cell in it.
pub(super) type Square = u8;

pub(super) fn square_of(cell: Cell) -> Square {
    (9 * small_board_of(cell).index() + place_of(cell).index()) as Square
}

pub(super) fn cell_at(square: Square) -> Cell {
    Cell::all().find(|cell| square_of(*cell) == square).expect("a square is under 81")
}

/// The sides are numbered from the one that opens. Sets of small boards have a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Position {
    table: &'static [SmallBoard],
    /// Each small board's number in the table.
    boards: [u16; 9],
    won: [u16; 2],
    open: u16,
    allowed: u16,
    mover: usize,
}

impl Position {
    pub fn of(board: &Ultimate) -> Self {
        let empty =
            Self { table: &SMALL_BOARDS, boards: [0; 9], won: [0; 2], open: ALL_CELLS, allowed: ALL_CELLS, mover: 0 };
        board.marks().iter().fold(empty, |position, cell| position.after(square_of(*cell)))
    }

    pub fn after(&self, square: Square) -> Self {
        let (board, cell, mut next) = (usize::from(square / 9), usize::from(square % 9), *self);
        if self.wins_board(square) {
            next.won[self.mover] |= 1 << board;
        }
        next.boards[board] += (self.mover as u16 + 1) * POWERS[cell];
        if next.small(board).free == 0 {
            next.open &= !(1 << board);
        }
        next.allowed = if next.open & 1 << cell == 0 { next.open } else { 1 << cell };
        next.mover = 1 - self.mover;
        next
    }

    /// Whether the last mark made a line of won boards.
    pub fn is_lost(&self) -> bool {
        has_line(self.won[1 - self.mover])
    }

    pub fn is_full(&self) -> bool {
        self.open == 0
    }

    pub fn closed_boards(&self) -> u32 {
        9 - self.open.count_ones()
    }

    /// Where the next mark may go.
    pub fn allowed_boards(&self) -> u16 {
        self.allowed
    }

    pub fn has_free_move(&self) -> bool {
        self.allowed & self.allowed.wrapping_sub(1) != 0
    }

    /// Whether the mover has a mark that wins the game.
    pub fn can_win(&self) -> bool {
        let mut boards = completions(self.won[self.mover]) & self.allowed;
        while boards != 0 {
            if self.small(boards.trailing_zeros() as usize).winning[self.mover] != 0 {
                return true;
            }
            boards &= boards - 1;
        }
        false
    }

    #[inline(always)]
    pub fn wins_board(&self, square: Square) -> bool {
        self.small(usize::from(square / 9)).winning[self.mover] >> (square % 9) & 1 == 1
    }

    /// Adds every legal mark to the list, or `only_winning` ones: those that win their small board.
    pub fn list_marks(&self, only_winning: bool, marks: &mut Vec<Square>) {
        let mut boards = self.allowed;
        while boards != 0 {
            let board = boards.trailing_zeros() as u8;
            let small = self.small(board.into());
            let mut cells = if only_winning { small.winning[self.mover] } else { small.free };
            while cells != 0 {
                marks.push(9 * board + cells.trailing_zeros() as u8);
                cells &= cells - 1;
            }
            boards &= boards - 1;
        }
    }

    /// The chance of winning each small board: the mover's, and then the other side's.
    #[inline(always)]
    pub fn chances(&self) -> [[f32; 9]; 2] {
        let (mut chances, mut board) = ([[0.0; 9]; 2], 0);
        while board < 9 {
            let small = self.small(board);
            chances[0][board] = small.chances[self.mover];
            chances[1][board] = small.chances[1 - self.mover];
            board += 1;
        }
        chances
    }

    pub fn mover(&self) -> usize {
        self.mover
    }

    /// A hash. The marks alone tell whose turn it is.
    pub fn key(&self) -> u64 {
        let (mut key, mut board) = (u64::from(self.allowed), 0);
        while board < 9 {
            key = (key.rotate_left(23) ^ u64::from(self.boards[board])).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            board += 1;
        }
        key
    }

    #[inline(always)]
    fn small(&self, board: usize) -> &SmallBoard {
        &self.table[usize::from(self.boards[board])]
    }
}
