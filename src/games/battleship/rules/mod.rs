mod battle;
mod cells;
mod error;
mod fleet;
mod layout;
mod ship;
mod waters;

pub use battle::{Battle, Options};
pub use cells::Cells;
pub use error::{BattleError, FleetError};
pub use fleet::{Fleet, Variant};
pub use layout::{Berth, Layout};
pub use ship::{Direction, Ship};
pub use waters::{Report, Shot, Waters};

use crate::rules::{BySeat, Coord, Game, Illegal, Seat, Secrets, Step, Turn};

pub type Cell = Coord<10, 10>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Fleet),
    Fire(Cell),
}

impl Move {
    pub fn fleet(&self) -> Option<&Fleet> {
        if let Self::Place(fleet) = self { Some(fleet) } else { None }
    }

    pub fn cell(&self) -> Option<Cell> {
        if let Self::Fire(cell) = self { Some(*cell) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub options: Options,
    /// The seat's own fleet; `None` while the fleets are being placed.
    pub fleet: Option<Fleet>,
    /// The shots that the seat has fired.
    pub enemy: Waters,
}

/// The shots so far, with those fleets that the viewer may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub battle: Battle,
    pub fleets: BySeat<Option<Fleet>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    battle: Battle,
    fleets: Option<BySeat<Fleet>>,
}

impl Game for Battleship {
    type Options = Options;
    type Move = Move;
    type Error = BattleError;
    type Board = Board;
    type View = View;

    fn new(options: &Options) -> Self {
        Self { battle: Battle::new(*options), fleets: None }
    }

    fn options(&self) -> &Options {
        self.battle.options()
    }

    fn turn(&self) -> Turn {
        self.battle.turn()
    }

    fn board(&self, secrets: Secrets) -> Board {
        let fleet = |seat| self.fleets.as_ref().filter(|_| secrets.shows(seat)).map(|fleets| fleets[seat].clone());
        Board { battle: self.battle.clone(), fleets: BySeat::from_fn(fleet) }
    }

    fn view_of(Board { battle, fleets }: &Board, seat: Seat) -> View {
        View { options: *battle.options(), fleet: fleets[seat].clone(), enemy: battle.waters(seat.other()).clone() }
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal<BattleError>> {
        match (chosen, &self.fleets) {
            (Move::Place(fleet), None) if fleet.variant() == self.options().variant => Ok(()),
            (Move::Place(_), None) => Err(BattleError::Fleet(FleetError::WrongShips).into()),
            (Move::Fire(cell), Some(_)) => self.battle.waters(self.battle.target()?).check(*cell),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn apply(&mut self, step: &Step<Move>) {
        if let Step::Both(BySeat(Move::Place(one), Move::Place(two))) = step {
            self.fleets = Some(BySeat(one.clone(), two.clone()));
            self.battle.begin();
        } else if let (Step::One(Move::Fire(cell)), Some(fleets), Ok(target)) =
            (step, &self.fleets, self.battle.target())
        {
            let shot = self.battle.waters(target).answer(&fleets[target], *cell);
            self.battle.record_shot(shot).expect("a true answer to a legal shot always fits");
        }
    }

    fn holds_secrets(&self) -> bool {
        !matches!(self.turn(), Turn::Over(_))
    }
}

#[cfg(test)]
mod tests;
