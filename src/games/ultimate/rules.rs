use crate::games::tic_tac_toe::{self, Options, Owners, winner_of};
use crate::rules::{Coord, Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

pub type Cell = Coord<9, 9>;
/// A small board's place in the large one, or a cell's place in its small board.
pub type Place = tic_tac_toe::Cell;

pub fn small_board_of(cell: Cell) -> Place {
    Place::new(cell.row() / 3, cell.column() / 3).expect("a third of nine is three")
}

pub fn place_of(cell: Cell) -> Place {
    Place::new(cell.row() % 3, cell.column() % 3).expect("a remainder of three is under three")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkError {
    #[error("That cell is taken.")]
    Taken,
    #[error("That small board is closed.")]
    ClosedBoard,
    #[error("The last mark sends this one to another small board.")]
    WrongBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ultimate {
    options: Options,
    marks: Vec<Cell>,
    /// Who has each cell of each small board.
    cells: [Owners; 9],
    /// Who has won each small board.
    boards: Owners,
}

impl Ultimate {
    /// In the order in which they were made.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
    }

    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        self.cells[small_board_of(cell).index()][place_of(cell).index()]
    }

    /// Who has won each small board.
    pub fn boards(&self) -> Owners {
        self.boards
    }

    /// Whether a small board is neither won nor full.
    pub fn is_open(&self, board: Place) -> bool {
        self.boards[board.index()].is_none() && self.cells[board.index()].contains(&None)
    }

    /// The small board that the next mark must go in. `None` if the move is free.
    pub fn sent_to(&self) -> Option<Place> {
        self.marks.last().copied().map(place_of).filter(|board| self.is_open(*board))
    }

    /// Whether the next mark may go in a small board.
    pub fn is_in_play(&self, board: Place) -> bool {
        self.is_open(board)
            && self.sent_to().is_none_or(|sent_to| sent_to == board)
            && winner_of(&self.boards).is_none()
    }

    pub fn legal_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| self.owner(*cell).is_none() && self.is_in_play(small_board_of(*cell)))
    }

    /// Whose the mark with this index is.
    pub fn seat_at(&self, step: usize) -> Seat {
        self.options.seat_at(step)
    }

    /// The board once the seat to play has marked `cell`.
    pub fn after(&self, cell: Cell) -> Result<Self, Illegal<MarkError>> {
        let mut next = self.clone();
        next.play(&Step::One(cell)).map(|()| next)
    }

    /// The board as it was after so many marks.
    pub fn prefix(&self, length: usize) -> Self {
        let mut earlier = Self::new(&self.options);
        for cell in self.marks.iter().take(length) {
            earlier.apply(&Step::One(*cell));
        }
        earlier
    }
}

impl Game for Ultimate {
    type Options = Options;
    type Move = Cell;
    type Error = MarkError;
    type Board = Self;
    type View = Self;

    fn new(options: &Options) -> Self {
        Self { options: *options, marks: Vec::new(), cells: Default::default(), boards: Owners::default() }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        match winner_of(&self.boards) {
            Some(seat) => Turn::Over(Outcome::Win(seat)),
            None if Place::all().any(|board| self.is_open(board)) => Turn::Seat(self.seat_at(self.marks.len())),
            None => Turn::Over(Outcome::Draw),
        }
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(board: &Self, _: Seat) -> Self {
        board.clone()
    }

    fn check(&self, cell: &Cell) -> Result<(), Illegal<MarkError>> {
        let board = small_board_of(*cell);
        if !self.is_open(board) {
            Err(MarkError::ClosedBoard.into())
        } else if self.owner(*cell).is_some() {
            Err(MarkError::Taken.into())
        } else if !self.is_in_play(board) {
            Err(MarkError::WrongBoard.into())
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, step: &Step<Cell>) {
        if let Step::One(cell) = *step {
            let board = small_board_of(cell).index();
            self.cells[board][place_of(cell).index()] = Some(self.seat_at(self.marks.len()));
            self.boards[board] = winner_of(&self.cells[board]);
            self.marks.push(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(cells: &str) -> Result<Ultimate, Illegal<MarkError>> {
        cells.split(' ').try_fold(Ultimate::new(&Options::default()), |board, cell| board.after(cell.parse().unwrap()))
    }

    #[test]
    fn the_first_marks_have_the_known_counts() {
        fn count(board: &Ultimate, marks: usize) -> usize {
            match marks {
                1 => board.legal_cells().count(),
                _ => board.legal_cells().map(|cell| count(&board.after(cell).unwrap(), marks - 1)).sum(),
            }
        }
        let counts = [1, 2, 3, 4].map(|marks| count(&Ultimate::new(&Options::default()), marks));
        assert_eq!(counts, [81, 720, 6_336, 55_080]);
    }

    #[test]
    fn a_won_board_is_closed_and_frees_the_move() {
        // The opener takes the middle board by its top row, and is then sent back to it.
        let opening = "D4 B2 E4 E2 F4 H2";
        let board = played(opening).unwrap();
        assert_eq!((board.boards()[4], board.sent_to()), (Some(Seat::One), None));
        assert_eq!(board.legal_cells().count(), 72 - 3);
        assert_eq!(played(&format!("{opening} E5")), Err(MarkError::ClosedBoard.into()));
        assert_eq!(played(&format!("{opening} B2")), Err(MarkError::Taken.into()));
        assert_eq!(played("D4 I9"), Err(MarkError::WrongBoard.into()));
    }
}
