use std::fmt;
use std::str::FromStr;

/// A cell of a board, written as column letter then row number. A board has at most 26 columns and 256 cells.
///
/// ```
/// let cell: pocket_duels::rules::Coord<7, 6> = "B6".parse()?;
/// assert_eq!((cell.row(), cell.column()), (5, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coord<const COLUMNS: usize, const ROWS: usize>(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a cell of this board.")]
pub struct CoordError;

impl<const COLUMNS: usize, const ROWS: usize> Coord<COLUMNS, ROWS> {
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < ROWS && column < COLUMNS).then(|| Self((row * COLUMNS + column) as u8))
    }

    /// Cells are numbered row by row from zero.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::new(index / COLUMNS, index % COLUMNS)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(|index| Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / COLUMNS
    }

    pub fn column(self) -> usize {
        self.index() % COLUMNS
    }

    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }
}

impl<const COLUMNS: usize, const ROWS: usize> fmt::Display for Coord<COLUMNS, ROWS> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

impl<const COLUMNS: usize, const ROWS: usize> FromStr for Coord<COLUMNS, ROWS> {
    type Err = CoordError;

    fn from_str(text: &str) -> Result<Self, CoordError> {
        Self::all().find(|cell| cell.to_string().eq_ignore_ascii_case(text)).ok_or(CoordError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cells_of_the_board_parse() {
        assert_eq!("j10".parse::<Coord<10, 10>>().map(Coord::index), Ok(99));
        assert_eq!("D2".parse::<Coord<4, 2>>().map(Coord::index), Ok(7));
        for text in ["", "A", "A0", "A3", "E1", "1A", "é1", "A+1"] {
            assert_eq!(text.parse::<Coord<4, 2>>(), Err(CoordError), "{text}");
        }
    }
}
