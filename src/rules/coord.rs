use std::fmt;
use std::str::FromStr;

/// A cell of a square board `SIDE` cells wide, written as column letter then row number.
///
/// ```
/// let cell: pocket_duels::rules::Coord<10> = "B7".parse()?;
/// assert_eq!((cell.row(), cell.column()), (6, 1));
/// # Ok::<(), pocket_duels::rules::CoordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coord<const SIDE: usize>(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a cell of this board.")]
pub struct CoordError;

impl<const SIDE: usize> Coord<SIDE> {
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self((row * SIDE + column) as u8))
    }

    /// Cells are numbered row by row from zero.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::new(index / SIDE, index % SIDE)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(|index| Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }
}

impl<const SIDE: usize> fmt::Display for Coord<SIDE> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

impl<const SIDE: usize> FromStr for Coord<SIDE> {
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
        assert_eq!("j10".parse::<Coord<10>>().map(Coord::index), Ok(99));
        for text in ["", "A", "A0", "A4", "D1", "1A", "é1", "A+1"] {
            assert_eq!(text.parse::<Coord<3>>(), Err(CoordError), "{text}");
        }
    }
}
