//! Battleship. Each seat hides a fleet on a 10 × 10 grid, then the seats take turns to fire at each other's.
//! A shot misses, hits or sinks. The first to sink a whole fleet wins at once.

mod battle;
mod cells;
mod fleet;
mod layout;
mod ship;
mod waters;

pub(crate) use battle::Battle;
pub use battle::Options;
pub use cells::Cells;
pub use fleet::{Fleet, Variant};
pub use layout::{Berth, Layout};
pub use ship::{Direction, Ship};
pub use waters::{Report, Shot, Waters};

use super::game::admit;
pub use super::illegal::FleetError;
use super::{Coord, Game, GameKind, Illegal, Seat, Step, Turn};

pub type Cell = Coord<10>;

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

/// The battle, with those fleets that someone may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleView {
    pub battle: Battle,
    pub fleets: [Option<Fleet>; 2],
}

impl BattleView {
    pub(crate) fn facing(&self, seat: Seat) -> View {
        View {
            options: *self.battle.options(),
            fleet: self.fleets[seat.index()].clone(),
            home: self.battle.waters(seat).clone(),
            enemy: self.battle.waters(seat.other()).clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    battle: Battle,
    fleets: Option<[Fleet; 2]>,
}

impl Battleship {
    /// The shots fired at `seat`.
    pub fn waters(&self, seat: Seat) -> &Waters {
        self.battle.waters(seat)
    }

    /// The latest shot and who fired it.
    pub fn last_shot(&self) -> Option<(Seat, Shot)> {
        self.battle.last_shot()
    }

    /// The battle with the fleets of `seats`.
    pub(crate) fn showing(&self, seats: &[Seat]) -> BattleView {
        let fleet = |seat: Seat| Some(self.fleets.as_ref().filter(|_| seats.contains(&seat))?[seat.index()].clone());
        BattleView { battle: self.battle.clone(), fleets: Seat::BOTH.map(fleet) }
    }
}

impl Game for Battleship {
    const KIND: GameKind = GameKind::Battleship;
    type Options = Options;
    type Move = Move;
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

    fn view(&self, seat: Seat) -> View {
        self.showing(&[seat]).facing(seat)
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal> {
        match (chosen, &self.fleets) {
            (Move::Place(fleet), None) if fleet.variant() == self.options().variant => Ok(()),
            (Move::Place(_), None) => Err(FleetError::WrongShips.into()),
            (Move::Fire(cell), Some(_)) => self.waters(self.battle.target()?).check(*cell),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn play(&mut self, step: &Step<Move>) -> Result<(), Illegal> {
        admit(self, step)?;
        match (step, &self.fleets) {
            (Step::Both([Move::Place(one), Move::Place(two)]), _) => {
                self.fleets = Some([one.clone(), two.clone()]);
                self.battle.begin();
                Ok(())
            }
            (Step::One(Move::Fire(cell)), Some(fleets)) => {
                let shot = self.battle.answer(&fleets[self.battle.target()?.index()], *cell)?;
                self.battle.record(shot)
            }
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn holds_secrets(&self) -> bool {
        !matches!(self.turn(), Turn::Over(_))
    }
}

#[cfg(test)]
mod tests;
