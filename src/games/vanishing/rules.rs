use crate::games::tic_tac_toe::{Cell, Options, Owners, winner_of};
use crate::rules::{Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

pub const MOST_MARKS: usize = 60;
/// Three of each seat's.
const MARKS_ON_BOARD: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkError {
    #[error("That cell is taken.")]
    Taken,
    #[error("That mark vanishes only after this move.")]
    NotGoneYet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vanishing {
    options: Options,
    marks: Vec<Cell>,
}

impl Vanishing {
    /// Every mark in order, those that have vanished included.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
    }

    /// A seat's marks on the board, oldest first.
    pub fn marks_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        let steps = self.marks.len().saturating_sub(MARKS_ON_BOARD)..self.marks.len();
        steps.filter(move |step| self.options.seat_at(*step) == seat).map(|step| self.marks[step])
    }

    pub fn owners(&self) -> Owners {
        let mut owners = Owners::default();
        for seat in Seat::BOTH {
            for cell in self.marks_of(seat) {
                owners[cell.index()] = Some(seat);
            }
        }
        owners
    }

    /// The mark that a seat's next one will remove.
    pub fn fading(&self, seat: Seat) -> Option<Cell> {
        self.marks_of(seat).next().filter(|_| self.marks_of(seat).count() == MARKS_ON_BOARD / 2)
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let owners = self.owners();
        Cell::all().filter(move |cell| owners[cell.index()].is_none())
    }

    /// The board once the seat to play has marked `cell`.
    pub fn after(&self, cell: Cell) -> Result<Self, Illegal<MarkError>> {
        let mut next = self.clone();
        next.play(&Step::One(cell)).map(|()| next)
    }
}

impl Game for Vanishing {
    type Options = Options;
    type Move = Cell;
    type Error = MarkError;
    type Board = Self;
    type View = Self;

    fn new(options: &Options) -> Self {
        Self { options: *options, marks: Vec::new() }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        match winner_of(&self.owners()) {
            Some(seat) => Turn::Over(Outcome::Win(seat)),
            None if self.marks.len() == MOST_MARKS => Turn::Over(Outcome::Draw),
            None => Turn::Seat(self.options.seat_at(self.marks.len())),
        }
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(board: &Self, _: Seat) -> Self {
        board.clone()
    }

    fn check(&self, cell: &Cell) -> Result<(), Illegal<MarkError>> {
        if self.fading(self.options.seat_at(self.marks.len())) == Some(*cell) {
            Err(MarkError::NotGoneYet.into())
        } else if self.owners()[cell.index()].is_some() {
            Err(MarkError::Taken.into())
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, step: &Step<Cell>) {
        self.marks.extend(step.open_move());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(cells: &str) -> Result<Vanishing, Illegal<MarkError>> {
        cells.split(' ').try_fold(Vanishing::new(&Options::default()), |board, cell| board.after(cell.parse().unwrap()))
    }

    #[test]
    fn the_oldest_mark_goes_before_a_line_is_looked_for() {
        let six = "A1 A2 B1 B2 C3 A3";
        assert_eq!(played(six).unwrap().fading(Seat::One), "A1".parse().ok());
        assert_eq!(played(&format!("{six} C1")).unwrap().turn(), Turn::Seat(Seat::Two));
        assert_eq!(played(&format!("{six} A1")), Err(MarkError::NotGoneYet.into()));
        assert_eq!(played(&format!("{six} A2")), Err(MarkError::Taken.into()));
        assert_eq!(played(&format!("{six} C2 C1")).unwrap().turn(), Turn::Over(Outcome::Win(Seat::Two)));
    }

    #[test]
    fn sixty_marks_are_a_draw() {
        // Round the edge, each seat holds only corners or only sides.
        let marks: Vec<_> = "A1 B1 C1 C2 C3 B3 A3 A2".split(' ').cycle().take(MOST_MARKS).collect();
        assert_eq!(played(&marks.join(" ")).unwrap().turn(), Turn::Over(Outcome::Draw));
    }
}
