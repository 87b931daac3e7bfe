use std::fmt;

use super::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub fn turned(self, quarter_turns: usize) -> Self {
        Self::ALL[(self as usize + quarter_turns % 4) % 4]
    }

    /// The cell `distance` steps this way, if it is on the board.
    pub fn walk(self, from: Cell, distance: isize) -> Option<Cell> {
        let (down, right): (isize, isize) = [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize];
        from.offset(down.checked_mul(distance)?, right.checked_mul(distance)?)
    }
}

/// A straight run of one to five cells, wholly on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ship {
    first: Cell,
    last: Cell,
}

impl Ship {
    pub fn new(anchor: Cell, direction: Direction, length: usize) -> Option<Self> {
        let end = direction.walk(anchor, (1..=5).contains(&length).then(|| length as isize - 1)?)?;
        Some(Self { first: anchor.min(end), last: anchor.max(end) })
    }

    /// The ship that covers exactly these cells.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_cells(cells: Cells) -> Option<Self> {
        let first = cells.iter().next()?;
        let lying = |direction| Self::new(first, direction, cells.len()).filter(|ship| ship.cells() == cells);
        lying(Direction::Right).or_else(|| lying(Direction::Down))
    }

    /// Every place for a ship of this length, each once. The daily fleets depend on this order.
    pub fn placements(length: usize) -> impl Iterator<Item = Self> {
        let directions = if length == 1 { &Direction::ALL[..1] } else { &Direction::ALL[..2] };
        directions.iter().flat_map(move |way| Cell::all().filter_map(move |cell| Self::new(cell, *way, length)))
    }

    /// Its top or leftmost cell.
    pub fn first(self) -> Cell {
        self.first
    }

    pub fn is_vertical(self) -> bool {
        self.first.row() != self.last.row()
    }

    pub fn length(self) -> usize {
        self.last.row() - self.first.row() + self.last.column() - self.first.column() + 1
    }

    pub fn cells(self) -> Cells {
        let stride = if self.is_vertical() { 10 } else { 1 };
        Cells::from_bits((0..self.length()).fold(0, |bits, _| bits << stride | 1) << self.first.index())
    }
}

/// "A1-A4", or "J10" for a ship of one cell.
impl fmt::Display for Ship {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.first == self.last { self.first.fmt(out) } else { write!(out, "{}-{}", self.first, self.last) }
    }
}
