//! Lines of three, for every form of the game. A set of cells has a bit for each, row by row.

use crate::rules::Seat;

pub const ALL_CELLS: u16 = 0o777;
const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For each set of cells, the cells that a line would lack. A set that has a line lacks a tenth, imaginary one.
static LACKING: [u16; 512] = {
    let (mut table, mut nth) = ([0; 512], 0);
    while nth < table.len() * LINES.len() {
        let (marks, [a, b, c]) = (nth / LINES.len(), LINES[nth % LINES.len()]);
        let missing = (1 << a | 1 << b | 1 << c) & !(marks as u16);
        table[marks] |= match missing.count_ones() {
            0 => ALL_CELLS + 1,
            1 => missing,
            _ => 0,
        };
        nth += 1;
    }
    table
};

#[inline(always)]
pub fn has_line(marks: u16) -> bool {
    LACKING[usize::from(marks)] > ALL_CELLS
}

/// The cells that would each give `marks` a line, whether they are free or not.
#[inline(always)]
pub fn completions(marks: u16) -> u16 {
    LACKING[usize::from(marks)] & ALL_CELLS
}

/// Who has each of nine cells, or has won each of nine small boards.
pub type Owners = [Option<Seat>; 9];

pub fn winner_of(owners: &Owners) -> Option<Seat> {
    owners[winning_lines(owners).next()?[0]]
}

/// The indices of the cells of every completed line, in reading order. One mark can complete two.
pub fn winning_lines(owners: &Owners) -> impl Iterator<Item = [usize; 3]> {
    LINES.into_iter().filter(|&[a, b, c]| owners[a].is_some() && owners[a] == owners[b] && owners[b] == owners[c])
}
