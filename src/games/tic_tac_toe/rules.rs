use super::lines::{Owners, has_line};
use crate::rules::{BySeat, Coord, Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

pub type Cell = Coord<3, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That cell is taken.")]
pub struct CellTaken;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub opener: Seat,
}

impl Options {
    /// Whose the mark with this index is.
    pub fn seat_at(self, step: usize) -> Seat {
        if step.is_multiple_of(2) { self.opener } else { self.opener.other() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    options: Options,
    /// A bit for each cell that the seat holds.
    marks: BySeat<u16>,
}

impl TicTacToe {
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.marks[*seat] >> cell.index() & 1 == 1)
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| self.owner(*cell).is_none())
    }

    pub fn owners(&self) -> Owners {
        let mut owners = Cell::all().map(|cell| self.owner(cell));
        std::array::from_fn(|_| owners.next().flatten())
    }

    /// The board once the seat to play has marked `cell`.
    pub fn after(mut self, cell: Cell) -> Result<Self, Illegal<CellTaken>> {
        self.play(&Step::One(cell)).map(|()| self)
    }
}

impl Game for TicTacToe {
    type Options = Options;
    type Move = Cell;
    type Error = CellTaken;
    type Board = Self;
    type View = Self;

    fn new(options: &Options) -> Self {
        Self { options: *options, marks: BySeat(0, 0) }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        let has_line = |seat: &Seat| has_line(self.marks[*seat]);
        match (Seat::BOTH.into_iter().find(has_line), (self.marks.0 | self.marks.1).count_ones()) {
            (Some(seat), _) => Turn::Over(Outcome::Win(seat)),
            (None, 9) => Turn::Over(Outcome::Draw),
            (None, marked) => Turn::Seat(self.options.seat_at(marked as usize)),
        }
    }

    fn board(&self, _: Secrets) -> Self {
        *self
    }

    fn view_of(board: &Self, _: Seat) -> Self {
        *board
    }

    fn check(&self, cell: &Cell) -> Result<(), Illegal<CellTaken>> {
        if self.owner(*cell).is_some() { Err(CellTaken.into()) } else { Ok(()) }
    }

    fn apply(&mut self, step: &Step<Cell>) {
        if let (Step::One(cell), Turn::Seat(seat)) = (step, self.turn()) {
            self.marks[seat] |= 1 << cell.index();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn walk(board: TicTacToe, positions: &mut BTreeSet<BySeat<u16>>, endings: &mut [u32; 3]) {
        positions.insert(board.marks);
        match board.turn() {
            Turn::Over(outcome) => endings[outcome.winner().map_or(2, Seat::index)] += 1,
            _ => board.free_cells().for_each(|cell| walk(board.after(cell).unwrap(), positions, endings)),
        }
    }

    #[test]
    fn the_whole_tree_has_the_known_counts() {
        let (mut positions, mut endings) = (BTreeSet::new(), [0; 3]);
        walk(TicTacToe::new(&Options::default()), &mut positions, &mut endings);
        assert_eq!(positions.len(), 5_478);
        assert_eq!(endings, [131_184, 77_904, 46_080]);
        assert_eq!(endings.iter().sum::<u32>(), 255_168);
    }

    #[test]
    fn a_taken_cell_is_refused() {
        let centre = "B2".parse().unwrap();
        let board = TicTacToe::new(&Options { opener: Seat::Two }).after(centre).unwrap();
        assert_eq!(board.owner(centre), Some(Seat::Two));
        assert_eq!(board.after(centre), Err(CellTaken.into()));
    }
}
