//! Battleship. Each seat hides a fleet on a 10 × 10 grid, then the seats take turns to fire at each other's.
//! A shot misses, hits or sinks. The first to sink a whole fleet wins at once.

mod cells;
mod fleet;
mod layout;
mod ship;
mod waters;

pub use cells::Cells;
pub use fleet::{Fleet, FleetError, Variant};
pub use layout::{Berth, Layout};
pub use ship::{Direction, Ship};
pub use waters::{Report, Shot, Waters};

use super::game::admit;
use super::{Coord, Game, GameKind, Illegal, Outcome, Seat, Step, Turn};

pub type Cell = Coord<10>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub hit_shoots_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Fleet),
    Fire(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub options: Options,
    /// The seat's own fleet; `None` while the fleets are being placed.
    pub fleet: Option<Fleet>,
    /// The shots fired at that fleet.
    pub home: Waters,
    /// The shots that the seat has fired.
    pub enemy: Waters,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    options: Options,
    fleets: Option<[Fleet; 2]>,
    /// The public record of the shots fired at each seat.
    waters: [Waters; 2],
    shooter: Seat,
    last_shooter: Option<Seat>,
}

impl Battleship {
    /// The shots fired at `seat`.
    pub fn waters(&self, seat: Seat) -> &Waters {
        &self.waters[seat.index()]
    }

    /// The latest shot and who fired it.
    pub fn last_shot(&self) -> Option<(Seat, Shot)> {
        let shooter = self.last_shooter?;
        Some((shooter, *self.waters(shooter.other()).shots().last()?))
    }
}

impl Game for Battleship {
    const KIND: GameKind = GameKind::Battleship;
    type Options = Options;
    type Move = Move;
    type View = View;

    fn new(options: &Options) -> Self {
        let waters = Seat::BOTH.map(|_| Waters::new(options.variant));
        Self { options: *options, fleets: None, waters, shooter: Seat::One, last_shooter: None }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        match Seat::BOTH.into_iter().find(|seat| self.waters(*seat).all_sunk()) {
            Some(loser) => Turn::Over(Outcome::Win(loser.other())),
            None if self.fleets.is_none() => Turn::Both,
            None => Turn::Seat(self.shooter),
        }
    }

    fn view(&self, seat: Seat) -> View {
        View {
            options: self.options,
            fleet: self.fleets.as_ref().map(|fleets| fleets[seat.index()].clone()),
            home: self.waters(seat).clone(),
            enemy: self.waters(seat.other()).clone(),
        }
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal> {
        match (chosen, &self.fleets) {
            (Move::Place(fleet), None) if fleet.variant() == self.options.variant => Ok(()),
            (Move::Place(_), None) => Err(FleetError::WrongShips.into()),
            (Move::Fire(cell), Some(_)) => self.waters(self.shooter.other()).check(*cell),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn play(&mut self, step: &Step<Move>) -> Result<(), Illegal> {
        admit(self, step)?;
        match (step, &self.fleets) {
            (Step::Both([Move::Place(one), Move::Place(two)]), _) => self.fleets = Some([one.clone(), two.clone()]),
            (Step::One(Move::Fire(cell)), Some(fleets)) => {
                let target = self.shooter.other();
                let report = self.waters[target.index()].fire(&fleets[target.index()], *cell)?;
                self.last_shooter = Some(self.shooter);
                if report == Report::Miss || !self.options.hit_shoots_again {
                    self.shooter = target;
                }
            }
            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    fn holds_secrets(&self) -> bool {
        !matches!(self.turn(), Turn::Over(_))
    }
}

#[cfg(test)]
mod tests;
