use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::Cell;

/// A set of cells, one bit each, numbered as [`Cell::index`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(u128);

const BOARD: u128 = (1 << 100) - 1;
const FIRST_COLUMN: u128 = BOARD / 0x3ff;

impl Cells {
    pub const NONE: Self = Self(0);

    /// Bits beyond the board are dropped.
    pub fn from_bits(bits: u128) -> Self {
        Self(bits & BOARD)
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn covers(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let cell = Cell::from_index(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(cell)
        })
    }

    /// These cells and all that touch them, corners included.
    pub fn with_neighbours(self) -> Self {
        let wide = self.0 | (self.0 & !FIRST_COLUMN) >> 1 | (self.0 << 1) & !FIRST_COLUMN & BOARD;
        Self::from_bits(wide | wide << 10 | wide >> 10)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}
