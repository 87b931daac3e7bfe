mod battle;

pub use battle::{Battle, Options, VOLLEY, VolleyError};

use crate::games::battleship::{BattleError, Cell, Fleet, FleetError, Variant, Waters};
use crate::rules::{BySeat, Game, Illegal, Seat, Secrets, Step, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Fleet),
    /// The cells, in the order in which their results are told.
    Fire(Vec<Cell>),
}

impl Move {
    pub fn fleet(&self) -> Option<&Fleet> {
        if let Self::Place(fleet) = self { Some(fleet) } else { None }
    }

    pub fn cells(&self) -> Option<&[Cell]> {
        if let Self::Fire(cells) = self { Some(cells) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub variant: Variant,
    /// The shots that the seat has fired.
    pub enemy: Waters,
    /// How many shots its next volley has. `None` while the fleets are being placed.
    pub shots: Option<usize>,
}

/// The shots so far, with those fleets that the viewer may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub battle: Battle,
    pub fleets: BySeat<Option<Fleet>>,
    /// While the latest volley is shown shot by shot, those of its cells whose results are still to come.
    pub in_the_air: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvo {
    battle: Battle,
    fleets: Option<BySeat<Fleet>>,
}

impl Game for Salvo {
    type Options = Options;
    type Move = Move;
    type Error = VolleyError;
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
        Board { battle: self.battle.clone(), fleets: BySeat::from_fn(fleet), in_the_air: Vec::new() }
    }

    fn view_of(Board { battle, .. }: &Board, seat: Seat) -> View {
        let shots = (battle.turn() != Turn::Both).then(|| battle.shots_due(seat));
        View { variant: battle.options().variant, enemy: battle.waters(seat.other()).clone(), shots }
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal<VolleyError>> {
        match (chosen, &self.fleets) {
            (Move::Place(fleet), None) if fleet.variant() == self.options().variant => Ok(()),
            (Move::Place(_), None) => Err(VolleyError::Shot(BattleError::Fleet(FleetError::WrongShips)).into()),
            (Move::Fire(cells), Some(_)) => self.battle.check(cells),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn apply(&mut self, step: &Step<Move>) {
        if let Step::Both(BySeat(Move::Place(one), Move::Place(two))) = step {
            self.fleets = Some(BySeat(one.clone(), two.clone()));
            self.battle.begin();
        } else if let (Step::One(Move::Fire(cells)), Some(fleets), Turn::Seat(seat)) = (step, &self.fleets, self.turn())
        {
            let reports = self.battle.answer(&fleets[seat.other()], cells);
            self.battle.record(cells, &reports).expect("true answers to a legal volley always fit");
        }
    }

    fn holds_secrets(&self) -> bool {
        !matches!(self.turn(), Turn::Over(_))
    }
}

#[cfg(test)]
mod tests;
